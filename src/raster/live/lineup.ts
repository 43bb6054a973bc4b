import { NEAREST, type View } from '../../camera/view.js';
import { CHUNK_HEIGHT, CHUNK_WIDTH, type Buffers } from '../buffers.js';
import type { SpriteBrush } from '../sprites/sprite-brush.js';
import type { Figure } from './figure.js';

/** An entity is never drawn narrower, so that it can still be seen from afar. */
const LEAST_PIXELS = 3;

/** How many pixels a figure can be from its foot, where a tile edge has `scale` of them. */
export const reachOf = ({ extent, width }: Figure, scale: number): number =>
  (extent / width) * (Math.max(width * scale, LEAST_PIXELS) + 0.5) + 2;

/** Chunks this many apart, across or down, share a bin. */
const BINS = 32;
const binOf = (column: number, row: number) => (row & (BINS - 1)) * BINS + (column & (BINS - 1));

const [X, Y, DEPTH, SCALE, WIDTH, REACH, FIELDS] = [0, 1, 2, 3, 4, 5, 6];

const starts = new Int32Array(257);

/** A stable radix sort, a byte at a time. A chunk's depths seldom need more than two rounds. */
function sortedBy(items: number[], ranks: Int32Array): number[] {
  let [least, most] = [2 ** 31 - 1, -(2 ** 31)];
  for (const item of items) {
    least = Math.min(least, ranks[item]);
    most = Math.max(most, ranks[item]);
  }
  let spare = items.slice();
  for (let shift = 0; most - least >= 2 ** shift; shift += 8) {
    starts.fill(0);
    for (const item of items) starts[(((ranks[item] - least) >>> shift) & 255) + 1]++;
    for (let digit = 1; digit < 256; digit++) starts[digit] += starts[digit - 1];
    for (const item of items) spare[starts[((ranks[item] - least) >>> shift) & 255]++] = item;
    [items, spare] = [spare, items];
  }
  return items;
}

/** Where figures are in one view, filed by the chunks that they reach. They go by their place in the list. */
export class Lineup {
  private places = new Float64Array(0);
  /** Higher for what is nearer. */
  private ranks = new Int32Array(0);
  /** Linked lists: where each bin's starts in `links`, which holds pairs of a figure and the next link. */
  private readonly bins = new Int32Array(BINS * BINS);
  private links = new Int32Array(64);
  /** The state of the crowd that it was filled for. */
  version = -1;

  constructor(private readonly view: View) {}

  /** `heights` has the metres at which each figure stands, or `NaN` where it has nothing to stand on. */
  fill(figures: readonly Figure[], heights: Float64Array): void {
    const { view, bins } = this;
    const { width, height, z } = view.settings;
    if (this.places.length < figures.length * FIELDS) {
      this.places = new Float64Array(figures.length * FIELDS * 2);
      this.ranks = new Int32Array(figures.length * 2);
    }
    const { places, ranks } = this;
    bins.fill(0);
    for (let i = 0, at = 0, used = 2; i < figures.length; i++, at += FIELDS) {
      const figure = figures[i];
      const depth = view.depthOf(figure.entity);
      const shrink = view.shrinkAt(depth);
      if (shrink <= NEAREST || Number.isNaN(heights[i])) continue;
      const scale = view.scale / shrink;
      const up = depth * view.perTileAway + (heights[i] - z) * view.perMetreUp;
      const x = (places[at + X] = width / 2 + view.acrossOf(figure.entity) * scale);
      const y = (places[at + Y] = height / 2 - up / shrink);
      const reach = (places[at + REACH] = reachOf(figure, scale));
      places[at + DEPTH] = depth;
      places[at + SCALE] = scale;
      places[at + WIDTH] = Math.max(figure.width, LEAST_PIXELS / scale);
      ranks[i] = Math.floor(0.5 - depth * 1024);
      const left = Math.floor((x - reach) / CHUNK_WIDTH);
      const top = Math.floor((y - reach) / CHUNK_HEIGHT);
      const columns = Math.min((x + reach) / CHUNK_WIDTH - left, BINS);
      const rows = Math.min((y + reach) / CHUNK_HEIGHT - top, BINS);
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++, used += 2) {
          if (used === this.links.length) this.grow();
          const bin = binOf(left + column, top + row);
          this.links[used] = i;
          this.links[used + 1] = bins[bin];
          bins[bin] = used;
        }
      }
    }
  }

  /** The figures that may reach into a rectangle, which lies within one chunk, from far to near. */
  near({ left, top, width, height }: Buffers): number[] {
    const { places, links } = this;
    const bin = binOf(Math.floor(left / CHUNK_WIDTH), Math.floor(top / CHUNK_HEIGHT));
    const found: number[] = [];
    for (let link = this.bins[bin]; link !== 0; link = links[link + 1]) {
      const at = links[link] * FIELDS;
      const x = places[at + X] - left;
      const y = places[at + Y] - top;
      const reach = places[at + REACH];
      if (x > -reach && x < width + reach && y > -reach && y < height + reach)
        found.push(links[link]);
    }
    // Links run from the last figure to the first. Of those at one depth, the last is to be on top.
    return sortedBy(found.reverse(), this.ranks);
  }

  /** Gives a brush a figure's place and size. */
  place(brush: SpriteBrush, figure: number, { left, top }: Buffers): void {
    const { places } = this;
    const at = figure * FIELDS;
    brush.column = places[at + X] - left;
    brush.row = places[at + Y] - top;
    brush.depth = places[at + DEPTH];
    brush.scale = places[at + SCALE];
    brush.width = places[at + WIDTH];
  }

  private grow(): void {
    const larger = new Int32Array(this.links.length * 2);
    larger.set(this.links);
    this.links = larger;
  }
}
