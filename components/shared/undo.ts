import { html, type TemplateResult } from 'lit';
import { iconButton } from './buttons.js';
import { isTextField } from './fields.js';

export interface Undoable {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
}

const UNDO = 'M7.5 4 4 7.5 7.5 11M4 7.5h8a4.25 4.25 0 0 1 0 8.5H8';
const REDO = 'M12.5 4 16 7.5 12.5 11M16 7.5H8A4.25 4.25 0 0 0 8 16h4';

export const undoButtons = (
  edits: Undoable,
  words: { undo: string; redo: string },
): TemplateResult => html`
  <span class="row history" part="history">
    ${iconButton(words.undo, UNDO, () => edits.undo(), edits.canUndo)}
    ${iconButton(words.redo, REDO, () => edits.redo(), edits.canRedo)}
  </span>
`;

/** A layout with no Latin letters has its shortcuts where a US keyboard has them. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  /^[ -~]$/.test(key) ? key : code.replace('Key', '');

/**
 * Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, or the same with Command. Text fields keep their own undo.
 * It listens on the way down, so that an editor inside another shares the outer one's history.
 */
export function listenForUndoKeys(
  host: HTMLElement,
  edits: Undoable,
  isOn: () => boolean,
  signal?: AbortSignal,
): void {
  const onKey = (event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
    const letter = letterOf(event);
    if (!/^[zy]$/i.test(letter) || isTextField(event.composedPath()[0]) || !isOn()) return;
    event.preventDefault();
    if (/y/i.test(letter) || event.shiftKey) edits.redo();
    else edits.undo();
  };
  host.addEventListener('keydown', onKey, { capture: true, signal });
}
