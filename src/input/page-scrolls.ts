import { ancestorsOf } from './ancestors.js';

/** Whether a wheel or a finger on `element` could scroll something round it. */
export function pageScrolls(element: Element): boolean {
  // What is outside a frame cannot be measured, and usually does scroll.
  if (window.top !== window) return true;
  const page = document.scrollingElement ?? document.documentElement;
  for (const box of ancestorsOf(element)) {
    if (box.scrollHeight <= box.clientHeight + 1) continue;
    const { overflowY } = getComputedStyle(box);
    if (box === page ? overflowY !== 'hidden' : /auto|scroll/.test(overflowY)) return true;
  }
  return false;
}
