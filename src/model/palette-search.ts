import { PALETTE_SIZE, type Palette } from './palette.js';

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ß: 'ss',
  ς: 'σ',
};

function fold(text: string): string {
  const unaccented = text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  const letters = Array.from(unaccented.toLowerCase(), (letter) => PLAIN_LETTERS[letter] ?? letter);
  return letters.join('').trim();
}

/**
 * The indices of the entries with every word of `query` in their name or aliases, ignoring case and
 * accents. Exact matches come first. An empty query finds all 256.
 */
export function searchPalette(palette: Palette, query: string): number[] {
  const wanted = fold(query);
  const words = wanted.split(/\s+/);
  const exact: number[] = [];
  const partial: number[] = [];
  for (let index = 0; index < PALETTE_SIZE; index++) {
    const { name, aliases } = palette.get(index);
    const names = [name, ...aliases].map(fold);
    if (wanted && names.includes(wanted)) exact.push(index);
    else if (words.every((word) => names.some((text) => text.includes(word)))) partial.push(index);
  }
  return [...exact, ...partial];
}
