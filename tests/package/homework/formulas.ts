// Reads the formulas of a working as a student would, and evaluates them. It shares nothing with the code that wrote them.

export type Value = number | number[];
export type Symbols = Map<string, Value>;

class Unknown extends Error {}

const TOKEN = /\d+(?:\.\d+)?|\\[a-zA-Z]+|\S/g;
const SPACING = /\\left(?![a-z])|\\right|\\qquad \{\}|\\[, ]/g;
const RELATIONS = ['=', '\\approx', '\\le', '\\ge', '<', '>', '\\leftarrow'];
const ENDS = [')', '}', ',', '+', '-', '/', '\\rVert', ...RELATIONS];

const dot = (a: number[], b: number[]) => a.reduce((sum, value, j) => sum + value * b[j], 0);

function times(a: Value, b: Value): Value {
  if (typeof a === 'number') return typeof b === 'number' ? a * b : b.map((value) => a * value);
  return typeof b === 'number' ? times(b, a) : dot(a, b);
}

function plus(a: Value, b: Value): Value {
  if (typeof a === 'number' && typeof b === 'number') return a + b;
  if (typeof a === 'number' || typeof b === 'number' || a.length !== b.length) throw new Error(`${a} + ${b}`);
  return a.map((value, j) => value + b[j]);
}

export interface Functions {
  /** Such as K(x, z), by name. Undefined if it is not known there. */
  call(name: string, values: Value[]): Value | undefined;
  /** The numbers of the points, over which Σ runs. */
  indices: number[];
}

class Reader {
  at = 0;
  /** The values of i and j inside a sum. */
  readonly bound = new Map<string, number>();

  constructor(
    readonly tokens: string[],
    readonly symbols: Symbols,
    readonly functions: Functions,
  ) {}

  take(token: string): boolean {
    if (this.tokens[this.at] !== token) return false;
    this.at++;
    return true;
  }

  expect(token: string): void {
    if (!this.take(token)) throw new Error(`${token} is missing in ${this.tokens.join(' ')}`);
  }

  sum(): Value {
    this.take('+');
    let total = times(this.take('-') ? -1 : 1, this.product());
    for (;;) {
      if (this.take('+')) total = plus(total, this.product());
      else if (this.take('-')) total = plus(total, times(-1, this.product()));
      else return total;
    }
  }

  product(): Value {
    let value = this.power();
    for (;;) {
      if (this.take('/')) value = times(value, 1 / (this.power() as number));
      else if (this.at === this.tokens.length || ENDS.includes(this.tokens[this.at])) return value;
      else if (!this.take('\\times') && !this.take('\\cdot')) value = times(value, this.power());
    }
  }

  power(): Value {
    const base = this.atom();
    return this.take('^') ? (base as number) ** (this.atom() as number) : base;
  }

  list(): Value[] {
    const values = [this.sum()];
    while (this.take(',')) values.push(this.sum());
    this.expect(')');
    return values;
  }

  /** The tokens of a subscript, with i and j put in. */
  subscript(): string {
    const parts: string[] = [];
    if (!this.take('{')) parts.push(this.tokens[this.at++]);
    else while (!this.take('}')) parts.push(this.tokens[this.at++]);
    return parts.flatMap((part) => (part === ',' ? [] : (this.bound.get(part) ?? part))).join();
  }

  name(): string {
    let name = this.tokens[this.at++];
    if (name === '\\hat') name = `^${this.subscript()}`;
    return this.take('_') ? `${name}_${this.subscript()}` : name;
  }

  summation(): Value {
    this.expect('_');
    const index = this.tokens[this.at++];
    const from = this.at;
    const terms = this.functions.indices.map((number) => {
      this.at = from;
      this.bound.set(index, number);
      return this.product();
    });
    this.bound.delete(index);
    return terms.reduce(plus);
  }

  atom(): Value {
    if (/^\d/.test(this.tokens[this.at])) return Number(this.tokens[this.at++]);
    if (this.take('\\frac')) return times(this.atom(), 1 / (this.atom() as number));
    if (this.take('\\sqrt')) return Math.sqrt(this.atom() as number);
    if (this.take('\\sum')) return this.summation();
    if (this.take('(')) {
      const values = this.list();
      return values.length === 1 ? values[0] : (values as number[]);
    }
    const closing = this.take('{') ? '}' : this.take('\\lVert') && '\\rVert';
    if (closing) {
      const inner = this.sum();
      this.expect(closing);
      return closing === '}' ? inner : Math.sqrt(times(inner, inner) as number);
    }
    const name = this.name();
    const isCall = ['K', 'g', 's', '\\varphi', '\\psi', 'f', 'V', '\\min'].includes(name) && this.take('(');
    const value = isCall ? this.functions.call(name, this.list()) : this.symbols.get(name);
    if (value === undefined) throw new Unknown(name);
    return value;
  }
}

/** Each formula of a Markdown working, whole again where it was broken over lines. */
export function formulasIn(markdown: string): string[] {
  return [...markdown.matchAll(/\$\$\n(.*?)\n\$\$|\$(.*?)\$/gs)]
    .flatMap(([, display, inline]) =>
      (display ?? inline)
        .replace(/\\(?:begin|end)\{aligned\}/g, '')
        .replace(/ \\\\\n&\\qquad \{\}/g, '')
        .split(/ \\\\\n/),
    )
    .flatMap((line) => line.split(/, \\quad /))
    .map((formula) =>
      formula
        .trim()
        .replace(/^&/, '')
        .replace(/^x_\{\d+\}: /, ''),
    );
}

function holds(left: Value, relation: string, right: Value): boolean {
  const a = [left].flat();
  const b = right === 0 ? a.map(() => 0) : [right].flat();
  const slack = (relation === '\\approx' ? 1e-3 : 1e-9) * Math.max(1, ...a.map(Math.abs));
  if (relation === '=' || relation === '\\approx')
    return a.length === b.length && a.every((value, j) => Math.abs(value - b[j]) <= slack);
  const gap = a[0] - b[0];
  return { '\\le': gap <= slack, '\\ge': gap >= -slack, '<': gap < -slack, '>': gap > slack }[relation] ?? false;
}

export interface Reading {
  /** The relations whose two sides were both worked out. */
  checked: number;
  wrong: string[];
  /** The formulas that have a relation, and a side with a symbol that has no value. */
  open: string[];
}

/** A symbol that has no value yet, or stands before ←, takes the value of the last side that equals it. */
export function read(formula: string, symbols: Symbols, functions: Functions, reading: Reading): void {
  const tokens = formula.replace(SPACING, ' ').match(TOKEN) ?? [];
  const cuts = [...tokens.keys()].filter((at) => RELATIONS.includes(tokens[at]));
  if (cuts.length === 0) return;
  const readers = [-1, ...cuts].map((cut, k) => new Reader(tokens.slice(cut + 1, cuts[k]), symbols, functions));
  const sides = readers.map((reader) => {
    try {
      const value = reader.sum();
      if (reader.at < reader.tokens.length) throw new Error(`${formula} has more after ${reader.at} tokens`);
      return value;
    } catch (error) {
      if (error instanceof Unknown) return undefined;
      throw error;
    }
  });
  const target = new Reader(readers[0].tokens, symbols, functions);
  const equalSides = cuts.findIndex((cut, k) => k > 0 && tokens[cut] !== '=');
  const [name, last] = [target.name(), sides.at(equalSides)];
  const assigns = tokens[cuts[0]] === '\\leftarrow';
  const defines = sides[0] === undefined && ['=', '\\approx'].includes(tokens[cuts[0]]);
  if (target.at === target.tokens.length && last !== undefined && (assigns || defines) && !/_.*[ij]/.test(name)) {
    symbols.set(name, last);
    sides[0] = last;
  }
  if (sides.includes(undefined)) reading.open.push(formula);
  for (const [k, cut] of cuts.entries()) {
    const [left, right] = [sides[k], sides[k + 1]];
    if (left === undefined || right === undefined) continue;
    reading.checked++;
    if (!holds(left, tokens[cut].replace('\\leftarrow', '='), right)) reading.wrong.push(formula);
  }
}

/** The value of a formula with no relation in it. */
export function evaluated(formula: string, symbols: Symbols, functions: Functions): Value {
  return new Reader(formula.replace(SPACING, ' ').match(TOKEN) ?? [], symbols, functions).sum();
}
