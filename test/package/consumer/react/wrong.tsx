// Only compiled. Each line under `@ts-expect-error` must be refused.
import 'iso-map-elements/react';

export const uses = [
  <iso-map center="3 4" zoom="2" heightRange={[0, 100]} controls className="wide" key="a" />,
  <pattern-editor name="ground" onchange={(event) => event.type} />,
  // @ts-expect-error: no such projection
  <iso-map projection="sideways" />,
  // @ts-expect-error: not a number
  <iso-map zoom="near" />,
  // @ts-expect-error: not a TileMap
  <iso-map map={{ width: 4 }} />,
  // @ts-expect-error: no such field
  <iso-map ontile-click={({ detail }) => detail.column} />,
  // @ts-expect-error: no such attribute
  <terrain-palette zoom={2} />,
];
