import type { Area, Need, Pass, Scene } from './pass.js';

interface Extra {
  /**
   * A live pass draws on a copy of the buffers each time that they are coloured, so what it draws can
   * change with no new walk of the ground. Live passes come last.
   */
  isLive?: boolean;
  isNeeded(scene: Scene): boolean;
  load(): Promise<unknown>;
}

/**
 * The passes after the ground's, in the order that they draw. A page that only shows maps loads each
 * when it is first needed. `core` imports them all, so that there they are ready at once.
 */
const EXTRAS = {
  tiled: {
    isNeeded: ({ map }) => !!map.plane,
    load: () => import('./tiled/tiled-pass.js'),
  },
  terrainArt: {
    isNeeded: ({ map }) => map.palette.hasArt && !map.plane,
    load: () => import('./sprites/terrain-art-pass.js'),
  },
  structures: {
    isNeeded: ({ map }) => map.barriers.size + map.bridges.size > 0,
    load: () => import('./structures/structures-pass.js'),
  },
  data: {
    isLive: true,
    isNeeded: ({ overlays: { values } }) => !!(values.colorBy || values.heightBy),
    load: () => import('./live/data-pass.js'),
  },
  selection: {
    isLive: true,
    isNeeded: ({ overlays }) => !!overlays.values.selection,
    load: () => import('./live/selection-pass.js'),
  },
  marks: {
    isLive: true,
    isNeeded: ({ overlays }) => overlays.values.marks.size > 0,
    load: () => import('./live/marks-pass.js'),
  },
  entities: {
    isLive: true,
    isNeeded: ({ map }) => map.entities.size > 0,
    load: () => import('./live/entity-pass.js'),
  },
  fog: {
    isLive: true,
    isNeeded: ({ overlays }) => overlays.values.fog !== null,
    load: () => import('./live/fog-pass.js'),
  },
} satisfies Record<string, Extra>;

type ExtraName = keyof typeof EXTRAS;
const ORDER = Object.entries(EXTRAS) as [ExtraName, Extra][];

const makers: Partial<Record<ExtraName, (scene: Scene) => Pass>> = {};
/** Null once a download is over, even if it failed: the map is then drawn without that pass. */
const downloads: Partial<Record<ExtraName, Promise<unknown> | null>> = {};

/** Called by the module of each extra pass as it is imported. */
export function providePass(name: ExtraName, make: (scene: Scene) => Pass): void {
  makers[name] = make;
}

/** Starts to fetch a pass. Null when that is over. */
export function download(name: ExtraName): Promise<unknown> | null {
  if (!(name in downloads)) {
    downloads[name] = EXTRAS[name]
      .load()
      .catch(console.error)
      .finally(() => (downloads[name] = null));
  }
  return downloads[name] ?? null;
}

export type PassListener = (need: Need, area?: Area) => void;

/** The passes that one scene needs. */
export class PassList {
  kept: Pass[] = [];
  live: Pass[] = [];
  /** Resolves when the passes that are on their way have arrived. Null when there are none. */
  loading: Promise<unknown> | null = null;

  private readonly running = new Map<ExtraName, { pass: Pass; stop?: () => void }>();
  private listener: PassListener | null = null;

  constructor(
    private readonly scene: Scene,
    private readonly ground: Pass[],
  ) {
    this.kept = ground;
    this.refresh();
  }

  /** Starts and stops passes to suit the scene as it is now. */
  refresh(): void {
    // Bare land is a first glimpse, which waits for no pass.
    if (this.scene.map.isBare) return;
    const pending: (Promise<unknown> | null)[] = [];
    for (const [name, extra] of ORDER) {
      const isNeeded = extra.isNeeded(this.scene);
      if (isNeeded === this.running.has(name)) continue;
      if (isNeeded && !makers[name]) pending.push(download(name));
      else this.toggle(name, extra);
    }
    this.loading = pending.some(Boolean) ? Promise.all(pending) : null;
  }

  /** Starts every pass afresh. From now on they tell `listener` of their changes, if there is one. */
  restart(listener = this.listener): void {
    for (const [name, extra] of ORDER) if (this.running.has(name)) this.toggle(name, extra);
    this.listener = listener;
    this.scene.cells.clear();
    this.refresh();
  }

  private toggle(name: ExtraName, { isLive = false }: Extra): void {
    const { running, listener } = this;
    running.get(name)?.stop?.();
    const need = name === 'entities' ? 'figures' : isLive ? 'painting' : 'drawing';
    if (!running.delete(name)) {
      const pass = makers[name]!(this.scene);
      const stop = listener ? pass.watch?.((area) => listener(need, area)) : undefined;
      running.set(name, { pass, stop });
    }
    const passes = (areLive: boolean) =>
      ORDER.flatMap(
        ([name, { isLive = false }]) => (isLive === areLive && running.get(name)?.pass) || [],
      );
    this.kept = [...this.ground, ...passes(false)];
    this.live = passes(true);
    listener?.(need);
  }
}
