/** A part of an element whose code is fetched only when the part is first wanted. */
export class OnDemand<Part> {
  /** Null until it has arrived. */
  part: Part | null = null;
  /** Resolves when it has arrived or failed to. Null before and after. */
  loading: Promise<unknown> | null = null;
  private arrival?: Promise<Part>;

  constructor(
    private readonly load: () => Promise<Part>,
    private readonly onArrival?: () => void,
  ) {}

  get(): Promise<Part> {
    if (!this.arrival) {
      this.arrival = this.load().then((part) => {
        this.part = part;
        this.onArrival?.();
        return part;
      });
      this.loading = this.arrival.catch(console.error).finally(() => (this.loading = null));
    }
    return this.arrival;
  }
}
