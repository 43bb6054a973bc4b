import type { View } from '../../camera/view.js';
import type { Buffers } from '../buffers.js';
import { BoxBrush } from './box-brush.js';
import type { Focus } from './cutaway.js';
import { Frame } from './frame.js';
import { ShadeBrush } from './shade-brush.js';

/** What pieces need to draw themselves into one rectangle. */
export class Painting {
  readonly frame: Frame;
  readonly boxes: BoxBrush;
  readonly shade: ShadeBrush;
  showsInvisible = false;
  /** What barriers are lowered to show. */
  focus: Focus | null = null;

  constructor(
    target: Buffers,
    readonly view: View,
    isLit: boolean,
  ) {
    this.frame = new Frame(view, target);
    this.boxes = new BoxBrush(this.frame, target, isLit);
    this.shade = new ShadeBrush(this.frame, target);
  }
}
