import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { TiledMap, type TileHit, type TileMap } from '../../components/index.js';
import { readout } from './readout.js';

export const tiledPanelStyles = css`
  .switches {
    max-height: 5.5rem;
    overflow: auto;
    column-gap: 1rem;
  }
  .switches label {
    gap: 0.125rem;
  }
  .notes .readout > :last-child {
    grid-column: span 2;
  }
`;

/** What a hit says about a Tiled map. */
export function hitInspector(hit?: TileHit) {
  const properties = Object.entries(hit?.properties ?? {}).map(
    ([name, value]) => `${name}: ${JSON.stringify(value)}`,
  );
  return readout({
    Tile: hit && `${hit.x}, ${hit.y}`,
    Layer: hit?.layer,
    GID: hit?.gid?.toString(),
    Class: [hit?.class, hit?.object?.name].filter(Boolean).join(' ') || undefined,
    Properties: properties.join(', ') || undefined,
  });
}

/** A checkbox for each layer, and one for the outlines of shapes. */
export function layerSwitches(map: TileMap | null) {
  if (!(map instanceof TiledMap)) return nothing;
  const checkbox = (label: string, isOn: boolean, set: (isOn: boolean) => void) => html`
    <label>
      <input
        type="checkbox"
        .checked=${live(isOn)}
        @change=${({ target }: Event) => set((target as HTMLInputElement).checked)}
      />
      ${label}
    </label>
  `;
  return html`
    <div class="toolbar switches" role="group" aria-label="Layers">
      ${map.layers.map((layer) => checkbox(layer.name || 'Unnamed', layer.visible, (isOn) => (layer.visible = isOn)))}
      ${checkbox('Outline shapes', map.showShapes, (isOn) => (map.showShapes = isOn))}
    </div>
  `;
}
