import type { View } from '../../camera/view.js';
import { bridgeBounds, bridgeTiles } from '../../model/bridge.js';
import type { MapChange } from '../../model/changes.js';
import type { Point } from '../../model/grid.js';
import { haveSameFields } from '../../model/same-fields.js';
import type { Buffers } from '../buffers.js';
import type { Area, Pass, Scene, Style } from '../pass.js';
import { providePass } from '../pass-list.js';
import { BarrierPiece } from './barrier-piece.js';
import { areaOfFocus, focusOf, type Focus } from './cutaway.js';
import { MapPieces } from './map-pieces.js';
import { Painting } from './painting.js';
import type { Piece } from './piece.js';
import { PieceTree } from './piece-tree.js';
import { areaOf } from './screen-extent.js';

type Report = (area?: Area) => void;

/** Draws barriers and bridges. */
class StructuresPass implements Pass {
  private readonly pieces: MapPieces;
  private readonly tree: PieceTree;

  constructor(private readonly scene: Scene) {
    const { map } = scene;
    this.pieces = new MapPieces(map);
    this.tree = new PieceTree(map.grid.bounds, this.pieces);
    map.barriers.forEachIn(map.grid.bounds, (_, { x, y }) => this.tree.touchTile(x, y));
    for (const bridge of map.bridges) this.tree.touch(bridgeBounds(bridge));
  }

  draw(target: Buffers, view: View, style: Style): void {
    const { left, top, width, height } = target;
    const pieces = this.tree.find({ left, top, right: left + width, bottom: top + height }, view);
    if (pieces.length === 0) return;
    // Far to near, for what is blended. Ties keep the tree's order, which is the same in any rectangle.
    const { away } = view;
    const { plane } = view.settings;
    const depthOf = ({ minX, minY, maxX, maxY }: Piece) =>
      plane
        ? -plane.toPixel({ x: (minX + maxX) / 2, y: (minY + maxY) / 2 }).y
        : (minX + maxX) * away.x + (minY + maxY) * away.y;
    pieces.sort((one, other) => depthOf(other) - depthOf(one));

    const isLit = style.shading === 'full';
    const painting = new Painting(target, view, isLit);
    painting.showsInvisible = this.scene.overlays.values.showsInvisible;
    painting.focus = focusOf(this.scene);
    if (isLit) for (const piece of pieces) piece.shade(painting);
    painting.shade.finish();
    for (const piece of pieces) piece.draw(painting);
  }

  watch(report: Report): () => void {
    const { map, overlays } = this.scene;
    let focus = focusOf(this.scene);
    const followFocus = () => {
      const before = focus;
      const after = (focus = focusOf(this.scene));
      if (before === after || haveSameFields(before, after)) return;
      report((view) => areaOf(this.raisedOrLowered(before, after, view), view));
    };
    const stops = [
      map.subscribe((change) => {
        this.mapChanged(change, report);
        const { cutaway } = overlays.values;
        if (change.type !== 'move' || change.id === cutaway) followFocus();
      }),
      overlays.subscribe((before) => {
        if (before.showsInvisible !== overlays.values.showsInvisible) report();
        followFocus();
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  private mapChanged(change: MapChange, report: Report): void {
    switch (change.type) {
      case 'barrier':
        return this.barrierChanged(change, report);
      case 'bridge':
        for (const bridge of [change.from, change.to].filter((bridge) => bridge !== null)) {
          const pieces = bridgeTiles(bridge).map((tile) => this.pieces.bridgePiece(bridge, tile));
          this.tree.touch(bridgeBounds(bridge));
          report((view) => areaOf(pieces, view));
        }
        return;
      case 'elevation':
      case 'corners':
        return this.groundChanged(change, report);
    }
  }

  /** Its neighbours change with it, because they close the corners that they make with it. */
  private barrierChanged(change: MapChange & { type: 'barrier' }, report: Report): void {
    const { pieces, scene } = this;
    const place = scene.map.barriers.keptAs(change);
    const round = { minX: place.x - 1, minY: place.y - 1, maxX: place.x + 1, maxY: place.y + 1 };
    this.tree.touch(round);
    report((view) => {
      const barriers = [change.from, change.to].filter((barrier) => barrier !== null);
      const changed = barriers.map((barrier) => pieces.barrierPiece(barrier, place));
      return areaOf([...changed, { ...changed[0], ...pieces.rangeIn(round) }], view);
    });
  }

  /** A tile's height moves the corners of its neighbours, whose far edges are kept a tile further on. */
  private groundChanged({ x, y }: Point, report: Report): void {
    for (let corner = 0; corner < 4; corner++) {
      const extents = this.tree.shift(corner & 1 ? x + 2 : x - 1, corner & 2 ? y + 2 : y - 1);
      if (extents) report((view) => areaOf(extents(), view));
    }
  }

  private raisedOrLowered(before: Focus | null, after: Focus | null, view: View): Piece[] {
    return [before, after]
      .flatMap((focus) => (focus ? this.tree.find(areaOfFocus(focus, view), view) : []))
      .filter(
        (piece) =>
          piece instanceof BarrierPiece &&
          piece.isLowered(before, view) !== piece.isLowered(after, view),
      );
  }
}

providePass('structures', (scene) => new StructuresPass(scene));
