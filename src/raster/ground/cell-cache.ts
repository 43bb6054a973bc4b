import type { Bounds } from '../../model/grid.js';
import type { TileMap } from '../../model/tile-map.js';
import { Block, BLOCK_CELLS, BLOCK_SHIFT, BLOCK_SIDE, type FacetLight } from './block.js';
import { Lighting } from './lighting.js';
import { SHADOW_CELLS } from './sun.js';

/** How many cells away a change of height alters corners and light, shadows apart. */
export const LIGHT_REACH = 2;

const MIN_BYTES = 2 ** 20;
const BYTES_PER_PIXEL = 20;

const bytesOf = (arrays: object | null) =>
  Object.values(arrays ?? {}).reduce((sum, array) => sum + (array?.byteLength ?? 0), 0);
const blockBytes = (block: Block) => bytesOf(block) + bytesOf(block.facetLight);

/** The blocks of cells that were drawn lately. Its size follows the view's, not the map's. */
export class CellCache {
  private lighting: Lighting | null = null;
  /** For each level, its blocks in rows. */
  private readonly levels: (Block | null)[][] = [];
  /** Oldest first. */
  private readonly blocks = new Set<Block>();
  private bytes = 0;
  private limit = MIN_BYTES;

  constructor(private readonly map: TileMap) {}

  /** 1 for each terrain that is water. Only after `lightAt`. */
  get water(): Uint8Array {
    return this.lighting!.water;
  }

  /** Sets the vertical scale that light is worked out for. */
  lightAt(tilesPerMetre: number): void {
    if (this.lighting?.tilesPerMetre === tilesPerMetre) return;
    if (this.lighting) this.clear();
    this.lighting = new Lighting(this.map, tilesPerMetre);
  }

  /** The block that holds a cell, which must be on the map. */
  blockOf(level: number, x: number, y: number): Block {
    const slot = this.slotOf(level, x, y);
    return this.levels[level]?.[slot] ?? this.add(level, x & -BLOCK_SIDE, y & -BLOCK_SIDE);
  }

  cellTonesOf(block: Block): Uint8Array {
    if (block.cellTones) return block.cellTones;
    this.bytes += BLOCK_CELLS;
    return (block.cellTones = this.lighting!.lightCells(block, this.westOf(block)));
  }

  facetLightOf(block: Block): FacetLight {
    return (block.facetLight ??= this.counted(
      this.lighting!.lightFacets(block, this.westOf(block)),
    ));
  }

  /** Drops the oldest blocks until the rest suit the largest view so far. */
  trim(viewPixels: number): void {
    const limit = (this.limit = Math.max(this.limit, viewPixels * BYTES_PER_PIXEL));
    if (this.bytes <= limit) return;
    for (const block of this.blocks) {
      if (this.bytes <= limit) return;
      this.drop(block);
    }
  }

  /** Drops every block that a change to these tiles can alter. */
  forget({ minX, minY, maxX, maxY }: Bounds): void {
    this.levels.forEach((blocks, level) => {
      const first = (tile: number) => Math.max((tile >> level) - LIGHT_REACH, 0) & -BLOCK_SIDE;
      const lastX = Math.min(
        (maxX >> level) + SHADOW_CELLS + LIGHT_REACH,
        (this.map.width - 1) >> level,
      );
      const lastY = Math.min((maxY >> level) + LIGHT_REACH, (this.map.height - 1) >> level);
      for (let y = first(minY); y <= lastY; y += BLOCK_SIDE) {
        for (let x = first(minX); x <= lastX; x += BLOCK_SIDE) {
          const block = blocks[this.slotOf(level, x, y)];
          if (block) this.drop(block);
        }
      }
    });
  }

  clear(): void {
    this.lighting = null;
    this.levels.length = 0;
    this.blocks.clear();
    this.bytes = 0;
  }

  private westOf({ level, left, top }: Block): Block | null {
    return left > 0 ? this.blockOf(level, left - 1, top) : null;
  }

  private counted<Arrays extends object>(arrays: Arrays): Arrays {
    this.bytes += bytesOf(arrays);
    return arrays;
  }

  private slotOf(level: number, x: number, y: number): number {
    const columns = ((this.map.width - 1) >> (level + BLOCK_SHIFT)) + 1;
    return (y >> BLOCK_SHIFT) * columns + (x >> BLOCK_SHIFT);
  }

  private add(level: number, left: number, top: number): Block {
    const { width, height } = this.map;
    const slots = this.slotOf(level, (width - 1) >> level, (height - 1) >> level) + 1;
    const block = new Block(this.map, level, left, top);
    this.levels[level] ??= new Array<Block | null>(slots).fill(null);
    this.levels[level][this.slotOf(level, left, top)] = block;
    this.blocks.add(block);
    return this.counted(block);
  }

  private drop(block: Block): void {
    this.levels[block.level][this.slotOf(block.level, block.left, block.top)] = null;
    this.blocks.delete(block);
    this.bytes -= blockBytes(block);
  }
}
