// The fonts for the user's own text come in slices, so that a few names cost a few small files.

/** Code points in a slice, as in src/ui/kit/glyphs.hpp. */
export const SLICE_SIZE = 128;

/** From a first code point up to, but not including, a last. */
export const SLICED: readonly { from: number; to: number; font: 'regular' | 'chinese' }[] = [
  { from: 0x80, to: 0x280, font: 'regular' }, // accented Latin
  { from: 0x380, to: 0x500, font: 'regular' }, // Greek and Cyrillic
  { from: 0x1e00, to: 0x2300, font: 'regular' }, // more accents, punctuation, currencies and units
  { from: 0x3000, to: 0x3100, font: 'chinese' }, // punctuation and kana
  { from: 0x3380, to: 0x3400, font: 'chinese' }, // units such as ㎡
  { from: 0x4e00, to: 0xa000, font: 'chinese' },
  { from: 0xff00, to: 0x10000, font: 'chinese' }, // full-width forms
];

export const isSliced = (code: number): boolean => SLICED.some(({ from, to }) => code >= from && code < to);

export const sliceName = (first: number): string => `${first.toString(16)}.ttf`;
