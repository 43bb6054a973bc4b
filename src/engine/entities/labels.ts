import type { Rect } from '../../model/rect.js';
import { standingHeight, type Entity } from '../../model/entity.js';
import type { Point } from '../../model/grid.js';
import { Figure, tileShowing } from '../../raster/live/figure.js';
import { fogStates } from '../../raster/live/fog-states.js';
import { nearestCorner } from '../../raster/sprites/sprite-brush.js';
import type { Stage } from '../stage.js';

const MOST_LABELS = 120;
/** Each label costs a pick or two to see whether its entity shows, so only so many are tried. */
const MOST_TRIES = 300;
/** Beyond the first few, entities take turns to be picked, until the picture has been at rest. */
const FEW = 12;
const TURNS = 8;
const REST_MS = 100;
/** An entity narrower than this many pixels has no label. */
const LEAST_PIXELS = 9;
/** A guess at a label's size, which saves measuring each. */
const LETTER_PIXELS = 6.4;
/** Chinese, Japanese and Korean letters count twice. */
const WIDE_LETTERS = /[\u2e80-\ud7af\uff00-\uff60]/g;
const LABEL_HEIGHT = 18;
const WIDEST = 160;

const STYLE = `position:absolute;left:0;top:0;max-width:${WIDEST}px;overflow:hidden;text-overflow:ellipsis;
  padding:0 6px;border-radius:9px;white-space:nowrap;pointer-events:none;font:600 11px/17px system-ui,sans-serif;
  color:var(--iso-label-text,#fff);background:var(--iso-label,rgb(16 22 34/72%))`;

const overlap = (a: Rect, b: Rect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Writes each entity's label over it as page text, while the entity shows and there is room. */
export class EntityLabels {
  /** Each keeps its element, so that a move changes no text and needs no layout. */
  private labels = new Map<Entity, HTMLElement>();
  /** Whether each entity showed when it was last picked. */
  private readonly shows = new WeakMap<Entity, boolean>();
  private turn = 0;
  /** Set while some of those answers are old. */
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly stage: Stage) {}

  /** Picks again every entity that the last frame passed over. */
  readonly finish = (): void => {
    if (this.timer) this.update(true);
  };

  update(isThorough = false): void {
    const { stage, labels: old } = this;
    const taken: Rect[] = [];
    let tries = 0;
    let isExact = true;
    this.labels = new Map();
    this.turn++;
    for (const entity of stage.map?.entities ?? []) {
      const span = entity.label && this.spanOf(entity);
      if (!span) continue;
      const { x, y } = span.head;
      const letters = entity.label.replace(WIDE_LETTERS, '  ').length;
      const half = Math.min(letters * LETTER_PIXELS, WIDEST) / 2 + 6;
      const rect = { left: x - half, right: x + half, top: y - LABEL_HEIGHT, bottom: y };
      if (taken.some((other) => overlap(rect, other))) continue;
      if (++tries > MOST_TRIES || taken.length === MOST_LABELS) break;
      const isDue = isThorough || tries <= FEW || (tries + this.turn) % TURNS === 0;
      if (isDue || !this.shows.has(entity)) {
        const isHit = (down: number) =>
          stage.pick({ x, y: y + span.height * down })?.entity === entity;
        this.shows.set(entity, [0.2, 0.5, 0.8].some(isHit));
      } else isExact = false;
      if (!this.shows.get(entity)) continue;
      const label = old.get(entity) ?? this.create();
      old.delete(entity);
      this.labels.set(entity, label);
      if (label.textContent !== entity.label) label.textContent = entity.label;
      label.style.translate = `calc(${Math.round(x)}px - 50%) ${Math.round(y) - LABEL_HEIGHT - 2}px`;
      taken.push(rect);
    }
    for (const label of old.values()) label.remove();
    clearTimeout(this.timer);
    this.timer = isExact ? undefined : setTimeout(this.finish, REST_MS);
  }

  /** The top of an entity's sprite and its height in pixels, or null when it cannot be labelled. */
  private spanOf(entity: Entity): { head: Point; height: number } | null {
    const { view, overlays } = this.stage;
    const map = this.stage.map!;
    const foot = view.project({ x: entity.x, y: entity.y, z: standingHeight(map, entity) });
    const isInView =
      foot.x > 0 &&
      foot.x < view.settings.width &&
      foot.y > 0 &&
      foot.y < view.settings.height * 1.5;
    if (!isInView || tileShowing(map.grid, fogStates({ map, overlays }), entity) < 0) return null;
    const { sprite, width, footprint } = new Figure(map, entity);
    const shrink = view.shrinkAt(view.depthOf(entity));
    const pixels = (width * view.scale) / shrink;
    const height =
      ((pixels * sprite.image.height) / sprite.image.width) * (sprite.anchor?.[1] ?? 1);
    const x = foot.x + pixels * (0.5 - (sprite.anchor?.[0] ?? 0.5));
    const below = sprite.anchor ? 0 : (nearestCorner(footprint, view) * view.perTileAway) / shrink;
    return pixels >= LEAST_PIXELS ? { head: { x, y: foot.y + below - height }, height } : null;
  }

  private create(): HTMLElement {
    const label = document.createElement('span');
    label.style.cssText = STYLE;
    label.part.add('label');
    label.ariaHidden = 'true';
    return this.stage.viewport.element.appendChild(label);
  }
}
