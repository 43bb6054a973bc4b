import type { ReactiveController } from 'lit';
import type { Camera } from '../../src/camera/view.js';
import type { IsoMap } from './iso-map.js';

/** Browsers refuse a page that rewrites its address too often. */
const WRITE_MS = 350;
const PARTS = ['x', 'y', 'zoom', 'bearing', 'pitch'] as const;

const entries = () => location.hash.slice(1).split('&').filter(Boolean);

function textOf(camera: Camera): string {
  // Enough digits to come back to the same pixel.
  const places = Math.max(2, Math.ceil(Math.log10(camera.zoom * 200)));
  const round = (part: keyof Camera) =>
    part === 'zoom'
      ? camera.zoom.toPrecision(5)
      : camera[part].toFixed(part.length === 1 ? places : 2);
  return PARTS.map((part) => Number(round(part))).join('/');
}

/** Keeps a map's view in the page's address, as `#name=x/y/zoom/bearing/pitch`, beside anything else there. */
export class HashController implements ReactiveController {
  /** The view that the address has now, or that the map began with. */
  private known = '';
  private wroteAt = -Infinity;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: IsoMap) {
    host.addEventListener('camera-change', () => this.write());
    host.addController(this);
    this.write();
  }

  hostConnected(): void {
    addEventListener('hashchange', this.read);
    this.read();
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.read);
    clearTimeout(this.timer);
  }

  /** The start of this map's entry: its `hash`, or its ID, or its place among the maps that have neither. */
  private get prefix(): string {
    const { hash, id } = this.host;
    const unnamed = [
      ...(this.host.getRootNode() as Document).querySelectorAll<IsoMap>('iso-map:not([id])'),
    ];
    const place = unnamed.filter((map) => map.hash === true).indexOf(this.host) + 1;
    return `${encodeURIComponent((hash !== true && hash) || id || `map${place > 1 ? place : ''}`)}=`;
  }

  private readonly read = (): void => {
    const { prefix } = this;
    const text = entries()
      .find((entry) => entry.startsWith(prefix))
      ?.slice(prefix.length);
    if (!text || !this.host.hash || text === this.known) return;
    const numbers = text.split('/').map(parseFloat);
    this.known = text;
    this.host.jumpTo(Object.fromEntries(PARTS.map((part, i) => [part, numbers[i]])));
  };

  private write(): void {
    const { host, prefix } = this;
    if (!host.hash || !host.isConnected || !host.map) return;
    const text = textOf(host.camera);
    // Merely opening or resizing the page leaves its address alone.
    if (!host.navigation.rig.hasMoved) this.known = text;
    if (text === this.known) return;
    clearTimeout(this.timer);
    const wait = this.wroteAt + WRITE_MS - performance.now();
    if (wait > 0) return void (this.timer = setTimeout(() => this.write(), wait));
    this.known = text;
    this.wroteAt = performance.now();
    const address = new URL(location.href);
    address.hash = [...entries().filter((entry) => !entry.startsWith(prefix)), prefix + text].join(
      '&',
    );
    history.replaceState(history.state, '', address);
  }
}
