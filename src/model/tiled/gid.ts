// A cell or tile object stores a global tile ID with four flags in its high bits.

export const FLIP_HORIZONTAL = 0x80000000;
export const FLIP_VERTICAL = 0x40000000;
/** On hexagonal maps, a turn of 60 degrees. */
export const FLIP_DIAGONAL = 0x20000000;
/** Means something only on hexagonal maps. */
export const TURN_120 = 0x10000000;
export const GID_MASK = 0x0fffffff;

/** How a tile is placed. The diagonal flip, which swaps x and y, comes first. */
export interface Flip {
  horizontal: boolean;
  vertical: boolean;
  diagonal: boolean;
  /** Degrees clockwise, on hexagonal maps. */
  turn: number;
}

export const flipOf = (value: number, isHexagonal: boolean): Flip => ({
  horizontal: !!(value & FLIP_HORIZONTAL),
  vertical: !!(value & FLIP_VERTICAL),
  diagonal: !isHexagonal && !!(value & FLIP_DIAGONAL),
  turn: isHexagonal ? (value & FLIP_DIAGONAL ? 60 : 0) + (value & TURN_120 ? 120 : 0) : 0,
});
