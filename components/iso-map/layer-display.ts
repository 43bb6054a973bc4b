import { nothing } from 'lit';
import { BarMap } from '../../src/model/bar-map.js';
import type { DataLayer } from '../../src/model/data-layers.js';
import type { TileMap } from '../../src/model/tile-map.js';
import type { IsoMap } from './iso-map.js';
import { renderLegend } from './legend.js';

/** The layer with a name, which may be typed in another case or with spaces round it. */
function findLayer(map: TileMap | null, name: string | null): DataLayer | undefined {
  if (!map || !name) return undefined;
  const plain = (text: string) => String(text).trim().toLowerCase();
  return map.data.get(name) ?? [...map.data].find((layer) => plain(layer.name) === plain(name));
}

/** Shows the layers that `color-by` and `height-by` name, whenever the map has them. */
export class LayerDisplay {
  legend: unknown = nothing;
  private map: TileMap | null = null;
  private unsubscribe?: () => void;
  private bars?: BarMap;
  private warned = '';

  /** `onChange` is called when `legend` is another. */
  constructor(
    private readonly host: IsoMap,
    private readonly onChange: () => void,
  ) {}

  /** Catches up with the element and its map. */
  refresh(): void {
    const { host } = this;
    const { stage } = host.engine;
    // A map that outlives the element must not keep it alive.
    const map = host.isConnected ? host.map : null;
    const isNewMap = map !== this.map;
    if (isNewMap) {
      this.unsubscribe?.();
      this.unsubscribe = map?.subscribe(({ type }) => {
        if (type === 'layer' || type === 'scale') this.refresh();
      });
      this.map = map;
    }
    const colors = findLayer(map, host.colorBy);
    const heights = map?.plane ? undefined : findLayer(map, host.heightBy);
    const [colorBy, heightBy] = [colors?.name, heights?.name];
    if (isNewMap || this.bars?.layerName !== heightBy) {
      this.bars?.stop();
      this.bars = heightBy ? new BarMap(map!, heightBy) : undefined;
      stage.map = this.bars ?? host.map;
    }
    const shown = stage.overlays.values;
    if (colorBy !== shown.colorBy || heightBy !== shown.heightBy) {
      stage.overlays.set({ colorBy, heightBy });
    }
    this.legend = renderLegend(colors, heights);
    this.onChange();
  }

  /** Says in the console why a layer that is asked for does not show. */
  warn(): void {
    const { map, host } = this;
    // A map with no layers yet is probably waiting for them.
    if (!map?.data.size) return;
    const missing = [host.colorBy, host.heightBy].find((name) => name && !findLayer(map, name));
    const names = Array.from(map.data, ({ name }) => name).join(', ');
    let problem = missing ? `The map has no data layer "${missing}". It has: ${names}.` : '';
    if (map.plane && host.heightBy) problem ||= 'A Tiled map is flat art, so it cannot have bars.';
    if (problem && problem !== this.warned) console.warn(`<${host.localName}>: ${problem}`);
    this.warned = problem;
  }
}
