import FlatQueue from 'flatqueue';

const BUCKETS = 512;

/**
 * A priority queue for a search, whose priorities creep upwards. Most nodes wait unsorted in a ring
 * of buckets, and only the bucket that is due goes into the heap, which so stays small and quick.
 * The order is exact whatever the buckets' width.
 */
export class Frontier {
  private readonly heap = new FlatQueue<number>();
  /** Each bucket's first entry. Entries count from 1, and 0 ends a list. */
  private readonly heads = new Int32Array(BUCKETS);
  private readonly links = [0];
  private readonly nodes = [0];
  private readonly priorities = [0.5];
  private firstSpare = 0;
  private waiting = 0;
  /** This bucket and all before it are in the heap. */
  private due = 0;
  private dueSlot = 0;

  constructor(private readonly bucketsAUnit: number) {}

  push(node: number, priority: number): void {
    const ahead = Math.floor(priority * this.bucketsAUnit) - this.due;
    if (!(ahead > 0 && ahead < BUCKETS && this.due < 2 ** 50))
      return this.heap.push(node, priority);
    const slot = (this.dueSlot + ahead) & (BUCKETS - 1);
    const entry = this.firstSpare || this.links.length;
    if (this.firstSpare) this.firstSpare = this.links[entry];
    this.links[entry] = this.heads[slot];
    this.nodes[entry] = node;
    this.priorities[entry] = priority;
    this.heads[slot] = entry;
    this.waiting++;
  }

  /** Takes out the node with the lowest priority. -1 when there is none. */
  pop(): number {
    const { heap } = this;
    while (this.waiting > 0 && this.firstInHeap() > this.due) this.pourNextBucket();
    if (heap.length === 0) return -1;
    if (this.waiting === 0) this.due = this.firstInHeap();
    return heap.pop()!;
  }

  private firstInHeap(): number {
    return this.heap.length ? Math.floor(this.heap.peekValue()! * this.bucketsAUnit) : Infinity;
  }

  private pourNextBucket(): void {
    this.due++;
    const slot = (this.dueSlot = (this.dueSlot + 1) & (BUCKETS - 1));
    for (let entry = this.heads[slot]; entry; entry = this.heads[slot]) {
      this.heap.push(this.nodes[entry], this.priorities[entry]);
      this.heads[slot] = this.links[entry];
      this.links[entry] = this.firstSpare;
      this.firstSpare = entry;
      this.waiting--;
    }
  }
}
