import { fixture, nextFrame } from '@open-wc/testing';

/** Opens a page in a frame at the top left, so that its points are the test page's too. */
export async function openFrame(src) {
  const frame = await fixture<HTMLIFrameElement>(
    '<iframe title="Page" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>',
  );
  await new Promise((onload) => Object.assign(frame, { onload, src }));
  return frame.contentWindow as Window & typeof globalThis;
}

/** Every element under `root`, those in shadow roots too. */
export const everythingIn = (root) =>
  [...(root.shadowRoot?.children ?? []), ...root.children].flatMap((child) => [
    child,
    ...everythingIn(child),
  ]);

export async function settle(root) {
  for (const element of everythingIn(root)) await (element.idle?.() ?? element.updateComplete);
  await nextFrame();
}
