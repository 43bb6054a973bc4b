import type { ReactiveElement } from 'lit';

/** A panel takes the page's `color-scheme`. This lets it follow the system's where there is none. */
export function followColorScheme(host: ReactiveElement): void {
  host.addController({
    hostUpdated() {
      const isUndeclared =
        getComputedStyle(host).colorScheme === 'normal' &&
        !document.head?.querySelector('meta[name="color-scheme"]');
      host.renderRoot.querySelector('.panel')?.toggleAttribute('data-follows-system', isUndeclared);
    },
  });
}
