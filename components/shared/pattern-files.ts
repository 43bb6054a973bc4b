// Pattern files for both editors. The readers and writers load when they are first needed.

const MOST_PATTERNS = 256;

/** Lets the user choose pattern files, and gives none if they cancel. */
export function pickPatternFiles(): Promise<File[]> {
  const input = document.createElement('input');
  // With no `accept`: a file is known by its content, and streams of BMPs go by many names.
  Object.assign(input, { type: 'file', multiple: true });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** The patterns in some files, in order. */
export async function readPatternFiles(files: Blob[]): Promise<string[]> {
  const { loadPatterns } = await import('../../src/formats/patterns/load-patterns.js');
  const patterns: string[] = [];
  for (const file of files) {
    if (patterns.push(...(await loadPatterns(file))) > MOST_PATTERNS) {
      throw new RangeError(`Expected at most ${MOST_PATTERNS} patterns at once.`);
    }
  }
  return patterns;
}

export async function savePatternFile(
  patterns: string[],
  name: string,
  format: 'bmp' | 'png',
): Promise<void> {
  const [{ savePatterns }, { fileSave }] = await Promise.all([
    import('../../src/formats/patterns/save-patterns.js'),
    import('browser-fs-access'),
  ]);
  const extension = `.${format}`;
  await fileSave(savePatterns(patterns, format), {
    fileName: name + extension,
    extensions: [extension],
  });
}
