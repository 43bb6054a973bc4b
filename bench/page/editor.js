import { mount } from './frames.js';
import './library.js';

export const element = document.createElement('iso-map');
export const toolbar = Object.assign(document.createElement('iso-toolbar'), { for: 'map' });

element.id = 'map';
mount(element);
toolbar.style.cssText = 'position: absolute; top: 0';
document.body.append(toolbar);

/** Whether a progress bar has been in either element since the last call. */
export function showedProgress() {
  const showed = hasShown;
  hasShown = false;
  return showed;
}

let hasShown = false;
for (const { shadowRoot } of [element, toolbar]) {
  const look = () => (hasShown ||= !!shadowRoot.querySelector('progress'));
  new MutationObserver(look).observe(shadowRoot, { childList: true, subtree: true });
}
