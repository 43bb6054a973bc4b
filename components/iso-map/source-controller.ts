import type { ReactiveController, ReactiveElement } from 'lit';
import type { LoadError } from '../../src/formats/load-error.js';
import type { Land } from '../../src/model/land.js';
import type { WorkOptions } from '../../src/model/slices.js';
import type { TileMap } from '../../src/model/tile-map.js';

/** The `detail` of an `error` event. */
export interface MapErrorDetail {
  code: LoadError['code'];
  url: string;
  message: string;
}

/** Makes a map, or its bare land, in time. */
export type MapSource = (options: Required<WorkOptions>) => Promise<Land>;

/** Gets one map at a time for an element, and reports how that goes. The last one asked for wins. */
export class SourceController implements ReactiveController {
  /** From 0 to 1 while loading, otherwise null. */
  progress: number | null = null;
  error: MapErrorDetail | null = null;
  /** Resolves when the current load is over, whatever its end. Null when there is none. */
  loading: Promise<void> | null = null;

  private next: { source: MapSource; url: string } | null = null;
  private current: AbortController | null = null;

  /**
   * A load waits until `mayStart`. `complete` makes a map of what the source gave, and `onEnd` gets
   * that map, or null when the load failed.
   */
  constructor(
    private readonly host: ReactiveElement,
    private readonly complete: (land: Land, signal: AbortSignal) => Promise<TileMap>,
    private readonly onEnd: (map: TileMap | null) => void,
    private readonly mayStart: () => boolean,
  ) {
    host.addController(this);
  }

  /** Whether a map is on its way, or the last one failed to arrive. */
  get isUnfinished(): boolean {
    return !!(this.next ?? this.current ?? this.error);
  }

  /** Starts at the element's next update, so that attributes set together cause one load. */
  request(source: MapSource, url = ''): void {
    this.cancel();
    this.next = { source, url };
  }

  cancel(): void {
    this.current?.abort();
    this.next = this.current = this.loading = this.progress = null;
    this.dismissError();
  }

  dismissError(): void {
    this.error = null;
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    if (!this.next || !this.mayStart()) return;
    const { source, url } = this.next;
    const { signal } = (this.current = new AbortController());
    this.next = null;
    const aborted = new Promise<void>((resolve) =>
      signal.addEventListener('abort', () => resolve()),
    );
    // The first events wait until the update is over, so that listeners may set properties.
    this.loading = Promise.race([
      aborted,
      Promise.resolve().then(() => this.load(source, url, signal)),
    ]);
  }

  private async load(source: MapSource, url: string, signal: AbortSignal): Promise<void> {
    const onProgress = (fraction: number) => {
      if (signal.aborted) return;
      this.progress = fraction;
      this.host.requestUpdate();
      this.emit('progress', { fraction });
    };
    let map: TileMap | null = null;
    let error: MapErrorDetail | null = null;
    try {
      onProgress(0);
      const land = await source({ signal, onProgress });
      signal.throwIfAborted();
      map = await this.complete(land, signal);
      if (this.progress !== 1) onProgress(1);
    } catch (cause) {
      const { code, message } = cause as LoadError;
      const fallback = cause instanceof RangeError ? 'bad-option' : 'network';
      error = { code: typeof code === 'string' ? code : fallback, url, message };
    }
    if (signal.aborted) return;
    this.current = this.loading = this.progress = null;
    this.error = error;
    this.host.requestUpdate();
    this.onEnd(map);
    this.emit(error ? 'error' : 'load', error ?? { map, url });
  }

  private emit(type: string, detail: unknown): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
