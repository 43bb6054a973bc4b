import { css } from 'lit';

export const dropStyles = css`
  .dropping .stage::after {
    content: 'Drop to open';
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: 0.75rem;
    color: var(--accent);
    background: color-mix(in srgb, var(--panel) 85%, transparent);
    font-size: 1.25rem;
    font-weight: 600;
    pointer-events: none;
  }
`;

/** Takes files dropped anywhere on the page, since a near miss would make the browser leave it. */
export function onFileDrop(
  signal: AbortSignal,
  open: (files: FileList, drop: DataTransfer) => void,
): void {
  const mark = (isOver: boolean) => document.body.classList.toggle('dropping', isOver);
  const listen = (type: 'dragover' | 'dragleave' | 'drop', act: (data: DataTransfer) => void) =>
    document.addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        mark(type === 'dragover');
        act(event.dataTransfer);
      },
      { signal },
    );
  listen('dragover', (data) => (data.dropEffect = 'copy'));
  listen('dragleave', () => {});
  listen('drop', (drop) => drop.files.length > 0 && open(drop.files, drop));
}
