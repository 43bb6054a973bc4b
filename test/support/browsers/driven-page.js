import * as input from './actions.js';
import { Lacks } from './lacks.js';

const { buttonAction, keyAction, moveAction } = input;
const DEFAULT_MEDIA = ['', 'light', 'no-preference', 'none'];
const NARROW = 450;

/**
 * Gives a WebDriver browser the parts of Puppeteer's page that the runner's commands use, and the
 * DevTools commands that the tests use, so that one test serves every browser.
 */
export class DrivenPage {
  queue = Promise.resolve();
  fingers = [];

  constructor(driver) {
    this.driver = driver;
  }

  need(capability) {
    if (this.driver.lacks.includes(capability)) throw new Lacks(capability);
  }

  /** Sends input in the order in which it was asked for. */
  perform(...sources) {
    const done = this.queue.then(() => this.driver.perform(sources));
    this.queue = done.catch(() => {});
    return done;
  }

  keyboard = {
    down: (key) => this.perform(input.keyboard(keyAction('keyDown', key))),
    up: (key) => this.perform(input.keyboard(keyAction('keyUp', key))),
    press: (key) => this.keyboard.type([key]),
    type: (keys) =>
      this.perform(
        input.keyboard(
          ...[...keys].flatMap((key) => [keyAction('keyDown', key), keyAction('keyUp', key)]),
        ),
      ),
  };

  mouse = {
    move: (x, y) => this.perform(input.mouse(moveAction({ x, y }))),
    down: ({ button = 'left' }) => {
      if (button !== 'left') this.need('other mouse buttons');
      return this.perform(input.mouse(buttonAction('pointerDown', button)));
    },
    up: ({ button }) => this.perform(input.mouse(buttonAction('pointerUp', button))),
    click: async (x, y, options) => {
      await this.mouse.move(x, y);
      await this.mouse.down(options);
      await this.mouse.up(options);
    },
  };

  async setViewport({ width, height, deviceScaleFactor }) {
    if (deviceScaleFactor && deviceScaleFactor !== 1) throw new Lacks('pixel ratio emulation');
    if (width < NARROW) this.need('narrow windows');
    await this.driver.resize({ width, height });
  }

  emulateMediaFeatures(features = []) {
    const unusual = features.find(({ value }) => !DEFAULT_MEDIA.includes(value));
    if (unusual) throw new Lacks(`${unusual.name} emulation`);
  }

  emulateMediaType(type) {
    if (type === 'print') throw new Lacks('print emulation');
  }

  async holding(modifiers, action) {
    const keys = input.modifierKeys(modifiers);
    for (const key of keys) await this.keyboard.down(key);
    await action();
    for (const key of keys) await this.keyboard.up(key);
  }

  async sendMouse(event) {
    if (event.pointerType === 'pen') throw new Lacks('a pen');
    if (event.timestamp) throw new Lacks('timed input');
    if (event.type === 'mouseWheel' && event.modifiers) this.need('keys held with the wheel');
    const send = {
      mouseMoved: () => this.mouse.move(event.x, event.y),
      mousePressed: () => this.mouse.down(event),
      mouseReleased: () => this.mouse.up(event),
      mouseWheel: () => this.perform(input.wheel(event)),
    };
    await this.holding(event.modifiers, send[event.type]);
  }

  async sendTouch({ type, touchPoints }) {
    this.need('touch');
    if (touchPoints.length) this.fingers = touchPoints;
    const actionsOf = {
      touchStart: (point) => [moveAction(point), buttonAction('pointerDown')],
      touchMove: (point) => [moveAction(point)],
      touchEnd: () => [buttonAction('pointerUp')],
    }[type];
    if (!actionsOf) throw new Lacks(type);
    await this.perform(...this.fingers.map((at, id) => input.finger(id, ...actionsOf(at))));
  }

  commands = {
    'Input.dispatchMouseEvent': (event) => this.sendMouse(event),
    'Input.dispatchTouchEvent': (event) => this.sendTouch(event),
    'Input.dispatchKeyEvent': ({ type, key, modifiers }) =>
      type === 'keyUp'
        ? this.keyboard.up(key)
        : this.holding(modifiers, () => this.keyboard.down(key)),
    'Emulation.setDeviceMetricsOverride': (metrics) => this.setViewport(metrics),
    'Emulation.setEmulatedMedia': ({ media, features }) => {
      this.emulateMediaType(media);
      this.emulateMediaFeatures(features);
    },
    'Page.captureScreenshot': async () => ({ data: await this.driver.screenshot() }),
  };

  createCDPSession() {
    return {
      send: async (method, params) => {
        if (!this.commands[method]) throw new Lacks(method);
        return (await this.commands[method](params)) ?? {};
      },
    };
  }
}
