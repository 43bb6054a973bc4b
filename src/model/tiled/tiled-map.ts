import type { Point } from '../grid.js';
import { TileMap } from '../tile-map.js';
import { flipOf, GID_MASK, type Flip } from './gid.js';
import type { TiledGrid } from './grid.js';
import { TiledPlane } from './tiled-plane.js';
import type {
  Described,
  Properties,
  TiledLayer,
  TiledObject,
  TiledTile,
  Tileset,
} from './types.js';

/** Something that can be turned on and off: a setting, or the layer at this place in `layers`. */
export type TiledSwitch = 'showShapes' | 'parallax' | number;

/** A layer, its name, its path such as `Town/Roofs`, or its ID. */
export type LayerRef = TiledLayer | string | number;

/** A tile as it is placed in one cell. */
export interface PlacedTile {
  layer: TiledLayer;
  gid: number;
  flip: Flip;
  class: string;
  properties: Properties;
}

/** An object is found when it matches every field that is given. */
export interface ObjectQuery extends Partial<
  Pick<TiledObject, 'id' | 'shape' | 'gid' | keyof Described>
> {
  /** A group stands for all the layers in it. */
  layer?: LayerRef;
}

export interface TiledMapData extends Omit<Described, 'name'> {
  grid: TiledGrid;
  /** The top-level layers. */
  layers: TiledLayer[];
  /** In order of `firstGid`. */
  tilesets: Tileset[];
  infinite: boolean;
  backgroundColor: string | null;
  parallaxOrigin: Point;
}

const flatten = (layers: readonly TiledLayer[]): TiledLayer[] =>
  layers.flatMap((layer) => (layer.type === 'group' ? [layer, ...flatten(layer.layers)] : layer));

const pathOf = ({ parent, name }: TiledLayer): string =>
  parent ? `${pathOf(parent)}/${name}` : name;

/** The tile that a gid names, whatever its flags. */
export function findTile(tilesets: readonly Tileset[], value: number): TiledTile | undefined {
  const gid = value & GID_MASK;
  const tileset = tilesets.findLast(({ firstGid }) => firstGid <= gid);
  return tileset?.tile(gid - tileset.firstGid);
}

function refuseEdit(): never {
  throw new TypeError('A Tiled map is flat art: it has no terrain or heights to change.');
}

/** A map made in Tiled: flat ground at height 0, under layers of art. */
export class TiledMap extends TileMap {
  declare readonly grid: TiledGrid;
  /** @internal */
  declare readonly plane: TiledPlane;
  /** Every layer from the bottom up. A group comes just before the layers in it. */
  readonly layers: readonly TiledLayer[];
  readonly tilesets: readonly Tileset[];
  readonly class: string;
  readonly properties: Properties;
  readonly infinite: boolean;
  /** `#rrggbbaa`, or null. */
  readonly backgroundColor: string | null;
  readonly parallaxOrigin: Point;

  private readonly switches = new Map<TiledSwitch, boolean>([
    ['showShapes', false],
    ['parallax', true],
  ]);

  constructor(data: TiledMapData, tileSize?: number) {
    super({ width: data.grid.width, height: data.grid.height, tileSize }, data.grid);
    this.layers = flatten(data.layers);
    this.tilesets = data.tilesets;
    this.class = data.class;
    this.properties = data.properties;
    this.infinite = data.infinite;
    this.backgroundColor = data.backgroundColor;
    this.parallaxOrigin = data.parallaxOrigin;
    this.layers.forEach((layer, place) => {
      this.switches.set(place, layer.visible);
      Object.defineProperty(layer, 'visible', {
        get: () => this.switches.get(place),
        set: (isOn: boolean) => this.setSwitch(place, isOn),
      });
    });
    this.plane = new TiledPlane(this);
  }

  /** Whether rectangles, polygons, points and other shapes are outlined. Default false. */
  get showShapes(): boolean {
    return this.switches.get('showShapes')!;
  }

  set showShapes(isOn: boolean) {
    this.setSwitch('showShapes', isOn);
  }

  /** Whether layers move at their own rates as the view pans. Default true. */
  get parallax(): boolean {
    return this.switches.get('parallax')!;
  }

  set parallax(isOn: boolean) {
    this.setSwitch('parallax', isOn);
  }

  /** What `showShapes`, `parallax` and a layer's `visible` call. */
  setSwitch(key: TiledSwitch, isOn: boolean): void {
    if (this.switches.get(key) !== !isOn) return;
    this.switches.set(key, !!isOn);
    this.listeners.notify({ type: 'switch', key, from: !isOn, to: !!isOn });
  }

  /** The first layer that matches. Throws when there is none. */
  layer(wanted: LayerRef): TiledLayer {
    const found =
      this.layers.find(
        (layer) => layer === wanted || layer.id === wanted || pathOf(layer) === wanted,
      ) ?? this.layers.find((layer) => layer.name === wanted);
    if (found) return found;
    const names = this.layers.map(pathOf).join(', ');
    throw new RangeError(`The map has no layer "${wanted}". It has: ${names}.`);
  }

  /** The tile that a gid names, whatever its flags. */
  tile(gid: number): TiledTile | undefined {
    return findTile(this.tilesets, gid);
  }

  /** The tile in one layer's cell, or null. */
  tileAt(x: number, y: number, wanted: LayerRef): PlacedTile | null {
    const layer = this.layer(wanted);
    if (layer.type !== 'tile' || this.grid.indexOf(x, y) < 0) return null;
    const value = layer.cells.kinds[layer.cells.kindAt(x, y)];
    if (!(value & GID_MASK)) return null;
    const tile = this.tile(value);
    const flip = flipOf(value, this.grid.layout.orientation === 'hexagonal');
    const properties = tile?.properties ?? {};
    return { layer, gid: value & GID_MASK, flip, class: tile?.class ?? '', properties };
  }

  /** The tiles in a cell from the bottom up, those of hidden layers too. */
  tilesAt(x: number, y: number): PlacedTile[] {
    return this.layers.flatMap((layer) => this.tileAt(x, y, layer) ?? []);
  }

  /** The objects that match, in the order of the file. With no query, all of them. */
  findObjects({ layer, properties = {}, ...fields }: ObjectQuery = {}): TiledObject[] {
    const has = (own: object, wanted: object) =>
      Object.entries(wanted).every(([key, value]): boolean => {
        const found = own[key as keyof object];
        if (typeof value === 'object') return found !== undefined && has(found, value);
        return value === undefined || found === value;
      });
    return (layer === undefined ? this.layers : flatten([this.layer(layer)]))
      .flatMap((each) => (each.type === 'object' ? each.objects : []))
      .filter((object) => has(object, fields) && has(object.properties, properties));
  }

  override get floor(): number {
    return 0;
  }

  override terrainAt(x: number, y: number): number {
    return super.terrainAt(x, y) ?? 0;
  }

  override elevationAt(x: number, y: number): number {
    return this.grid.indexOf(x, y) < 0 ? NaN : 0;
  }

  override setTerrain(): void {
    refuseEdit();
  }

  override setElevation(): void {
    refuseEdit();
  }

  override setCorners(): void {
    refuseEdit();
  }
}
