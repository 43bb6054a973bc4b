// What only a browser can draw: text, and images that it will not give as bytes.

import type { TiledText } from '../../model/tiled/types.js';
import type { MakeContext } from '../buffers.js';
import type { CanvasArt, Underlay } from './easel.js';
import { strengthOf } from './surface.js';

type Context = OffscreenCanvasRenderingContext2D;

const GENERIC_FONT = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui)$/;
/** How far, in its own pixels, a repeating image goes each way. */
const FAR = 1e7;

function fontOf({ italic, bold, pixelSize, fontFamily }: TiledText): string {
  const family = GENERIC_FONT.test(fontFamily)
    ? fontFamily
    : `${JSON.stringify(fontFamily)}, sans-serif`;
  return `${italic ? 'italic' : ''} ${bold ? 'bold' : ''} ${pixelSize}px ${family}`;
}

/** Breaks at spaces, and inside a word only when it has no room even alone. */
function wrap(context: Context, paragraph: string, width: number): string[] {
  const fits = (text: string) => context.measureText(text.trimEnd()).width <= width;
  const lines = [''];
  for (const word of paragraph.match(/\S+\s*|\s+/g) ?? []) {
    for (const [at, part] of (fits(word) ? [word] : [...word]).entries()) {
      const line = lines[lines.length - 1];
      if (line && !fits(line + (at ? part : word))) lines.push(part);
      else lines[lines.length - 1] += part;
    }
  }
  return lines.map((line) => line.trimEnd());
}

function drawText(context: Context, text: TiledText, width: number, height: number): void {
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  context.font = fontOf(text);
  context.fontKerning = text.kerning ? 'normal' : 'none';
  context.fillStyle = text.color;
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } =
    context.measureText('');
  const lines = text.text.split('\n').flatMap((paragraph) => {
    const broken = text.wrap ? wrap(context, paragraph, width) : [paragraph];
    return broken.map((line, at) => ({ line, isFull: at < broken.length - 1 }));
  });
  const spare = height - lines.length * (ascent + descent);
  let y = ascent + spare * { top: 0, center: 0.5, bottom: 1 }[text.verticalAlign];
  for (const { line, isFull } of lines) {
    context.wordSpacing = '0px';
    const room = width - context.measureText(line).width;
    const gaps = text.horizontalAlign === 'justify' && isFull ? line.split(' ').length - 1 : 0;
    if (gaps) context.wordSpacing = `${room / gaps}px`;
    const x = room * { left: 0, justify: 0, center: 0.5, right: 1 }[text.horizontalAlign];
    const rule = (at: number) =>
      context.fillRect(x, at, gaps ? width : width - room, Math.max(text.pixelSize / 16, 1));
    context.fillText(line, x, y);
    if (text.underline) rule(y + descent / 3);
    if (text.strikeout) rule(y - ascent / 3);
    y += ascent + descent;
  }
}

function drawImage(
  context: Context,
  { piece, repeatX, repeatY }: Extract<CanvasArt, { piece: unknown }>,
): void {
  const { part, flip, width, height } = piece;
  const drawable = part.image?.drawable;
  if (!drawable) return;
  if (repeatX || repeatY) {
    context.fillStyle = context.createPattern(drawable, 'repeat')!;
    context.fillRect(
      repeatX ? -FAR : 0,
      repeatY ? -FAR : 0,
      repeatX ? 2 * FAR : width,
      repeatY ? 2 * FAR : height,
    );
    return;
  }
  if (flip.horizontal) context.transform(-1, 0, 0, 1, width, 0);
  if (flip.vertical) context.transform(1, 0, 0, -1, 0, height);
  if (flip.diagonal) context.transform(0, 1, 1, 0, 0, 0);
  context.drawImage(
    drawable,
    part.x,
    part.y,
    part.width,
    part.height,
    0,
    0,
    part.width,
    part.height,
  );
}

/** Moves an upright rectangle's edges to whole pixels, so that tiles which meet leave no seam. */
function snap(context: Context, width: number, height: number): void {
  const { a, b, c, d, e, f } = context.getTransform();
  if (b || c) return;
  const [left, top, right, bottom] = [e, f, e + a * width, f + d * height].map(Math.round);
  context.setTransform((right - left) / width, 0, 0, (bottom - top) / height, left, top);
}

let scratch: [whole: Context, part: Context] | undefined;

/** Draws the underlays in order, beneath what `context` already shows. */
export function drawUnderlays(
  context: Context,
  underlays: Underlay[],
  makeContext: MakeContext,
): void {
  const [whole, part] = (scratch ??= [makeContext(), makeContext()]);
  const { width, height } = context.canvas;
  whole.clearRect(0, 0, width, height);
  for (const underlay of underlays) {
    if ('pixels' in underlay) {
      const bytes = new Uint8ClampedArray(underlay.pixels.buffer as ArrayBuffer);
      part.putImageData(new ImageData(bytes, width, height), 0, 0);
      whole.drawImage(part.canvas, 0, 0);
      continue;
    }
    const { matrix, ink } = underlay;
    whole.save();
    whole.setTransform(...matrix);
    whole.globalAlpha = strengthOf(ink);
    if (ink.mode !== 'normal')
      whole.globalCompositeOperation = ink.mode === 'add' ? 'lighter' : ink.mode;
    whole.imageSmoothingEnabled = Math.hypot(matrix[0], matrix[1]) < 1;
    if ('text' in underlay) drawText(whole, underlay.text, underlay.width, underlay.height);
    else {
      if (!underlay.repeatX && !underlay.repeatY)
        snap(whole, underlay.piece.width, underlay.piece.height);
      drawImage(whole, underlay);
    }
    whole.restore();
  }
  context.globalCompositeOperation = 'destination-over';
  context.drawImage(whole.canvas, 0, 0);
}
