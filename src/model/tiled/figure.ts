import { cornersOf, enclose, type Rect } from '../rect.js';
import type { Flip } from './gid.js';
import { boxOfSize, boxUnder, multiply, turnAndMove, type Matrix } from './matrix.js';
import type { TiledImage, TiledTile } from './types.js';

/** A rectangle of an image. */
export interface Part {
  readonly image?: TiledImage;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const NO_FLIP: Flip = { horizontal: false, vertical: false, diagonal: false, turn: 0 };

/** A flipped part of an image, and the matrix that takes its texels to pixels from some anchor. */
export class Piece {
  readonly width: number;
  readonly height: number;
  readonly isUpright: boolean;
  readonly box: Rect;

  constructor(
    readonly part: Part,
    readonly flip: Flip,
    readonly matrix: Matrix,
  ) {
    this.width = flip.diagonal ? part.height : part.width;
    this.height = flip.diagonal ? part.width : part.height;
    this.isUpright = matrix[0] > 0 && matrix[3] > 0 && !matrix[1] && !matrix[2];
    this.box = boxUnder(matrix, boxOfSize(this.width, this.height));
  }
}

/** Fits a tile to a box whose bottom left is (0, 0), as Tiled does, and then applies `placement`. */
function fit(tile: TiledTile, flip: Flip, width: number, height: number, placement: Matrix): Piece {
  const { tileOffset, fillMode } = tile.tileset;
  let scaleX = width / tile.width;
  let scaleY = height / tile.height;
  if (fillMode === 'preserve-aspect-fit') scaleX = scaleY = Math.min(scaleX, scaleY);
  const centreX = (flip.diagonal ? height : width) / 2 + tileOffset.x * scaleX;
  const centreY = -(flip.diagonal ? width : height) / 2 + tileOffset.y * scaleY;
  const [drawnWidth, drawnHeight] = [tile.width * scaleX, tile.height * scaleY];
  const centred: Matrix = flip.diagonal
    ? [scaleY, 0, 0, scaleX, -drawnHeight / 2, -drawnWidth / 2]
    : [scaleX, 0, 0, scaleY, -drawnWidth / 2, -drawnHeight / 2];
  const matrix = multiply(turnAndMove(flip.turn, centreX, centreY), centred);
  return new Piece(tile, flip, multiply(placement, matrix));
}

/** A tile at one size and flip, with all the frames of its animation. */
export class Figure {
  /** Round every frame. */
  readonly box: Rect;
  /** Null for a frame with no image. */
  readonly pieces: (Piece | null)[];
  /** The time in the loop at which each frame ends. */
  private readonly ends: number[] = [];

  constructor(tile: TiledTile, flip: Flip, width: number, height: number, placement: Matrix) {
    const frames = tile.animation.length ? tile.animation : [{ id: tile.id, duration: 0 }];
    // As in Tiled, an animation stops at a frame that has no duration.
    for (const { duration } of frames)
      this.ends.push((this.ends.at(-1) ?? 0) + (duration || Infinity));
    this.pieces = frames.map(({ id }) => {
      const shown = tile.tileset.tile(id);
      return shown?.width && shown.height ? fit(shown, flip, width, height, placement) : null;
    });
    this.box = enclose(this.pieces.flatMap((piece) => (piece ? cornersOf(piece.box) : [])));
  }

  frameAt(time: number): number {
    const inLoop = time % this.ends[this.ends.length - 1];
    let frame = 0;
    while (inLoop >= this.ends[frame]) frame++;
    return frame;
  }

  /** When the frame that shows at `time` ends. */
  endOf(frame: number, time: number): number {
    return time - (time % this.ends[this.ends.length - 1]) + this.ends[frame];
  }
}
