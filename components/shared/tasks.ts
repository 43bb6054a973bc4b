import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { iconButton } from './buttons.js';

const CROSS = 'M6 6l8 8M14 6l-8 8';

/** Runs an element's work on files, and shows why when some of it fails. */
export class Tasks {
  private problem = '';
  private readonly running = new Set<Promise<unknown>>();

  constructor(private readonly host: ReactiveControllerHost) {}

  /** What `idle` must wait for, or null. */
  get pending(): Promise<unknown> | null {
    return this.running.size > 0 ? Promise.allSettled(this.running) : null;
  }

  /** Counts `work` as pending. Leave out whatever waits for a person. */
  track<Result>(work: Promise<Result>): Promise<Result> {
    const tracked = work.finally(() => this.running.delete(tracked));
    this.running.add(tracked);
    return tracked;
  }

  /** Runs `work`. If it fails, shows `failure` and the reason. To be cancelled is no failure. */
  async attempt(failure: string, work: () => unknown): Promise<void> {
    this.show('');
    try {
      await work();
    } catch (error) {
      const { name, message } = error as Error;
      if (name !== 'AbortError') this.show(`${failure} ${message}`);
    }
  }

  render(dismiss: string): TemplateResult | typeof nothing {
    if (!this.problem) return nothing;
    return html`
      <div class="notice row" part="notice" role="alert">
        <p>${this.problem}</p>
        ${iconButton(dismiss, CROSS, () => this.show(''))}
      </div>
    `;
  }

  private show(problem: string): void {
    this.problem = problem;
    this.host.requestUpdate();
  }
}
