/** Those who want to hear of changes to one object. */
export class Listeners<Change> {
  private listeners = new Set<(change: Change) => void>();

  get isEmpty(): boolean {
    return this.listeners.size === 0;
  }

  /** Returns the function that removes the listener again. */
  add(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Runs `change` with nobody listening. */
  silently(change: () => void): void {
    const { listeners } = this;
    this.listeners = new Set();
    try {
      change();
    } finally {
      this.listeners = listeners;
    }
  }

  notify(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
