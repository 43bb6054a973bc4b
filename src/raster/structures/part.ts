import type { Material } from './material.js';

// A structure is a few boxes in its own frame, measured in tile edges:
//
//   up
//   |   across (south, or east)       `along` runs from 0 to 1 over one tile, eastwards or southwards.
//   |  /                              `up` is measured from the structure's base, which may slope.
//   | /
//   +------- along

export type Span = readonly [from: number, to: number];

/** One box. Its top and its bottom may slope along it, so each has a height at either end. */
export interface Part {
  readonly along: Span;
  readonly across: Span;
  readonly bottom: Span;
  readonly top: Span;
  readonly material: Material;
  /** - `slim` has smoothed edges, or it would flicker when it is thinner than a pixel.
   * - `overhead` is left out from straight above, as on a floor plan.
   * - `sheer` only tints what is behind it, and is never hit. */
  readonly kind: 'solid' | 'slim' | 'overhead' | 'sheer';
}

export const WHOLE: Span = [0, 1];

export const around = (middle: number, half: number): Span => [middle - half, middle + half];

/** A level box. A number for `across` is half the thickness of one that is centred. */
export function box(
  material: Material,
  along: Span,
  across: Span | number,
  [bottom, top]: Span,
  kind: Part['kind'] = 'solid',
): Part {
  return {
    along,
    across: typeof across === 'number' ? around(0, across) : across,
    bottom: [bottom, bottom],
    top: [top, top],
    material,
    kind,
  };
}

export const rod = (material: Material, along: Span, across: Span | number, up: Span): Part =>
  box(material, along, across, up, 'slim');

/** The two halves of a box whose top rises to a point in the middle. */
export function pointed(part: Part, rise: number): Part[] {
  const [from, to] = part.along;
  const [peak] = part.top;
  return [
    { ...part, along: [from, (from + to) / 2], top: [peak - rise, peak] },
    { ...part, along: [(from + to) / 2, to], top: [peak, peak - rise] },
  ];
}

/** What `make` gives for the middle of each of `count` equal shares of 0 to 1. */
export const spread = (count: number, make: (at: number, index: number) => Part | Part[]): Part[] =>
  Array.from({ length: count }, (_, index) => make((index + 0.5) / count, index)).flat();

/** What is left of some parts under a height. */
export const cutDown = (parts: readonly Part[], height: number): Part[] =>
  parts
    .filter(({ bottom }) => Math.max(...bottom) < height)
    .map((part) => ({
      ...part,
      top: [Math.min(part.top[0], height), Math.min(part.top[1], height)],
    }));

/** In the order of drawing: what is blended comes after what it is blended over. */
export function inDrawingOrder(parts: Part[]): Part[] {
  const rank = ({ kind }: Part) => (kind === 'sheer' ? 2 : +(kind === 'slim'));
  return parts.sort((one, other) => rank(one) - rank(other));
}
