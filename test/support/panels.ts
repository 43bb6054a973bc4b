// Uses a panel as a person would: by the words on it, with the real mouse and keys.
import { expect } from '@open-wc/testing';
import { emulateMedia, sendKeys, setViewport } from '@web/test-runner-commands';
import { isAble } from './capabilities.js';
import { mouse, onPage, record } from './input.js';
import { colorAt, screenshot } from './pictures.js';

export const DESKTOP = { width: 1100, height: 1100 };

export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
export const all = (host, selector) => [...host.shadowRoot.querySelectorAll(selector)];

const nameOf = (control) => control.ariaLabel ?? textOf(control.labels[0] ?? control);

/** The button or field with a name, in the element or in a part of it. */
export function control(host, name, within = '') {
  const found = all(host, `${within} :is(button, input, textarea)`).find((c) => nameOf(c) === name);
  if (!found) throw new Error(`Nothing is called "${name}".`);
  return found;
}

export async function use(host, name, within?) {
  await host.updateComplete;
  const target = control(host, name, within);
  target.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = target.getBoundingClientRect();
  await mouse.click({ x: x + width / 2, y: y + height / 2 });
  await host.idle();
}

export async function fill(host, name, text) {
  await host.updateComplete;
  control(host, name).focus();
  control(host, name).select();
  await sendKeys(text ? { type: text } : { press: 'Delete' });
  await keys('Enter');
  await host.idle();
}

/** Presses keys in turn, such as `'Tab'` or `'Control+z'`. */
export async function keys(...chords) {
  for (const chord of chords) {
    const [press, held] = chord.split('+').reverse();
    if (held) await sendKeys({ down: held });
    await sendKeys({ press });
    if (held) await sendKeys({ up: held });
  }
}

export const pointOf = (host, x, y) => onPage(host, host.project({ x, y }));

export const alertOf = (host) => all(host, '[role=alert]').map(textOf).join(' ');

export function dropOn(host, ...files) {
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  const options = { dataTransfer, bubbles: true, composed: true, cancelable: true };
  host.dispatchEvent(new DragEvent('drop', options));
}

/** Clicks every tile of a board, at points worked out from its box alone, and checks each report. */
export async function expectEveryTileToReport(host, side, mode) {
  host.pickMode = mode;
  await host.idle();
  const events = record(host, 'tile-hover', 'tile-click');
  const box = all(host, '.board')[0].getBoundingClientRect();
  const expected = [];
  for (let index = 0; index < side * side; index++) {
    const [x, y] = [index % side, Math.floor(index / side)];
    await mouse.click({
      x: box.x + ((x + 0.5) * box.width) / side,
      y: box.y + ((y + 0.5) * box.height) / side,
    });
    const pixel = mode === 'id16' ? index + 2048 : 0x800000 | (x << 8) | y;
    for (const type of ['tile-hover', 'tile-click'])
      expected.push([type, x, y, index, mode, pixel]);
  }
  expect(events.map((e) => [e.type, e.x, e.y, e.index, e.mode, e.pixel])).to.eql(expected);
}

export async function axeViolations(element) {
  if (!globalThis.axe) {
    const script = Object.assign(document.createElement('script'), {
      src: '/node_modules/axe-core/axe.min.js',
    });
    await new Promise((resolve) => (document.head.appendChild(script).onload = resolve));
  }
  const { violations } = await globalThis.axe.run(element);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** Checks axe, colour and fit: light on a desktop and, as far as the driver can, dark at 320 px. */
export async function expectToSuitEveryPage(host) {
  for (const [colorScheme, viewport, color] of [
    ['light', DESKTOP, '#ffffff'],
    ['dark', { width: 320, height: 1100 }, '#1e2530'],
  ] as const) {
    const hasScheme = await isAble(emulateMedia({ colorScheme }));
    if (!(await isAble(setViewport(viewport)))) continue;
    await host.idle();
    scrollTo(0, 0);
    expect(await axeViolations(host)).to.eql([]);
    if (hasScheme) expect(colorAt(await screenshot(host), 3, 20)).to.equal(color);
    const [panel] = all(host, '.panel');
    expect(panel.scrollWidth).to.be.at.most(panel.clientWidth);
    expect(document.documentElement.scrollWidth).to.be.at.most(viewport.width);
  }
}

export function resetPageEachTime() {
  beforeEach(async () => {
    await emulateMedia({ colorScheme: 'light' });
    await setViewport(DESKTOP);
    await mouse.reset();
  });
}
