// Each takes a square of terrains, prepares what it needs, and returns the search to be timed.
// A search gives the path's tiles.
import EasyStar from 'easystarjs';
import createGraph from 'ngraph.graph';
import { aStar, nba } from 'ngraph.path';
import { findPath, TileMap } from '../../src/core.ts';

function us({ size, terrain, costs }) {
  const map = new TileMap({ width: size, height: size, terrain });
  costs.forEach((movementCost, index) => map.palette.set(index, { movementCost }));
  return (from, to) => findPath(map, from, to).tiles;
}

function easystar({ size, terrain, costs }) {
  const finder = new EasyStar.js();
  const passable = [...costs.keys()].filter((index) => costs[index] < Infinity);
  finder.setGrid(
    Array.from({ length: size }, (_, y) => [...terrain.subarray(y * size, (y + 1) * size)]),
  );
  finder.setAcceptableTiles(passable);
  for (const index of passable) finder.setTileCost(index, costs[index]);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  return (from, to) => {
    let tiles;
    finder.findPath(from.x, from.y, to.x, to.y, (path) => (tiles = path));
    finder.calculate();
    return tiles;
  };
}

// Links have no direction, which halves the graph, so a step costs the mean of its two tiles.
const ngraph = (search) => (world) => {
  const { size, terrain, costs } = world;
  const graph = createGraph();
  const costAt = (x, y) =>
    x >= 0 && x < size && y < size ? costs[terrain[y * size + x]] : Infinity;
  const link = (x, y, toX, toY) => {
    if (costAt(x, y) + costAt(toX, toY) + costAt(x, toY) + costAt(toX, y) === Infinity) return;
    const cost = ((costAt(x, y) + costAt(toX, toY)) / 2) * Math.hypot(toX - x, toY - y);
    graph.addLink(y * size + x, toY * size + toX, cost);
  };
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      link(x, y, x + 1, y);
      for (const toX of [x - 1, x, x + 1]) link(x, y, toX, y + 1);
    }
  }
  const tileOf = ({ id }) => ({ x: id % size, y: Math.floor(id / size) });
  const finder = search(graph, {
    distance: (_, __, { data }) => data,
    heuristic(one, other) {
      const across = Math.abs((one.id % size) - (other.id % size));
      const down = Math.abs(Math.floor(one.id / size) - Math.floor(other.id / size));
      return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
    },
  });
  return (from, to) =>
    finder
      .find(from.y * size + from.x, to.y * size + to.x)
      .map(tileOf)
      .reverse();
};

export const FINDERS = {
  us,
  easystarjs: easystar,
  'ngraph.path A*': ngraph(aStar),
  'ngraph.path NBA*': ngraph(nba),
};
