import type { Rect } from '../../camera/view.js';
import { standingHeight, type Entity } from '../../model/entity.js';
import type { Point } from '../../model/grid.js';
import { Figure, tileShowing } from '../../raster/live/figure.js';
import { fogStates } from '../../raster/live/fog-states.js';
import type { Stage } from '../stage.js';

const MOST_LABELS = 120;
/** Each label costs a pick or two to see whether its entity shows, so only so many are tried. */
const MOST_TRIES = 300;
/** An entity narrower than this many pixels has no label. */
const LEAST_PIXELS = 9;
/** A guess at a label's size, which saves measuring each. */
const LETTER_PIXELS = 6.4;
const LABEL_HEIGHT = 18;
const WIDEST = 160;

const STYLE = `position:absolute;left:0;top:0;max-width:${WIDEST}px;overflow:hidden;text-overflow:ellipsis;
  padding:0 6px;border-radius:9px;white-space:nowrap;pointer-events:none;font:600 11px/17px system-ui,sans-serif;
  color:var(--iso-label-text,#fff);background:var(--iso-label,rgb(16 22 34/72%))`;

const overlap = (a: Rect, b: Rect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Writes each entity's label over it as page text, while the entity shows and there is room. */
export class EntityLabels {
  private readonly labels: HTMLElement[] = [];

  constructor(private readonly stage: Stage) {}

  update(): void {
    const taken: Rect[] = [];
    let tries = 0;
    for (const entity of this.stage.map?.entities ?? []) {
      const span = entity.label && this.spanOf(entity);
      if (!span) continue;
      const { x, y } = span.head;
      const half = Math.min(entity.label.length * LETTER_PIXELS, WIDEST) / 2 + 6;
      const rect = { left: x - half, right: x + half, top: y - LABEL_HEIGHT, bottom: y };
      if (taken.some((other) => overlap(rect, other))) continue;
      if (++tries > MOST_TRIES || taken.length === MOST_LABELS) break;
      const shows = (down: number) =>
        this.stage.pick({ x, y: y + span.height * down })?.entity === entity;
      if (![0.2, 0.5, 0.8].some(shows)) continue;
      const label = (this.labels[taken.length] ??= this.create());
      if (label.textContent !== entity.label) label.textContent = entity.label;
      label.style.translate = `calc(${Math.round(x)}px - 50%) ${Math.round(y) - LABEL_HEIGHT - 2}px`;
      taken.push(rect);
    }
    for (const label of this.labels.splice(taken.length)) label.remove();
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
    const { sprite, width } = new Figure(map, entity);
    const pixels = (width * view.scale) / view.shrinkAt(view.depthOf(entity));
    const height =
      ((pixels * sprite.image.height) / sprite.image.width) * (sprite.anchor?.[1] ?? 1);
    return pixels >= LEAST_PIXELS ? { head: { x: foot.x, y: foot.y - height }, height } : null;
  }

  private create(): HTMLElement {
    const label = document.createElement('span');
    label.style.cssText = STYLE;
    label.part.add('label');
    label.ariaHidden = 'true';
    return this.stage.viewport.element.appendChild(label);
  }
}
