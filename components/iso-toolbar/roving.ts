import type { ReactiveController, ReactiveElement } from 'lit';
import { isShortcut } from '../../src/input/keyboard.js';

/** Makes the buttons of a `role="toolbar"` one tab stop, which the arrow keys move among them. */
export class RovingFocus implements ReactiveController {
  private stop?: HTMLButtonElement;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** The button that Tab reaches: the last one used, or else the current tool's. */
  get current(): HTMLButtonElement | undefined {
    const { buttons, stop } = this;
    return stop?.isConnected ? stop : buttons.find((button) => button.ariaPressed === 'true');
  }

  hostUpdated(): void {
    const { current } = this;
    for (const button of this.buttons) button.tabIndex = button === current ? 0 : -1;
  }

  readonly focused = ({ target }: Event): void => {
    this.stop = target as HTMLButtonElement;
    this.hostUpdated();
  };

  readonly keyPressed = (event: KeyboardEvent): void => {
    // A page may hide some buttons by their parts.
    const buttons = this.buttons.filter((button) => button.offsetWidth > 0);
    const at = buttons.indexOf(event.target as HTMLButtonElement);
    const right = this.host.matches(':dir(rtl)') ? -1 : 1;
    const across = { ArrowRight: at + right, ArrowLeft: at - right };
    const next = { ...across, ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || isShortcut(event)) return;
    event.preventDefault();
    buttons.at(next % buttons.length)!.focus();
  };

  private get buttons(): HTMLButtonElement[] {
    return [...this.host.renderRoot.querySelectorAll<HTMLButtonElement>('[role=toolbar] button')];
  }
}
