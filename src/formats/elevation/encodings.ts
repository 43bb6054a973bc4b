/** The ways in which a PNG's pixels can hold heights. */
export const ENCODINGS = ['grey', 'terrarium', 'terrain-rgb'] as const;
export type HeightEncoding = (typeof ENCODINGS)[number];
