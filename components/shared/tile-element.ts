import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { Stage } from '../../src/engine/stage.js';
import type { Point } from '../../src/model/grid.js';
import { PICK_MODES, type PickMode } from '../../src/raster/id-codecs.js';
import type { TileHit } from '../../src/raster/tile-hit.js';
import { orWarn, readChoice } from './attributes.js';
import { StageController } from './stage-controller.js';
import { followWords } from './words.js';

/**
 * What every element that draws tiles has in common. A subclass gives `stage` a map and a view, and
 * puts `stage.viewport.element` in its template.
 *
 * @fires tile-hover - The tile under the pointer or key cursor changed.
 * @fires tile-leave - No tile is under it any more.
 * @fires tile-click - A tile was clicked or tapped, or chosen with Enter or Space.
 */
export abstract class TileElement extends LitElement {
  /** @internal For companion elements. */
  readonly engine = new StageController(this);

  constructor() {
    super();
    followWords(this);
    this.stage.viewport.element.className = 'viewport';
  }

  /** How tiles are written to the ID buffer and decoded: `id16` or `direct`. */
  @property({ attribute: 'pick-mode' })
  set pickMode(value: PickMode | null) {
    orWarn(this, () =>
      this.restyle({ pickMode: readChoice('pick-mode', value, PICK_MODES) ?? 'id16' }),
    );
  }
  get pickMode(): PickMode {
    return this.stage.appearance.pickMode;
  }

  /** Shows the ID buffer's colours in place of the picture. */
  @property({ attribute: 'show-ids', type: Boolean })
  set showIds(value: boolean) {
    this.restyle({ showIds: Boolean(value) });
  }
  get showIds(): boolean {
    return this.stage.appearance.showIds;
  }

  /** The tile at a point, in CSS pixels from the top left of the content box, or null. */
  pick(x: number, y: number): TileHit | null {
    this.prepare();
    const origin = this.stageOrigin;
    return this.stage.pick({ x: x - origin.x, y: y - origin.y });
  }

  /** The point where a position shows. `z` defaults to the surface. */
  project(position: Point & { z?: number }): Point {
    this.prepare();
    const origin = this.stageOrigin;
    const { x, y } = this.stage.project(position);
    return { x: x + origin.x, y: y + origin.y };
  }

  /** Resolves when loading is over, the picture is sharp and current, and due events have fired. */
  async idle(): Promise<void> {
    do {
      if (this.isConnected) await this.updateComplete;
      await this.pendingWork;
      await this.stage.settle();
      await this.engine.outline.loading;
    } while (
      this.pendingWork ||
      !this.stage.isSettled ||
      (this.isConnected && this.isUpdatePending)
    );
  }

  /** @internal */
  protected get stage(): Stage {
    return this.engine.stage;
  }

  /** Where the stage's viewport starts in the element's content box. */
  protected get stageOrigin(): Point {
    return { x: 0, y: 0 };
  }

  /** Loading or moving that `idle` must wait for, or null when there is none. */
  protected get pendingWork(): Promise<unknown> | null {
    return null;
  }

  protected restyle(changes: Partial<Stage['appearance']>): void {
    this.stage.appearance = { ...this.stage.appearance, ...changes };
  }

  /** Makes sure that an element which was only just added or shown knows its size. */
  protected prepare(): void {
    if (this.stage.viewport.width > 0 || !this.isConnected) return;
    if (!this.hasUpdated) this.performUpdate();
    this.stage.viewport.measure();
  }
}
