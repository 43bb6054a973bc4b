/** What every elevation reader finds in its file. */
export interface HeightGrid {
  /** Equally long, from the north. `NaN` is a hole. */
  rows: Float32Array[];
  /** False when the numbers are only shades of grey, so that 255 may well be a mountain. */
  isInMetres: boolean;
  /** Metres along a cell's edge, when the file says. */
  tileSize?: number;
}
