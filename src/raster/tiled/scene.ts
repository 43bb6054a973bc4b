import type { Box, Point } from '../../model/grid.js';
import { cornersOf, enclose } from '../../model/tiled/grid.js';
import type { TiledMap } from '../../model/tiled/tiled-map.js';
import type { ImageLayer, TiledLayer, TiledObject } from '../../model/tiled/types.js';
import { WHITE } from './blend.js';
import type { Easel } from './easel.js';
import { NO_FLIP, Piece } from './figure.js';
import { isShown, styleOf, type LayerStyle } from './layer-style.js';
import { ObjectLayerArt } from './object-layer.js';
import { HALF, UNDER_GROUND, type Ink } from './surface.js';
import { TileLayerArt } from './tile-layer.js';
import { turnAndMove } from './warp.js';

const ORIGIN = { x: 0, y: 0 };
const GRID_INK: Ink = { opacity: 90, tint: WHITE, mode: 'normal' };
/** Cells with fewer square CSS pixels than this are not outlined. */
const LEAST_OUTLINED = 24;

interface LayerArt {
  readonly box: Box;
  draw(easel: Easel, ink: Ink): void;
}

/** What made a pixel. */
export interface Owner extends LayerStyle {
  layer: TiledLayer;
  object?: TiledObject;
}

function imageArt({ image, repeatX, repeatY }: ImageLayer, owner: number): LayerArt | null {
  if (!image?.width || !image.height) return null;
  const part = { image, x: 0, y: 0, width: image.width, height: image.height };
  const piece = new Piece(part, NO_FLIP, turnAndMove(0, 0, 0));
  const repeat = repeatX || repeatY ? { repeatX, repeatY } : undefined;
  return {
    box: piece.box,
    draw(easel) {
      if (!repeat && !easel.shows(piece.box, 0, 0)) return;
      easel.drawPiece(piece, 0, 0, easel.surface.newMark(UNDER_GROUND, owner), repeat);
    },
  };
}

const scenes = new WeakMap<TiledMap, Scene>();

/** All of a map's art, ready to draw. It is shared by every view of the map. */
export class Scene {
  /** By the number in a mark. The first is the bare ground. */
  readonly owners: (Owner | null)[] = [null];
  /** Round the cells and all the art, hidden or not, in Tiled's pixels. */
  readonly box: Box;
  private readonly layers: (Owner & { art: LayerArt })[] = [];

  static of(map: TiledMap): Scene {
    if (!scenes.has(map)) scenes.set(map, new Scene(map));
    return scenes.get(map)!;
  }

  private constructor(readonly map: TiledMap) {
    const corners = cornersOf(map.grid.boxOf());
    for (const layer of map.layers) {
      const owner = { layer, ...styleOf(layer) };
      const art = this.artFor(layer, this.owners.push(owner) - 1);
      for (const object of layer.type === 'object' ? layer.objects : [])
        this.owners.push({ ...owner, object });
      if (!art) continue;
      this.layers.push({ ...owner, art });
      const { box } = art;
      if (box.left > box.right) continue;
      corners.push(
        ...cornersOf(box).map(({ x, y }) => ({ x: x + owner.offset.x, y: y + owner.offset.y })),
      );
    }
    this.box = enclose(corners);
  }

  /** Whether the picture depends on where the middle of the view is. */
  get hasParallax(): boolean {
    return (
      this.map.parallax &&
      this.layers.some(
        ({ layer, parallax }) => (parallax.x !== 1 || parallax.y !== 1) && isShown(layer),
      )
    );
  }

  /** How far a layer is moved from its place when `centre` is in the middle of the view. */
  shiftOf({ offset, parallax }: LayerStyle, centre: Point | null): Point {
    if (!centre || !this.map.parallax) return offset;
    const { parallaxOrigin } = this.map;
    return {
      x: offset.x + (1 - parallax.x) * (centre.x - parallaxOrigin.x),
      y: offset.y + (1 - parallax.y) * (centre.y - parallaxOrigin.y),
    };
  }

  /** Draws every layer that shows. Leaves the easel aimed at the ground. */
  draw(easel: Easel): void {
    for (const each of this.layers) {
      if (!isShown(each.layer) || each.ink.opacity === 0) continue;
      easel.aim(this.shiftOf(each, easel.frame.centre));
      easel.use(each.ink);
      each.art.draw(easel, each.ink);
    }
    easel.aim(ORIGIN);
    if (easel.frame.grid) this.outlineCells(easel);
  }

  private artFor(layer: TiledLayer, owner: number): LayerArt | null {
    if (layer.type === 'image') return imageArt(layer, owner);
    if (layer.type === 'object') return new ObjectLayerArt(this.map, layer, owner + 1);
    const art = layer.type === 'tile' ? new TileLayerArt(this.map, layer, owner) : null;
    return art?.isEmpty ? null : art;
  }

  /** Darkens each sample whose cell is not that of the pixel above it, or of the one to its left. */
  private outlineCells(easel: Easel): void {
    const { grid } = this.map;
    const { surface, scale, frame } = easel;
    const thickness = Math.max(Math.round(frame.pixelRatio), 1) / frame.scale;
    if (grid.cellArea < LEAST_OUTLINED * thickness ** 2) return;
    const cell = { x: 0, y: 0 };
    const indexAt = (x: number, y: number) => {
      grid.locate(x, y, cell);
      return grid.indexOf(cell.x, cell.y);
    };
    easel.use(GRID_INK);
    surface.hasColor = true;
    for (let row = 0, at = 0; row < surface.height; row++) {
      const y = (row + HALF - easel.y) / scale;
      for (let column = 0; column < surface.width; column++, at++) {
        const x = (column + HALF - easel.x) / scale;
        const index = indexAt(x, y);
        if (index !== indexAt(x, y - thickness) || index !== indexAt(x - thickness, y))
          surface.put(at, 0, 255);
      }
    }
  }
}
