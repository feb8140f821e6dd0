// Values as Python's source.

const LINE_LENGTH = 100;

export type Keywords = Record<string, string | number | boolean | undefined>;

export function number(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'np.nan' : 'np.inf';
  // Python reads a long run of digits as an integer, which NumPy could not hold.
  return Math.abs(value) < 1e15 ? String(value) : value.toExponential();
}

/** A string that shows all of its characters: those that are invisible, or that turn text round, are escaped. */
export function text(value: string): string {
  const escaped = (character: string) => `\\U${character.codePointAt(0)?.toString(16).padStart(8, '0')}`;
  return JSON.stringify(value).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, escaped);
}

/** On one line if that is short. */
export function list(items: readonly string[], [open, close] = '[]' as Iterable<string>): string {
  if (items.join(', ').length <= LINE_LENGTH - 30) return `${open}${items.join(', ')}${close}`;
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last === undefined || last.length + item.length + 2 > LINE_LENGTH) lines.push(`    ${item},`);
    else lines[lines.length - 1] = `${last} ${item},`;
  }
  return [open, ...lines, close].join('\n');
}

export const numbers = (values: ArrayLike<number>): string => list(Array.from(values, number));

/** A keyword's string is source, and one that is undefined is left out. */
export function call(name: string, keywords: Keywords): string {
  const source = (value: Keywords[string]) =>
    typeof value === 'boolean' ? (value ? 'True' : 'False') : typeof value === 'number' ? number(value) : value;
  const given = Object.entries(keywords).filter(([, value]) => value !== undefined);
  return `${name}${list(
    given.map(([key, value]) => `${key}=${source(value)}`),
    '()',
  )}`;
}
