import type { Bounds, Point } from '../grid.js';
import type { Plane, Side } from '../plane.js';
import { cornersOf, enclose } from '../rect.js';
import { haveSameFields } from '../same-fields.js';
import { arrange, isShown, placeOf, type LayerArt } from './layer-art.js';
import type { TiledMap } from './tiled-map.js';
import type { TiledLayer } from './types.js';

const moved = (point: Point, by: Point): Point => ({ x: point.x + by.x, y: point.y + by.y });

/** Where everything of a Tiled map is in its picture. */
export class TiledPlane implements Plane {
  readonly angles: Plane['angles'];
  readonly tileEdge: number;
  readonly background: string;
  /** From the bottom up, hidden layers too. */
  readonly layers: LayerArt[];
  private readonly drifting: TiledLayer[];

  constructor(private readonly map: TiledMap) {
    const { layout, cellArea } = map.grid;
    const isDiamond = layout.orientation === 'isometric' || layout.orientation === 'staggered';
    const squash = isDiamond ? Math.min(layout.tileHeight / layout.tileWidth, 1) : 1;
    const pitch = +((Math.asin(squash) * 180) / Math.PI).toFixed(9);
    this.angles = { projection: isDiamond ? 'isometric' : 'top-down', bearing: 0, pitch };
    this.tileEdge = Math.sqrt(cellArea / squash);
    this.background = map.backgroundColor ?? '';
    this.layers = map.layers.flatMap((layer) => arrange(layer, map) ?? []);
    this.drifting = this.layers
      .map(({ layer }) => layer)
      .filter((layer) => Object.values(placeOf(layer).parallax).some((factor) => factor !== 1));
    // Vue leaves sealed objects unwrapped, and these are read for every pixel.
    Object.seal(this);
  }

  get hasParallax(): boolean {
    return this.map.parallax && this.drifting.some(isShown);
  }

  toPixel(position: Point): Point {
    return this.map.grid.toPixel(position);
  }

  fromPixel(pixel: Point): Point {
    return this.map.grid.fromPixel(pixel);
  }

  /** How far a layer is from its place while the pixel `centre` is in the middle of the view. */
  shiftOf(layer: TiledLayer, centre: Point | null): Point {
    const { offset, parallax } = placeOf(layer);
    if (!centre || !this.map.parallax) return offset;
    const { x, y } = this.map.parallaxOrigin;
    return moved(offset, {
      x: (1 - parallax.x) * (centre.x - x),
      y: (1 - parallax.y) * (centre.y - y),
    });
  }

  hullOf(bounds: Bounds): Point[] {
    const { grid } = this.map;
    const corners = cornersOf(grid.boxOf(bounds));
    const isWhole = haveSameFields(bounds, grid.bounds);
    for (const { layer, box } of isWhole ? this.layers : []) {
      if (box.left > box.right || !isShown(layer)) continue;
      corners.push(...cornersOf(box).map((corner) => moved(corner, this.shiftOf(layer, null))));
    }
    // On whole pixels, so that a picture of the whole map has the art's own.
    const { left, top, right, bottom } = enclose(corners);
    const box = {
      left: Math.floor(left),
      top: Math.floor(top),
      right: Math.ceil(right),
      bottom: Math.ceil(bottom),
    };
    return cornersOf(box).map((corner) => grid.fromPixel(corner));
  }

  sidesOf(cell: Point): Side[] {
    const { grid } = this.map;
    const centre = grid.toPixel(cell);
    return grid.outlineOf(cell).map((from, side, corners) => {
      const to = corners[(side + 1) % corners.length];
      const across = { x: from.x + to.x - centre.x, y: from.y + to.y - centre.y };
      return { ends: [grid.fromPixel(from), grid.fromPixel(to)], beyond: grid.cellAtPixel(across) };
    });
  }

  outlineOf(hit: Point & { layerIndex?: number }, middle: Point): Point[] {
    const { grid, layers } = this.map;
    const layer = layers[hit.layerIndex ?? -1];
    const shift =
      layer && layer.type !== 'image' ? this.shiftOf(layer, grid.toPixel(middle)) : { x: 0, y: 0 };
    return grid.outlineOf(hit).map((corner) => grid.fromPixel(moved(corner, shift)));
  }
}
