import type { Barrier } from '../../model/barrier.js';
import { KEPT_EDGES, type TileEdge } from '../../model/barriers.js';
import type { Bridge } from '../../model/bridge.js';
import type { Bounds, Edge, Point } from '../../model/grid.js';
import type { TileMap } from '../../model/tile-map.js';
import type { Item } from '../buffers.js';
import { BarrierPiece } from './barrier-piece.js';
import { bridgeItems, BridgePiece } from './bridge-piece.js';
import { EdgeItems } from './edge-items.js';
import type { Piece } from './piece.js';
import type { PieceSource } from './piece-tree.js';

interface Visitor {
  barrier(barrier: Barrier, place: TileEdge): void;
  deck(bridge: Bridge, tile: Point): void;
}

/** Reads a map's barriers and bridges as pieces. A ramp goes with the length of deck next to it. */
export class MapPieces implements PieceSource {
  private readonly edges: Edge[];
  private readonly edgeItems: EdgeItems;
  private readonly items = new WeakMap<Bridge, Item[]>();

  constructor(private readonly map: TileMap) {
    this.edges = KEPT_EDGES.filter((edge) => map.grid.edges.includes(edge));
    this.edgeItems = new EdgeItems(map);
  }

  rangeIn(tiles: Bounds): { low: number; high: number } {
    let tallest = -Infinity;
    const range = { low: Infinity, high: -Infinity };
    this.visit(tiles, {
      barrier: ({ height }) => (tallest = Math.max(tallest, height)),
      deck: ({ z, thickness }) => {
        tallest = Math.max(tallest, 0);
        range.low = Math.min(range.low, z - thickness);
        range.high = Math.max(range.high, z);
      },
    });
    if (tallest < 0) return range;
    const { low, high } = this.groundIn(tiles);
    return { low: Math.min(range.low, low), high: Math.max(range.high, high + tallest) };
  }

  piecesIn(tiles: Bounds): Piece[] {
    const pieces: Piece[] = [];
    this.visit(tiles, {
      barrier: (barrier, place) => pieces.push(this.barrierPiece(barrier, place)),
      deck: (bridge, tile) => {
        const isNext = ({ x, y }: Point) => Math.abs(x - tile.x) + Math.abs(y - tile.y) === 1;
        const ramps = [bridge.from, bridge.to].filter(isNext);
        for (const each of [tile, ...ramps]) pieces.push(this.bridgePiece(bridge, each));
      },
    });
    return pieces.filter(({ base }) => !Number.isNaN(base));
  }

  /** `place` must be named as it is kept. */
  barrierPiece(barrier: Barrier, place: TileEdge): Piece {
    return new BarrierPiece(this.map, place, barrier, this.edgeItems.at(place));
  }

  bridgePiece(bridge: Bridge, tile: Point): Piece {
    const { map, items } = this;
    if (!items.has(bridge)) items.set(bridge, bridgeItems(map, bridge));
    return new BridgePiece(map, tile, bridge, items.get(bridge)!);
  }

  private groundIn({ minX, minY, maxX, maxY }: Bounds): { low: number; high: number } {
    const { map } = this;
    if (map.elevation.length === 0) return { low: 0, high: 0 };
    return map.pyramid.rangeIn({ minX: minX - 1, minY: minY - 1, maxX: maxX + 1, maxY: maxY + 1 });
  }

  private visit({ minX, minY, maxX, maxY }: Bounds, visitor: Visitor): void {
    const { barriers, bridges } = this.map;
    for (let y = minY; y <= maxY; y++) {
      for (let x = minX; x <= maxX; x++) {
        for (const edge of this.edges) {
          const barrier = barriers.before(x, y, edge);
          if (barrier) visitor.barrier(barrier, { x, y, edge });
        }
        for (const bridge of bridges.over(x, y)) visitor.deck(bridge, { x, y });
      }
    }
  }
}
