import type { ReactiveController, ReactiveElement } from 'lit';
import { listenForDrops } from './drops.js';
import { isTextField } from './fields.js';

export interface TransferTarget {
  isOn: () => boolean;
  /** The text for the clipboard. */
  copy(): string;
  takeText(text: string): void;
  takeFiles(files: File[]): void;
}

/** Copy, paste and dropped files for a panel. Text fields and inner elements keep their own. */
export class TransferController implements ReactiveController {
  constructor(
    private readonly host: ReactiveElement,
    private readonly target: TransferTarget,
  ) {
    host.addController(this);
    listenForDrops(host, ({ files }) => target.takeFiles([...files]), { isOn: target.isOn });
  }

  // Browsers send clipboard events to the selection or the body, not to what has the focus.
  hostConnected(): void {
    document.addEventListener('copy', this.copy, true);
    document.addEventListener('paste', this.paste, true);
  }

  hostDisconnected(): void {
    document.removeEventListener('copy', this.copy, true);
    document.removeEventListener('paste', this.paste, true);
  }

  private get focused(): Element | null {
    return this.host.shadowRoot!.activeElement;
  }

  private readonly copy = (event: ClipboardEvent): void => {
    if (!this.isMine(event) || isTextField(this.focused) || String(getSelection())) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', this.target.copy());
  };

  private readonly paste = (event: ClipboardEvent): void => {
    const { clipboardData } = event;
    if (!clipboardData || !this.isMine(event)) return;
    const text = clipboardData.getData('text/plain');
    const files = [...clipboardData.files];
    if (isTextField(this.focused) && (text || files.length === 0)) return;
    event.preventDefault();
    if (files.length > 0) this.target.takeFiles(files);
    else this.target.takeText(text);
  };

  private isMine(event: Event): boolean {
    const { focused } = this;
    const isHere = focused ? !focused.shadowRoot : event.composedPath()[0] === this.host;
    return isHere && this.target.isOn();
  }
}
