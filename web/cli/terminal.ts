// All output passes through here, since names and labels come from files and could hold escape sequences.

/** Control characters, line separators, and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** The escapes are JSON's, so that JSON text keeps its meaning. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.map(printable).join('\n')}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`novikoff: ${printable(message)}\n`);
}

/** JSON has no infinity, and JSON.stringify would write null. Number() reads the string "Infinity" back. */
export function printJson(value: unknown): void {
  print([
    JSON.stringify(value, (_, item) => (typeof item === 'number' && !Number.isFinite(item) ? String(item) : item)),
  ]);
}
