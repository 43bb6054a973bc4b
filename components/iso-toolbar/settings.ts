import type { Brush } from '../../src/editing/shapes.js';
import type { BarrierType } from '../../src/model/barrier-types.js';
import type { BarrierOptions } from '../../src/model/barrier.js';
import { PAWN } from '../../src/model/entity.js';
import type { MapLink } from '../shared/map-link.js';

export const LARGEST_BRUSH = 64;

/** What the tools work with. The terrain and the barrier come from the map's other companions. */
export class Settings implements Brush {
  size = 3;
  shape: 'round' | 'square' = 'round';
  outline = false;
  soft = true;
  mends = false;
  room = false;
  erases = false;
  label = '';
  color = PAWN.color;
  barrierType: BarrierType = 'wall';

  private ownTerrain = 0;
  private chosenStep?: number;

  constructor(
    private readonly host: Element,
    private readonly link: MapLink,
  ) {}

  get palette(): HTMLElementTagNameMap['terrain-palette'] | undefined {
    return this.companions('terrain-palette').find((palette) => palette.readonly === false);
  }

  get barrierEditor(): HTMLElementTagNameMap['barrier-editor'] | undefined {
    return this.companions('barrier-editor')[0];
  }

  get terrain(): number {
    return this.palette?.selected ?? this.ownTerrain;
  }

  set terrain(index: number) {
    (this.palette ?? { selected: 0 }).selected = this.ownTerrain = index;
  }

  get barrier(): BarrierOptions {
    return this.barrierEditor?.value ?? { type: this.barrierType };
  }

  /** Metres for one dab. Until it is chosen, what looks like half a tile on this map. */
  get step(): number {
    const { tileSize = 1, suggestedExaggeration = 1 } = this.link.map ?? {};
    return this.chosenStep ?? Number((tileSize / suggestedExaggeration / 2).toPrecision(1));
  }

  set step(metres: number | undefined) {
    this.chosenStep = metres;
  }

  private companions<Tag extends 'terrain-palette' | 'barrier-editor'>(tag: Tag) {
    const { element } = this.link;
    const isLinked = (other: HTMLElementTagNameMap[Tag]) =>
      other.for ? other.for.trim().replace(/^#/, '') === element?.id : element?.contains(other);
    const root = (element ?? this.host).getRootNode() as ParentNode;
    return [...root.querySelectorAll<HTMLElementTagNameMap[Tag]>(`${tag}:defined`)].filter(
      isLinked,
    );
  }
}
