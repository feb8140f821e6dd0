// What a suite gives, and how its figures are written.

/** Yields each of its tables as soon as it is measured. */
export type Suite = () => Iterable<string> | AsyncIterable<string>;

/** A Markdown table under a heading. The keys of the rows head the columns. */
export function table(title: string, rows: Record<string, string>[]): string {
  const heads = Object.keys(rows[0] ?? {});
  const widths = heads.map((head) => Math.max(3, head.length, ...rows.map((row) => row[head]?.length ?? 0)));
  const line = (cell: (head: string, width: number) => string) =>
    `| ${heads.map((head, k) => cell(head, widths[k] ?? 0).padEnd(widths[k] ?? 0)).join(' | ')} |`;
  const body = rows.map((row) => line((head) => row[head] ?? ''));
  return [`### ${title}`, '', line((head) => head), line((_, width) => '-'.repeat(width)), ...body].join('\n');
}

/** The value that this share of the others do not exceed. */
export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export const median = (values: number[]) => quantile(values, 0.5);

/** To three digits. */
export const figure = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const whole = (value: number) => value.toLocaleString('en', { maximumFractionDigits: 0 });
export const megabytes = (bytes: number | null) => (bytes === null ? '–' : figure(bytes / 1e6));
export const shape = (points: number, features: number) => `${whole(points)} × ${whole(features)}`;
export const verdict = (met: boolean) => (met ? 'met' : 'missed');
