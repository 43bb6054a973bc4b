import type { ReactiveController, ReactiveElement } from 'lit';
import { copyInSteps } from '../../src/editing/clipboard.js';
import { planClear } from '../../src/editing/contents.js';
import { whyNotEditable, type Editable } from '../../src/editing/plan.js';
import { watchEdits, type EditEvent } from '../../src/editing/sync.js';
import { Tiles } from '../../src/editing/tiles.js';
import { Listeners } from '../../src/model/listeners.js';
import type { OpenEdit } from '../../src/model/map-history.js';
import { runSliced, type Work, type WorkOptions } from '../../src/model/slices.js';
import type { TileMap } from '../../src/model/tile-map.js';
import { MapLink } from '../shared/map-link.js';
import { Tasks } from '../shared/tasks.js';
import type { Undoable } from '../shared/undo.js';
import { Action } from './action.js';
import { Settings } from './settings.js';
import type { Job, Spot, Tool } from './tool.js';
import { clipboard, TOOL_GROUPS, TOOLS, type ToolName } from './tools.js';
import { WORDS } from './words.js';

export type SlowWork<Result> = (options: Required<WorkOptions>) => Promise<Result>;

/** The toolbar's state: its map, its tool, what is selected and what is under way. */
export class Workbench implements ReactiveController, Undoable {
  readonly link: MapLink;
  readonly settings: Settings;
  readonly tasks: Tasks;
  /** Told when the link has another element or map. */
  readonly relinks = new Listeners<void>();
  toolName: ToolName = 'pan';
  action: Action | null = null;
  selection = new Tiles();
  /** Shown in place of the tool's hint. */
  message = '';
  /** Slow work that is under way. Its `fraction` is null until it has had to pause. */
  progress: { label: string; fraction: number | null; control: AbortController } | null = null;

  private stops: (() => void)[] = [];

  constructor(private readonly host: ReactiveElement) {
    this.link = new MapLink(host, () => {
      this.interrupt();
      this.select(new Tiles());
      this.hostConnected();
      this.relinks.notify();
    });
    this.settings = new Settings(host, this.link);
    this.tasks = new Tasks(host);
    host.addController(this);
  }

  get map(): TileMap | null {
    return this.link.map;
  }

  /** The tool in effect. One that cannot work on this map leaves the pointer to the camera. */
  get tool(): Tool {
    return this.whyNot(this.toolName) ? TOOLS.pan : TOOLS[this.toolName];
  }

  /** The work under way, once it has gone on for long enough to be shown. */
  get shownProgress(): Workbench['progress'] {
    return this.progress?.fraction == null ? null : this.progress;
  }

  get canUndo(): boolean {
    return !!this.map?.canUndo;
  }

  get canRedo(): boolean {
    return !!this.map?.canRedo;
  }

  hostConnected(): void {
    for (const stop of this.stops.splice(0)) stop();
    const { map } = this;
    if (!map || !this.host.isConnected) return;
    this.stops = [
      watchEdits(map, (detail) => this.report(detail)),
      map.history.subscribe(() => this.changed()),
      map.palette.subscribe(() => this.changed()),
      map.subscribe(({ type }) => {
        if (type === 'resize') this.select(new Tiles());
        if (type === 'palette') queueMicrotask(() => (this.hostConnected(), this.changed()));
      }),
    ];
  }

  hostDisconnected(): void {
    this.interrupt();
    for (const stop of this.stops.splice(0)) stop();
  }

  changed(): void {
    this.host.requestUpdate();
  }

  say(message: string): void {
    this.message = message;
    this.changed();
  }

  whyNotEditable(part: Editable): string | null {
    return this.map ? whyNotEditable(this.map, part) : WORDS.noMap;
  }

  whyNot(name: ToolName): string | null {
    const { needs } = TOOLS[name];
    const reason = needs && this.whyNotEditable(needs);
    if (reason) return reason;
    const shapesGround = name in TOOL_GROUPS.sculpt && name !== 'hole';
    const hasBars = this.link.element?.engine?.stage.overlays.values.heightBy;
    if (shapesGround && hasBars) return WORDS.barsHideGround;
    return name === 'paste' && !clipboard.clip ? WORDS.nothingCopied : null;
  }

  /** Takes up a tool at the user's wish, or says why not. */
  choose(name: ToolName): void {
    const reason = this.whyNot(name);
    if (reason) return this.say(WORDS.cannot(WORDS.tools[name][0], reason));
    if (!this.take(name)) return;
    this.host.dispatchEvent(new Event('tool-change', { bubbles: true, composed: true }));
  }

  /** Returns whether it is another tool. */
  take(name: ToolName): boolean {
    this.say('');
    if (name === this.toolName) return false;
    this.action?.cancel();
    this.selection = new Tiles();
    this.toolName = name;
    return true;
  }

  jobAt(spot: Spot): Job {
    return { map: this.map!, settings: this.settings, from: spot, last: spot, to: spot };
  }

  begin(spot: Spot, tool = this.tool): Action | null {
    this.action?.cancel();
    if (!tool.gesture || this.progress || this.map!.grid.indexOf(spot.x, spot.y) < 0) return null;
    this.say('');
    const action = (this.action = new Action(this, tool, this.jobAt(spot)));
    action.start();
    return action;
  }

  /** Takes back the stroke or the slow edit that is under way. Returns whether there was one. */
  interrupt(): boolean {
    const edit = this.progress?.label === WORDS.editing ? this.progress : null;
    if (!this.action && !edit) return false;
    this.action?.cancel();
    edit?.control.abort();
    this.say('');
    return true;
  }

  undo(): void {
    if (!this.interrupt()) this.travel('undo');
  }

  redo(): void {
    if (!this.interrupt()) this.travel('redo');
  }

  select(tiles: Tiles): void {
    this.selection = tiles;
    this.say(tiles.size ? WORDS.selected(tiles.size) : '');
  }

  copy(): void {
    if (this.shownProgress) return;
    void this.attempt(WORDS.couldNotEdit, WORDS.copying, (options) =>
      runSliced(this.takeCopy(), options),
    );
  }

  clear(): void {
    this.map!.edit(WORDS.clear, planClear(this.map!, this.selection).apply);
  }

  /** Shows the progress of `work`, with a button to cancel it. */
  async watch<Result>(label: string, work: SlowWork<Result>): Promise<Result> {
    const control = new AbortController();
    const progress: Workbench['progress'] = (this.progress = { label, fraction: null, control });
    const onProgress = (fraction: number) => {
      progress.fraction = fraction;
      this.changed();
    };
    try {
      return await this.tasks.track(work({ signal: control.signal, onProgress }));
    } finally {
      if (this.progress === progress) this.progress = null;
      this.changed();
    }
  }

  /** Like `watch`, and shows `failure` with the reason if it fails. */
  attempt(failure: string, label: string, work: SlowWork<unknown>): Promise<void> {
    return this.tasks.attempt(failure, () => this.watch(label, work));
  }

  /** Runs the rest of an edit with its progress shown. Cancelling it or a failure takes it all back. */
  perform(edit: OpenEdit, work: Work<void>): Promise<void> {
    return this.attempt(WORDS.couldNotEdit, WORDS.editing, (options) =>
      runSliced(work, options).catch((error) => {
        edit.cancel();
        throw error;
      }),
    );
  }

  private *takeCopy(): Work<void> {
    const { selection } = this;
    clipboard.clip = yield* copyInSteps(this.map!, selection);
    this.say(WORDS.copied(selection.size));
  }

  /** An undo or redo always goes on to its end. Cancel then goes back the other way. */
  private travel(action: 'undo' | 'redo'): void {
    const { map } = this;
    // The bar is taken by other work.
    if (!map || this.progress) return void map?.[action]();
    void this.attempt(WORDS.couldNotEdit, WORDS[action], async ({ signal, onProgress }) => {
      const isOwn = await runSliced(map.history.startTravel(action), { onProgress });
      const back = action === 'undo' ? 'redo' : 'undo';
      if (isOwn && signal.aborted) await runSliced(map.history.startTravel(back), { onProgress });
    });
  }

  private report(detail: EditEvent): void {
    if (detail.action === 'undo') this.say(WORDS.undone(detail.label));
    if (detail.action === 'redo') this.say(WORDS.redone(detail.label));
    this.host.dispatchEvent(new CustomEvent('change', { detail, bubbles: true, composed: true }));
  }
}
