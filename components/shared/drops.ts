import type { ReactiveElement } from 'lit';

interface DropOptions {
  /** Where files may be dropped. Default: the host. */
  targets?: HTMLElement[];
  isOn?: () => boolean;
  signal?: AbortSignal;
}

/** Gives `take` the drops of files that nothing else has claimed, and marks the host's panel meanwhile. */
export function listenForDrops(
  host: ReactiveElement,
  take: (transfer: DataTransfer) => void,
  { targets = [host], isOn = () => true, signal }: DropOptions,
): void {
  const show = (isDropping: boolean) =>
    host.renderRoot.querySelector('.panel')?.toggleAttribute('data-dropping', isDropping);
  let claimed: DragEvent | undefined;
  const claim = (event: DragEvent) => {
    const hasFiles = !!event.dataTransfer?.types.includes('Files');
    if (!hasFiles || event.defaultPrevented || !isOn()) return false;
    event.preventDefault();
    claimed = event;
    return true;
  };
  const drop = (event: DragEvent) => {
    show(false);
    if (claim(event)) take(event.dataTransfer!);
  };
  // One target may be inside another, and then both hear the same drag.
  const drag = (event: DragEvent) => show(event === claimed || claim(event));
  for (const target of targets) {
    target.addEventListener('dragover', drag, { signal });
    target.addEventListener('dragleave', () => show(false), { signal });
    target.addEventListener('drop', drop, { signal });
  }
}
