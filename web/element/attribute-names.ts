// The element's attributes, by what a change of one does.

/** Where the points come from, and how a data file is read. */
export const SOURCES = [
  'scene',
  'src',
  'points',
  'preset',
  'label',
  'positive',
  'negative',
  'encoding',
  'one-hot',
  'fill-missing',
  'skip-invalid',
  'features',
  'separator',
  'decimal',
  'header',
  'sheet',
];
export const ADJUSTMENTS = [
  'algorithm',
  'settings',
  'step',
  'tab',
  'layers',
  'laboratory',
  'view',
  'pinned',
  'exact',
  'practice',
  'scale',
  'multiclass',
  'loss',
  'class-weights',
  'gamma',
];
export const PARTS = ['panels', 'controls', 'readonly', 'edits'];
export const APPEARANCE = ['theme', 'lang', 'present'];
