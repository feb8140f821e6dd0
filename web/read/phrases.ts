// Pieces of messages. A file's own text is always cut short, since a cell can be any length.

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 10;

export function quote(text: string): string {
  return text.length > LONGEST_QUOTE ? `"${text.slice(0, LONGEST_QUOTE)}…"` : `"${text}"`;
}

export function grouped(count: number): string {
  return count.toLocaleString('en-US');
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** The first few items; `total` is for a list that is already cut short. */
export function listed(items: readonly (string | number)[], total = items.length): string {
  const shown = items.slice(0, LONGEST_LIST);
  return shown.join(', ') + (total > shown.length ? ` and ${grouped(total - shown.length)} more` : '');
}
