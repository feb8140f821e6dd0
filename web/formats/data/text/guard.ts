// The ' in front of a text that a spreadsheet would run as a formula. Exports put it on, and the reader takes it off.

/**
 * A plain number, such as the class −1, or a lone sign is no formula. A text that already looks guarded gets another
 * guard, so that it reads back as it was.
 */
export const FORMULA = /^(?![+-](\d+(\.\d+)?(e[+-]?\d+)?)?$)'*\s*[=+\-@]/;

export const unguarded = (text: string): string => (text[0] === "'" && FORMULA.test(text) ? text.slice(1) : text);
