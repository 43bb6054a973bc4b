import type { ReactiveElement } from 'lit';
import { droppedFiles } from '../../src/formats/dropped-files.js';
import type { ElevationFormat } from '../../src/formats/export/export-elevation.js';
import { signatureOf } from '../../src/formats/signature.js';
import { TileMap } from '../../src/model/tile-map.js';
import { listenForDrops } from '../shared/drops.js';
import { FileFlow, fileNameOf, type FileEditor } from '../shared/file-flow.js';
import { WORDS } from './words.js';
import type { Workbench } from './workbench.js';

export type ExportFormat = ElevationFormat | 'view' | 'map';

/** Browsers show a save dialog only within a few seconds of a click. */
const PATIENCE_MS = 1000;

/** Gives work a moment to end, so that most failures come before a file has been chosen. */
const allowTime = (work: Promise<unknown>) =>
  Promise.race([work, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

const readers = () => import('../../src/formats/load-map.js');

/** How the toolbar's maps are opened, saved and exported. */
export class MapFiles implements FileEditor<TileMap> {
  readonly extension = '.json';
  readonly mimeType = 'application/json';
  readonly flow: FileFlow<TileMap>;

  private readonly names = new WeakMap<TileMap, string>();
  /** Stands in while there is no map, so that New and Open still work. */
  private readonly none = new TileMap({ width: 1, height: 1 });
  private shown: TileMap | null = null;

  constructor(
    private readonly host: ReactiveElement,
    private readonly bench: Workbench,
  ) {
    this.flow = new FileFlow(host, this, bench.tasks, WORDS);
    bench.relinks.add(() => {
      if (this.shown && this.shown !== bench.map) this.flow.keepIfUnsaved(this.shown);
      this.shown = bench.map;
    });
  }

  current(): TileMap {
    return this.bench.map ?? this.none;
  }

  nameOf(map: TileMap): string {
    return this.names.get(map) ?? WORDS.untitled;
  }

  isUnsaved(map: TileMap): boolean {
    return map.hasUnsavedChanges;
  }

  read(...files: File[]): Promise<TileMap> {
    return this.bench.watch(WORDS.opening, async (options) => {
      const map = await (await readers()).loadMap(files.length > 1 ? files : files[0], options);
      if (map.plane) await import('../../src/raster/tiled/tiled-pass.js');
      if (files.length === 1) this.names.set(map, files[0].name.replace(/(?<=.)\.\w+$/, ''));
      return map;
    });
  }

  async write(map: TileMap): Promise<{ blob: Promise<Blob>; markSaved(): void }> {
    const { saveMap } = await import('../../src/formats/map-file/save-map.js');
    const markSaved = map.history.beginSave();
    const blob = this.bench.watch(WORDS.saving, (options) => saveMap(map, options));
    await allowTime(blob);
    return { blob, markSaved };
  }

  start(map: TileMap): void {
    // The user has been asked about the old map already.
    this.shown = null;
    this.restore(map);
  }

  restore(map: TileMap): void {
    const { element } = this.bench.link;
    if (element) element.map = map;
  }

  /** Opens files that the user picks. A Tiled map is picked together with its tilesets and images. */
  choose(): Promise<void> {
    return this.open(import('browser-fs-access').then((fs) => fs.fileOpen({ multiple: true })));
  }

  takeDrops(targets: HTMLElement[], signal: AbortSignal): void {
    const open = (transfer: DataTransfer) =>
      this.open(this.bench.tasks.track(droppedFiles(transfer)));
    listenForDrops(this.host, open, { targets, signal });
  }

  export(format: ExportFormat, scale: number): Promise<void> {
    const { bench } = this;
    const map = this.current();
    let note = '';
    const made = bench.watch(WORDS.exporting, async (options) => {
      if (format === 'view' || format === 'map') {
        options.onProgress(0);
        const picture = await bench.link.element!.toBlob!({ area: format, scale, ...options });
        options.signal.throwIfAborted();
        return picture;
      }
      const { exportElevation } = await import('../../src/formats/export/export-elevation.js');
      const { blob, heightRange } = await exportElevation(map, format, options);
      if (format === 'png') note = WORDS.heightRange(heightRange);
      return blob;
    });
    return bench.tasks.attempt(WORDS.couldNotExport, async () => {
      const [{ fileSave }] = await Promise.all([import('browser-fs-access'), allowTime(made)]);
      const [ending, extension] = endings()[format];
      const fileName = fileNameOf(this.nameOf(map)) + ending + extension;
      await fileSave(made, { fileName, extensions: [extension], mimeTypes: [TYPES[extension]] });
      bench.say(note);
    });
  }

  /** Only a file of our own is saved back. Any other becomes a new map, and is never written over. */
  private open(given: Promise<File[]>): Promise<void> {
    return this.bench.tasks.attempt(WORDS.couldNotOpen, async () => {
      const files = await given;
      if (!files.length) return;
      const [{ OWN_JSON }, start] = await this.bench.tasks.track(
        Promise.all([readers(), signatureOf(files[0])]),
      );
      if (files.length === 1 && OWN_JSON.test(start)) await this.flow.open(files[0]);
      else await this.flow.create(() => this.read(...files));
    });
  }
}

const endings = () =>
  ({
    view: ['', '.png'],
    map: ['', '.png'],
    png: [WORDS.elevationFile, '.png'],
    asc: [WORDS.elevationFile, '.asc'],
    csv: [WORDS.elevationFile, '.csv'],
  }) as const;

const TYPES = { '.png': 'image/png', '.asc': 'text/plain', '.csv': 'text/csv' };
