import { css, html, render } from 'lit';
import { applyPatch, type Patch } from '../components/index.js';
import type { Story } from './app/story.js';

type Toolbar = HTMLElementTagNameMap['iso-toolbar'];

/** A patch, a newcomer's request for those it has missed, or the answer to that. */
type Message = { patch: Patch } | { joins: true } | { missed: Patch[] };

/** Makes an editor one window among those on the channel. Each has its own copy of the island. */
function share(toolbar: Toolbar, signal: AbortSignal, tell: (news: string) => void): void {
  const view = toolbar.parentElement!.querySelector('iso-map')!;
  const map = view.map!;
  const channel = new BroadcastChannel('two-windows');
  const send = (message: Message) => channel.postMessage(message);
  const patches: Patch[] = [];
  const take = (patch: Patch) => {
    applyPatch(map, patch);
    patches.push(patch);
  };

  toolbar.addEventListener('change', ({ detail: { action, label, patch } }) => {
    if (view.map !== map) return tell('That is another map now, and it is not shared.');
    patches.push(patch);
    send({ patch });
    tell(
      `Sent ${label} (${action}): ${JSON.stringify(patch).length.toLocaleString()} bytes of JSON.`,
    );
  });
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if ('patch' in data) take(data.patch);
    else if ('joins' in data) send({ missed: patches });
    else if (!patches.length) data.missed.forEach(take);
  };
  signal.addEventListener('abort', () => channel.close());
  send({ joins: true });
}

const editor = (id: string, tool: string, view: string) => `
    <section aria-label="The ${id} window">
      <iso-toolbar for="${id}" tool="${tool}"></iso-toolbar>
      <iso-map id="${id}" generate="island" seed="7" size="40" pitch="45" ${view}gesture-handling="greedy"
        alt="The ${id} copy of the island"></iso-map>
    </section>`;

export const twoWindows: Story = {
  title: 'Two windows',
  summary:
    'Two copies of a map, kept alike by JSON patches over a BroadcastChannel. Edit either, or open this page in another window too.',
  keywords: 'toolbar sync patch change event collaborate autosave broadcast channel',
  html: editor('first', 'raise', '') + editor('second', 'lower', 'bearing="90" '),
  script: `
for (const toolbar of document.querySelectorAll('iso-toolbar')) {
  const view = document.getElementById(toolbar.for);
  const channel = new BroadcastChannel('two-windows');
  toolbar.addEventListener('change', ({ detail }) => channel.postMessage(detail.patch));
  channel.onmessage = ({ data }) => IsoMapElements.applyPatch(view.map, data);
}`,
  styles: css`
    .stage {
      grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    }
    .stage section {
      display: grid;
      grid-row: span 2;
      grid-template: subgrid / minmax(0, 1fr);
    }
    @media (width < 48rem) {
      .stage {
        grid-template: auto 16rem auto 16rem / minmax(0, 1fr);
        height: auto;
      }
    }
  `,

  setup({ stage, notes, signal }) {
    const tell = (news: string) =>
      render(
        html`<p>
          <span role="status">${news}</span>
          <a href=${location.href} target="_blank">Open another window</a>
        </p>`,
        notes,
      );
    tell('No patch has been sent yet.');
    for (const toolbar of stage.querySelectorAll('iso-toolbar')) {
      const view = toolbar.parentElement!.querySelector('iso-map')!;
      view.addEventListener('load', () => share(toolbar, signal, tell), { once: true, signal });
    }
  },
};
