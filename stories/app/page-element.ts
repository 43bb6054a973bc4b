import { LitElement, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';

/** A part of the page. It has no shadow root, so that one style sheet and one set of IDs serve all. */
export class PageElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A panel that follows the stage of the open story. */
export class StagePanel extends PageElement {
  @property({ attribute: false }) stage?: HTMLElement;

  private watching?: AbortController;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.watching?.abort();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('stage') || !this.stage) return;
    this.watching?.abort();
    this.watching = new AbortController();
    this.watch(this.stage, this.watching.signal);
  }

  /** Called for each new stage. By default, renders again whenever a value in effect may change. */
  protected watch(stage: HTMLElement, signal: AbortSignal): void {
    const refresh = () => this.requestUpdate();
    for (const type of ['camera-change', 'map-change', 'load', 'error', 'change']) {
      // Capturing also hears the events that do not bubble.
      stage.addEventListener(type, refresh, { capture: true, signal });
    }
    const observer = new MutationObserver(refresh);
    observer.observe(stage, { attributes: true, subtree: true });
    signal.addEventListener('abort', () => observer.disconnect());
  }
}
