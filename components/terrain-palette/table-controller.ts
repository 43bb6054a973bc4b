import type { ReactiveController, ReactiveElement } from 'lit';
import type { LoadError } from '../../src/formats/load-error.js';
import { Palette, type PaletteChange } from '../../src/model/palette.js';
import { MapLink } from '../shared/map-link.js';
import type { Tasks } from '../shared/tasks.js';
import { WORDS } from './words.js';

export interface TableListener {
  /** Another table is now the one in effect. */
  replaced(before: Palette): void;
  /** A part of the table changed or, with no argument, any of it may have. */
  changed(change?: PaletteChange): void;
}

/** Knows which table is in effect: the linked map's, or one given by `src` or `palette`. */
export class TableController implements ReactiveController {
  readonly link: MapLink;
  table = new Palette();

  /** Whether the table is to go on the next map that arrives, or on every one. */
  private claim: 'none' | 'next map' | 'every map' = 'none';
  private loading: AbortController | null = null;
  private isConnected = false;
  private stops: (() => void)[] = [];

  constructor(
    private readonly host: ReactiveElement,
    private readonly tasks: Tasks,
    private readonly listener: TableListener,
  ) {
    this.link = new MapLink(host, () => this.followMap());
    host.addController(this);
  }

  hostConnected(): void {
    this.isConnected = true;
    this.followMap();
  }

  hostDisconnected(): void {
    this.isConnected = false;
    this.watch();
  }

  /** Puts `table` in effect, on the linked map too. */
  use(table: Palette, claim: 'next map' | 'every map' = 'next map'): void {
    this.cancelLoad();
    this.claim = claim;
    this.show(table);
    if (this.isConnected) this.followMap();
  }

  /** Loads a table, and fires `load` or `error`. The last one asked for wins. */
  load(url: string): void {
    this.cancelLoad();
    if (this.claim === 'every map') this.claim = 'none';
    if (!url.trim()) return;
    const { signal } = (this.loading = new AbortController());
    const emit = (type: string, detail: object) =>
      this.host.dispatchEvent(new CustomEvent(type, { detail }));
    const work = async () => {
      try {
        const { loadPalette } = await import('../../src/formats/palette-file.js');
        const palette = await loadPalette(url, { signal });
        signal.throwIfAborted();
        this.use(palette, 'every map');
        emit('load', { palette, url });
      } catch (error) {
        if (signal.aborted) return;
        const { code = 'network', message } = error as LoadError;
        emit('error', { code, url, message });
        throw error;
      }
    };
    this.tasks.track(this.tasks.attempt(WORDS.couldNotOpen, work));
  }

  cancelLoad(): void {
    this.loading?.abort();
    this.loading = null;
  }

  private followMap(): void {
    const { map } = this.link;
    if (map && this.claim !== 'none') {
      if (this.claim === 'next map') this.claim = 'none';
      if (map.palette !== this.table) map.palette = this.table;
    }
    this.show(map?.palette ?? this.table);
  }

  private show(table: Palette): void {
    const before = this.table;
    this.table = table;
    this.watch();
    if (table !== before) this.listener.replaced(before);
    this.listener.changed();
  }

  private watch(): void {
    for (const stop of this.stops.splice(0)) stop();
    if (!this.isConnected) return;
    const { map } = this.link;
    this.stops.push(this.table.subscribe((change) => this.listener.changed(change)));
    if (map) this.stops.push(map.subscribe(this.mapChanged));
  }

  private readonly mapChanged = ({ type }: { type: string }): void => {
    const palette = type === 'palette' && this.link.map?.palette;
    if (!palette || palette === this.table) return;
    this.claim = 'none';
    this.show(palette);
  };
}
