// A second opinion on what is at a point of the screen. It builds every triangle from the surface's
// definition and shoots a ray at all of them, sharing no code with the engine.

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** The heights of a tile's corners, by flooding across gentle edges round each. */
export function oracleCorners({ width, height, elevation, cliffHeight, exact }, x, y) {
  const at = (x, y) =>
    x < 0 || y < 0 || x >= width || y >= height ? NaN : elevation[y * width + x];
  if (Number.isNaN(at(x, y))) return null;
  return (
    exact.get(y * width + x) ??
    CORNERS.map(([dx, dy]) => {
      const round = [
        [x, y],
        [x + dx, y],
        [x, y + dy],
        [x + dx, y + dy],
      ];
      const linked = new Set([round[0]]);
      for (const [ax, ay] of linked) {
        for (const other of round) {
          const touches = Math.abs(other[0] - ax) + Math.abs(other[1] - ay) === 1;
          if (touches && Math.abs(at(ax, ay) - at(...other)) <= cliffHeight) linked.add(other);
        }
      }
      return [...linked].reduce((sum, tile) => sum + at(...tile), 0) / linked.size;
    })
  );
}

/** Every triangle of the land, in tiles and metres. */
function triangles(land) {
  const { width, height, elevation, tileSize } = land;
  const lowest = Math.min(...elevation.filter((z) => !Number.isNaN(z)));
  const rimBottom =
    lowest - (Math.max(0.35, Math.max(width, height) / 80) * tileSize) / land.exaggeration;
  const found = [];
  for (let index = 0; index < width * height; index++) {
    const [x, y] = [index % width, Math.floor(index / width)];
    const own = oracleCorners(land, x, y);
    if (!own) continue;
    const corners = CORNERS.map(([dx, dy], i) => [x + dx / 2, y + dy / 2, own[i]]);
    for (let side = 0; side < 4; side++) {
      const [a, b] = [corners[side], corners[(side + 1) % 4]];
      found.push({ x, y, face: 'top', points: [[x, y, elevation[index]], a, b] });
      const beside = oracleCorners(land, a[0] + b[0] - x, a[1] + b[1] - y);
      const [footA, footB] = beside
        ? [beside[(side + 3) % 4], beside[(side + 2) % 4]]
        : [rimBottom, rimBottom];
      const [riseA, riseB] = [a[2] - footA, b[2] - footB];
      const [lowA, lowB] = [
        [a[0], a[1], footA],
        [b[0], b[1], footB],
      ];
      const wall = (...points) => found.push({ x, y, face: 'cliff', points });
      // Where the two edges cross, only the part on which this tile is higher is its wall.
      const crossing = a.map((value, i) => value + ((b[i] - value) * riseA) / (riseA - riseB));
      if (riseA >= 0 && riseB >= 0) {
        wall(a, b, lowB);
        wall(a, lowB, lowA);
      } else if (riseA > 0) wall(a, crossing, lowA);
      else if (riseB > 0) wall(b, crossing, lowB);
    }
  }
  return found;
}

const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** How far along a ray it meets a triangle, by Moller and Trumbore's method, or NaN. */
function meet(origin, direction, [a, b, c]) {
  const [ab, ac, fromA] = [minus(b, a), minus(c, a), minus(origin, a)];
  const p = cross(direction, ac);
  const q = cross(fromA, ab);
  const determinant = dot(ab, p);
  const u = dot(fromA, p) / determinant;
  const v = dot(direction, q) / determinant;
  return Math.abs(determinant) > 1e-9 && u >= 0 && v >= 0 && u + v <= 1
    ? dot(ac, q) / determinant
    : NaN;
}

/** Gives the function from a screen point to the tile, face and position there. The camera is on a tile's centre. */
export function makeOracle(land, { width, height, projection, camera, exaggeration = 1 }) {
  const all = [...triangles({ ...land, exaggeration }), ...(land.structures ?? [])];
  const radians = Math.PI / 180;
  const isTopDown = projection === 'top-down';
  const heading = (camera.bearing - (isTopDown ? 0 : 45)) * radians;
  const pitch = camera.pitch * radians;
  const pixels = 32 * Math.SQRT2 * camera.zoom;
  const eye =
    projection === 'perspective'
      ? (0.8 * Math.hypot(width, height)) / pixels / Math.cos(pitch)
      : Infinity;
  const middleZ = land.elevation[camera.y * land.width + camera.x];
  const toWorld = (u, t, up) => [
    camera.x + u * Math.cos(heading) + t * Math.sin(heading),
    camera.y + u * Math.sin(heading) - t * Math.cos(heading),
    middleZ + (up * land.tileSize) / exaggeration,
  ];

  return (screenX, screenY) => {
    const [sx, sy] = [(screenX - width / 2) / pixels, (height / 2 - screenY) / pixels];
    const along = (t) => {
      const w = 1 + t / eye;
      return isTopDown
        ? toWorld(sx, sy, -t)
        : toWorld(sx * w, t, (sy * w - t * Math.sin(pitch)) / Math.cos(pitch));
    };
    const origin = along(0);
    const direction = minus(along(1), origin);
    let nearest = null;
    for (const triangle of all) {
      const t = meet(origin, direction, triangle.points);
      if (t > -eye && !(nearest?.t <= t)) nearest = { ...triangle, t, point: along(t) };
    }
    return nearest;
  };
}

export const nameOf = (hit) => (hit ? `${hit.x},${hit.y} ${hit.face}` : 'nothing');

/** Whether the oracle gives another answer anywhere within a pixel. */
export function isNearBorder(oracle, x, y) {
  const here = nameOf(oracle(x, y));
  for (const radius of [0.99, 0.75, 0.5, 0.25]) {
    for (let angle = 0; angle < 6.28; angle += 0.13) {
      if (nameOf(oracle(x + radius * Math.cos(angle), y + radius * Math.sin(angle))) !== here)
        return true;
    }
  }
  return false;
}
