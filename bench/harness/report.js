import { mkdirSync, writeFileSync } from 'node:fs';

const folder = new URL('../out/', import.meta.url);

/** Writes a file to bench/out. */
export function saveOutput(name, content) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(new URL(name, folder), content);
}

/** Says what is running, apart from the report. */
export const progress = (text) => console.error(`  ${text}`);

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
}

/** One result that has the median of each figure of several. */
export function medians(results) {
  if (typeof results[0] !== 'object') return median(results);
  return Object.fromEntries(
    Object.keys(results[0]).map((key) => [key, medians(results.map((result) => result[key]))]),
  );
}

/** The medians of `rounds` runs of `measure`. */
export async function repeat(rounds, measure) {
  const results = [];
  while (results.length < rounds) results.push(await measure());
  return medians(results);
}

function format(value = '') {
  if (typeof value !== 'number') return value;
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

/** A table whose headings are the rows' keys. */
export function markdownTable(rows) {
  const headings = [...new Set(rows.flatMap(Object.keys))].filter((key) =>
    rows.some((row) => row[key] !== undefined),
  );
  const lines = [headings, ...rows.map((row) => headings.map((key) => format(row[key])))];
  const widths = headings.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  return lines
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
