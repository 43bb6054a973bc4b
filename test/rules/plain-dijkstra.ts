// The rules of movement, written the slow and obvious way from the map's public state.

export const nameOf = ({ x, y, bridge }) => `${x},${y},${bridge ?? ''}`;

const SIDES = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const between = (value, one, other) => value > Math.min(one, other) && value < Math.max(one, other);
const isOn = ({ from, to }, { x, y }) =>
  (from.x === to.x && x === to.x && between(y, from.y, to.y)) ||
  (from.y === to.y && y === to.y && between(x, from.x, to.x));

/** Gives the steps from a tile as `[tile, cost]`. */
export function plainSteps(map, { diagonals = true, climb = 0, size = 1.7, keys = [] }) {
  const bridges = [...map.bridges];
  const ground = ({ x, y }) => map.elevationAt(x, y);

  function cost(tile) {
    const deck = map.bridges.get(tile.bridge);
    const feet = deck ? deck.z : ground(tile);
    const isCramped = (over) => over.z - feet > climb && over.z - over.thickness - feet < size;
    if (Number.isNaN(feet) || ground(tile) - feet > climb) return Infinity;
    if (bridges.some((over) => isOn(over, tile) && isCramped(over))) return Infinity;
    return (deck ?? map.palette.get(map.terrainAt(tile.x, tile.y))).movementCost;
  }

  function passes(from, to, deck) {
    const edge = Object.keys(SIDES).find(
      (e) => `${SIDES[e]}` === `${[to.x - from.x, to.y - from.y]}`,
    );
    const barrier = map.barrierAt({ x: from.x, y: from.y, edge });
    if (!barrier || barrier.closure === 'open' || barrier.damage >= barrier.strength) return true;
    if (barrier.closure !== 'barred' && keys.includes(barrier.key)) return true;
    if (!deck) return barrier.height <= climb;
    const side = Object.keys(SIDES).indexOf(edge);
    const [near, far] = [map.cornersAt(from.x, from.y), map.cornersAt(to.x, to.y)];
    const highest = (...heights) => Math.max(...heights.filter(Number.isFinite));
    const ends = [
      highest(near[side], far[(side + 3) % 4]),
      highest(near[(side + 1) % 4], far[(side + 2) % 4]),
    ];
    return (ends[0] + ends[1]) / 2 - deck.z + barrier.height <= climb;
  }

  const canWalk = (from, to) =>
    cost(to) < Infinity &&
    Math.abs(ground(from) - ground(to)) <= Math.max(climb, map.cliffHeight) &&
    passes(from, to);

  return (from) => {
    const steps = [];
    for (const [dx, dy] of Object.values(SIDES)) {
      const to = { x: from.x + dx, y: from.y + dy };
      for (const deck of bridges) {
        const isEnd = (tile) => [deck.from, deck.to].map(nameOf).includes(nameOf(tile));
        const next = isOn(deck, to) ? { ...to, bridge: deck.id } : to;
        const isLinked =
          from.bridge === deck.id ? isOn(deck, to) || isEnd(to) : isEnd(from) && isOn(deck, to);
        if (isLinked && passes(from, to, deck)) steps.push([next, cost(next)]);
      }
      if (from.bridge || !canWalk(from, to)) continue;
      steps.push([to, cost(to)]);
      const [other, corner] = [
        { x: from.x - dy, y: from.y + dx },
        { x: to.x - dy, y: to.y + dx },
      ];
      if (diagonals && canWalk(from, other) && canWalk(other, corner) && canWalk(to, corner)) {
        steps.push([corner, cost(corner) * Math.SQRT2]);
      }
    }
    return steps.filter(([, price]) => price < Infinity);
  };
}

/** Every tile that can be reached, by its name, with its cost. */
export function plainDijkstra(start, stepsFrom) {
  const done = new Map();
  const waiting = [{ ...start, cost: 0 }];
  while (waiting.length > 0) {
    const tile = waiting.sort((a, b) => b.cost - a.cost).pop();
    if (done.has(nameOf(tile))) continue;
    done.set(nameOf(tile), tile);
    for (const [next, cost] of stepsFrom(tile)) {
      if (!done.has(nameOf(next))) waiting.push({ ...next, cost: tile.cost + cost });
    }
  }
  return done;
}
