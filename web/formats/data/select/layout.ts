// What a model or a scene keeps of how its file was read.
import { LIMITS, SPARE_COLUMNS } from '../limits';
import type { Column, Layout, Schema, Table } from '../types';
import type { Feature } from './one-hot';
import { madeUpPosition } from './roles';

export const headingsOf = ({ columns }: Table): string[] => columns.map(({ name, named }) => (named ? name : ''));

export function layoutOf(table: Table, label: Column, features: readonly Feature[], fillMissing = false): Layout {
  return {
    columns: headingsOf(table),
    label: label.position,
    features: features.map(({ column }) => column.position),
    ...(features.some(({ category }) => category) && { categories: features.map(({ category }) => category) }),
    ...(fillMissing && { fillMissing }),
    ...(table.format === 'libsvm' && { sparse: true }),
    ...(table.decimal && { decimal: table.decimal }),
  };
}

/** For a model without a layout: names such as "column 3" tell it, but for any columns after the last one used. */
export function layoutInNames({ featureNames, labelName = '' }: Schema): Layout | undefined {
  const [label = 0, ...features] = [labelName, ...featureNames].map((name) => madeUpPosition(name) ?? 0);
  const width = Math.max(label, ...features);
  if (label === 0 || features.includes(0) || width > LIMITS.features + SPARE_COLUMNS) return undefined;
  return { columns: Array.from({ length: width }, () => ''), label, features };
}

/** Whether a stored value is a layout for so many features. */
export function isLayout(value: unknown, count: number): value is Layout {
  const { columns, label, features, categories, fillMissing, sparse, decimal } = Object(value) as Record<
    string,
    unknown
  >;
  if (!Array.isArray(columns) || !Array.isArray(features)) return false;
  const texts = categories ?? features.map(() => '');
  if (!Array.isArray(texts) || texts.length !== count || texts.some((text) => typeof text !== 'string')) return false;
  // A column's categories are side by side.
  const used = [
    label,
    ...features.filter((position, j) => !(texts[j] && texts[j - 1] && position === features[j - 1])),
  ];
  return (
    columns.every((name) => typeof name === 'string') &&
    used.every((position) => Number.isInteger(position) && position >= 1 && position <= columns.length) &&
    features.length === count &&
    new Set(used).size === used.length &&
    (fillMissing === undefined || fillMissing === true) &&
    (sparse === undefined || sparse === true) &&
    (decimal === undefined || decimal === 'point' || decimal === 'comma')
  );
}
