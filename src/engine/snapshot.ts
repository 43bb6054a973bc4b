import { fit, landHull } from '../camera/fit.js';
import type { View } from '../camera/view.js';
import { writePicture } from '../formats/encode-png.js';
import { runSliced, type WorkOptions } from '../model/slices.js';
import type { TileMap } from '../model/tile-map.js';
import { Rasteriser } from '../raster/rasteriser.js';
import { drawPicture, type CanvasHelp, type Picture } from '../raster/render.js';
import { makeContext } from './chunk.js';
import type { Stage } from './stage.js';

/** With no scale given, a picture of the whole map is reduced until no side is longer than this. */
const LONGEST_SIDE = 4096;

function wholeMap(view: View, map: TileMap, longestSide: number): View {
  const fitted = fit(view, map, map.grid.bounds, 0);
  const { left, top, right, bottom } = fitted.enclose(landHull(fitted, map, map.grid.bounds));
  const wanted = view.convergence ? 1 : view.settings.zoom / fitted.settings.zoom;
  const scale = Math.min(wanted, longestSide / Math.max(right - left, bottom - top));
  const width = Math.max(Math.ceil((right - left) * scale - 1e-6), 1);
  const height = Math.max(Math.ceil((bottom - top) * scale - 1e-6), 1);
  if (view.convergence) return fit(view.with({ width, height }), map, map.grid.bounds, 0);
  return fitted.with({ width, height, zoom: fitted.settings.zoom * scale, ignoresParallax: true });
}

/** A browser that resists fingerprinting exports new junk each time. */
async function canExportCanvas(): Promise<boolean> {
  const exportBlank = async () => (await makeContext().canvas.convertToBlob()).text();
  const [one, other] = await Promise.all([exportBlank(), exportBlank()]);
  return one === other;
}

/** Adds what only a canvas can draw, and lets that canvas make the file. */
function exportCanvas({ width, height, data }: Picture, { chunks }: CanvasHelp): Promise<Blob> {
  const whole = new OffscreenCanvas(width, height).getContext('2d')!;
  whole.putImageData(new ImageData(data, width), 0, 0);
  whole.globalCompositeOperation = 'destination-over';
  const part = makeContext();
  for (const { left, top, underlay } of chunks) {
    part.reset();
    underlay!(part);
    whole.drawImage(part.canvas, left, top);
  }
  return whole.canvas.convertToBlob();
}

/** A PNG of the view or of the whole map. It is drawn afresh, and meets a canvas only if it has text or the like. */
export async function snapshot(
  stage: Stage,
  area: 'view' | 'map',
  scale?: number,
  work?: WorkOptions,
): Promise<Blob> {
  const { map, viewport } = stage;
  if (!map) throw new Error('There is no map to make a picture of.');
  if (!stage.view.settings.width)
    throw new Error('The element has no size: it has never been shown.');
  const view = stage.view.magnified(scale ?? viewport.ratio);
  const rasteriser = new Rasteriser(map, stage.appearance, stage.overlays);
  const shown = area === 'map' ? wholeMap(view, map, scale ? Infinity : LONGEST_SIDE) : view;
  const draw = (canvas?: CanvasHelp) => runSliced(drawPicture(rasteriser, shown, canvas), work);
  const canvas: CanvasHelp = { makeContext, chunks: [] };
  let picture = await draw(canvas);
  if (canvas.chunks.length > 0) {
    if (await canExportCanvas()) return exportCanvas(picture, canvas);
    picture = await draw();
  }
  const parts = await runSliced(writePicture(picture), { signal: work?.signal });
  return new Blob(parts, { type: 'image/png' });
}
