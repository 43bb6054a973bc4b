import type { Cells } from '../../model/tiled/cells.js';
import type { TiledMap } from '../../model/tiled/tiled-map.js';
import type { Footing } from '../footing.js';
import { checkCost, ownCosts, type Abilities, type Mover } from '../mover.js';
import {
  blockedCells,
  checkName,
  isInLayer,
  isSameName,
  isWhole,
  propertyOf,
  sourcesOf,
  tilesOf,
  type CellTest,
} from './sources.js';

/** Costs from a Tiled map's layers and properties. The topmost tile that has a cost decides. */
export class TiledFooting implements Footing {
  /** From the top down, each with a cost for every kind of cell, or 0 where it has none. */
  private readonly layers: { cells: Cells; costs: number[] }[];
  private readonly isBlocked: CellTest | null;
  private readonly usual: number;
  /** Whether tiles make the ground, so that a cell with none is a hole. */
  private readonly hasFloor: boolean;

  constructor(
    private readonly map: TiledMap,
    mode: Abilities['mode'],
    mover: Mover,
  ) {
    const { costFrom } = mover;
    const own = ownCosts(mover);
    const tileLayers = map.layers.filter((layer) => layer.type === 'tile').reverse();
    const isUsed = new Set<string>();
    this.layers = tileLayers.map((layer) => {
      const ofLayer = own.find(([name]) => isInLayer(layer, name));
      if (ofLayer) isUsed.add(ofLayer[0]);
      const costs = tilesOf(map, layer).map((tile) => {
        const ofClass = own.find(([name]) => isSameName(tile?.class ?? '', name));
        if (ofClass) isUsed.add(ofClass[0]);
        const stated = costFrom && mode === 'walk' ? propertyOf(tile, layer, costFrom) : undefined;
        const given = stated === undefined ? 0 : checkCost(`${costFrom} in ${layer.name}`, +stated);
        return (ofClass ?? ofLayer)?.[1] ?? given;
      });
      return { cells: layer.cells, costs: [0, ...costs] };
    });
    for (const [name] of own) if (!isUsed.has(name)) checkName(map, name, 'layer');
    if (costFrom !== undefined) checkName(map, costFrom, 'property');
    this.isBlocked = blockedCells(map, mover);
    this.usual = mode === 'swim' ? Infinity : 1;
    this.hasFloor =
      map.layers.every(({ type }) => type !== 'image') &&
      tileLayers.some((layer) => !sourcesOf(mover).some((source) => isWhole(map, layer, source)));
  }

  costAt(x: number, y: number): number {
    if (this.map.grid.indexOf(x, y) < 0 || this.isBlocked?.(x, y)) return Infinity;
    for (const { cells, costs } of this.layers) {
      const cost = costs[cells.kindAt(x, y)];
      if (cost) return cost;
    }
    return this.isHole(x, y) ? Infinity : this.usual;
  }

  isHole(x: number, y: number): boolean {
    return this.hasFloor && this.layers.every(({ cells }) => cells.kindAt(x, y) === 0);
  }

  cheapest(): number {
    const all = this.layers.flatMap(({ costs }) => costs);
    return all.reduce((least, cost) => Math.min(least, cost || Infinity), this.usual);
  }
}
