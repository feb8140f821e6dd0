// The keyboard, whatever its layout.

/** On a Russian or a Greek layout, a shortcut's letter is the Latin one that its key also bears. */
export function keyName({ key, code }: KeyboardEvent, isShortcut: boolean): string {
  const isOtherLetter = /^[^ -~]\p{M}*$/u.test(key) || key === 'Process' || key === 'Dead';
  return isShortcut && isOtherLetter ? (/^Key(.)$/.exec(code)?.[1]?.toLowerCase() ?? key) : key;
}
