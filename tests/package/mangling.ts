// Damages sample texts a few edits at a time, so that most stay near enough to sound to get deep into a parser.
import fc from 'fast-check';

/** NOVIKOFF_FUZZ_ROUNDS makes a long search: each fuzzing test is then run with that many seeds. */
export const ROUNDS = Number(process.env.NOVIKOFF_FUZZ_ROUNDS ?? 1);

/** What means something to the reader of data files. */
export const DATA_WORDS = [
  ...',;\t "\n\r#:.-+e09|%$()[]，、\u00a0\ufeff',
  ...'label y x id Total NA yes no 正 0 1 -1 1,234 1.234 1e100 1e101 5e-324 qid:1 0:1 3: 99:2 sep=; ... --- "" =1'.split(
    ' ',
  ),
  ...[' # note', '// ', '\n\n', ',,', '\r\n', ' 10000:1', '__proto__', '$&'],
];

type Edit = (text: string) => string;

/** An edit to one of the pieces that the pattern finds: a character, a cell or a line. */
function onPiece(pattern: RegExp, change: fc.Arbitrary<(piece: string, other: string) => string>): fc.Arbitrary<Edit> {
  const place = fc.noBias(fc.nat(9999));
  return fc.tuple(place, place, change).map(([which, another, changed]) => (text) => {
    const pieces = [...text.matchAll(pattern)];
    const [piece, other] = [which, another].map((index) => pieces[index % pieces.length]);
    if (!piece || !other) return text;
    return text.slice(0, piece.index) + changed(piece[0], other[0]) + text.slice(piece.index + piece[0].length);
  });
}

export function mangled(samples: readonly string[], words: readonly string[]): fc.Arbitrary<string> {
  const word = fc.oneof(
    { weight: 8, arbitrary: fc.noBias(fc.constantFrom(...words)) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
  );
  const change = fc.oneof(
    word.map((added) => () => added),
    word.map((added) => (piece: string) => added + piece),
    word.map((added) => (piece: string) => piece + added),
    fc.constant(() => ''),
    fc.constant((_: string, other: string) => other),
    // 250 lines are more than a layout is worked out from.
    fc.constantFrom(2, 3, 12, 250).map((times) => (piece: string) => piece.repeat(piece.length < 200 ? times : 1)),
  );
  const sample = fc.noBias(fc.constantFrom(...samples));
  const edit = fc.oneof(
    onPiece(/./gs, change),
    onPiece(/[^,;:\s]+/g, change),
    onPiece(/.*\n/g, change),
    fc.tuple(word, word).map(
      ([from, to]): Edit =>
        (text) =>
          text.split(from || ',').join(to),
    ),
    sample.map(
      (more): Edit =>
        (text) =>
          text + more,
    ),
  );
  return fc
    .tuple(sample, fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([text, edits]) => edits.reduce((all, each) => each(all), text));
}
