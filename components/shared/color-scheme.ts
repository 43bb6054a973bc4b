import { css, type ReactiveElement } from 'lit';

export const accentColor = css`var(--iso-accent, light-dark(#2369c4, #7db4ff))`;

export const colorSchemeStyles = css`
  @media (prefers-color-scheme: dark) {
    [data-follows-system] {
      color-scheme: dark;
    }
  }
`;

/** An element takes the page's `color-scheme`. This lets it follow the system's where there is none. */
export function followColorScheme(host: ReactiveElement): void {
  const check = () => {
    const isUndeclared =
      getComputedStyle(host).colorScheme === 'normal' &&
      !document.head?.querySelector('meta[name="color-scheme"]');
    host.renderRoot
      .querySelector('.frame, .panel')
      ?.toggleAttribute('data-follows-system', isUndeclared);
  };
  // A page's theme switch sets a class or a style on its root or its body.
  const switches = new MutationObserver(check);
  host.addController({
    hostConnected() {
      for (const root of [document.documentElement, document.body])
        if (root) switches.observe(root, { attributes: true });
      if (host.hasUpdated) check();
    },
    hostDisconnected: () => switches.disconnect(),
    hostUpdated: check,
  });
}
