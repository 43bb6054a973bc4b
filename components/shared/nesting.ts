import { css, type ReactiveElement } from 'lit';

/** Lays a companion over the corner of the map that it is a child of. */
export const nestedStyles = css`
  :host(:state(in-map)) {
    position: absolute;
    inset-block-start: 10px;
    inset-inline-start: 10px;
  }
`;

/** The same for a panel that may be larger than the map, and then scrolls. */
export const nestedScrollingStyles = css`
  ${nestedStyles}

  :host(:state(in-map)) {
    max-width: calc(100% - 20px);
    max-height: calc(100cqh - 20px);
  }
`;

/** Gives an element the state `in-map` while it is a child of an `<iso-map>`. */
export function followNesting(host: ReactiveElement): void {
  const { states } = host.attachInternals();
  host.addController({
    hostConnected() {
      if (host.parentElement?.localName === 'iso-map') states.add('in-map');
      else states.delete('in-map');
    },
  });
}
