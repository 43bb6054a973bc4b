import { mount } from '../frames.js';
import '../library.js';

export async function show(url, zoom) {
  const element = Object.assign(document.createElement('iso-map'), { src: url, zoom });
  mount(element);
  await element.idle();
  if (!element.map) throw new Error('did not load the map');
  return element;
}
