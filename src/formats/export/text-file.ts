const PART_LENGTH = 1 << 20;

/** Gathers text into a `Blob` a part at a time, because a large one made at once stalls the page. */
export class TextFile {
  private readonly parts: Blob[] = [];
  private latest = '';

  write(text: string): void {
    this.latest += text;
    if (this.latest.length < PART_LENGTH) return;
    this.parts.push(new Blob([this.latest]));
    this.latest = '';
  }

  toBlob(type: string): Blob {
    return new Blob([...this.parts, this.latest], { type });
  }
}
