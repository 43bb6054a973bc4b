// Only compiled. Each line under `@ts-expect-error` must be refused.
import 'iso-map-elements/iso-map';
import 'iso-map-elements/terrain-palette';
import type { IsoMapEventMap } from 'iso-map-elements';
import { TileMap } from 'iso-map-elements/core';

const view = document.querySelector('iso-map')!;
const onError = ({ detail }: IsoMapEventMap['error']) => detail.code.length;

view.map = new TileMap({ width: 4, height: 4 });
view.center = [1, 2];
view.addEventListener('error', onError, { once: true });
view.removeEventListener('error', onError);
view.addEventListener('progress', ({ detail }) => detail.fraction.toFixed());
view.addEventListener('load', ({ detail }) => detail.map.width);
view.addEventListener('pointerdown', (event) => event.pointerId);
view.addEventListener('an-event-of-the-page', (event) => event.type);
document.body.addEventListener('tile-click', ({ detail }) => detail.elevation);

// @ts-expect-error: no such projection
view.projection = 'sideways';
// @ts-expect-error: read only
view.camera = { ...view.camera };
// @ts-expect-error: not the built-in ErrorEvent
view.addEventListener('error', (event) => event.lineno);
// @ts-expect-error: not the built-in ProgressEvent
view.addEventListener('progress', (event) => event.loaded);
// @ts-expect-error: no such field
view.addEventListener('tile-click', ({ detail }) => detail.column);

const palette = document.createElement('terrain-palette');
palette.addEventListener('load', ({ detail }) => detail.palette.get(0));
// @ts-expect-error: only a map's `load` has one
palette.addEventListener('load', ({ detail }) => detail.map);
