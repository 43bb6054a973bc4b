import { html } from 'lit';
import type { TileHit, TileMap } from '../../components/index.js';

/** A row of named values. A missing one shows as a dash. */
export const readout = (values: Record<string, string | undefined>) => html`
  <dl class="readout">
    ${Object.entries(values).map(
      ([name, value]) => html`
        <div>
          <dt class="eyebrow">${name}</dt>
          <dd>${value ?? '–'}</dd>
        </div>
      `,
    )}
  </dl>
`;

export const faceOf = ({ face, edge }: TileHit): string => (edge ? `${edge} ${face}` : face);

/** What people want to know about the tile under the pointer. */
export const tileFacts = (map: TileMap | null | undefined, hit?: TileHit) => ({
  Tile: hit && `${hit.x}, ${hit.y}`,
  Terrain: hit && map?.palette.get(hit.terrain).name,
  Elevation: hit && `${Number(hit.elevation.toFixed(1))} m`,
  Face: hit && faceOf(hit),
});
