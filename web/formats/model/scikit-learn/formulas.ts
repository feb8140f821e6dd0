// Typed features as NumPy's expressions. The two have the same precedence, so they are rewritten a token at a time.
import { refuse } from './refusals';

const TOKEN = /x\d+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|pi|sqrt|exp|log|sin|cos|abs|\*\*|\S/g;
/** Those of the core's other ways to type a character that Unicode does not fold. */
const PLAIN: Record<string, string> = {
  '²': '^2 ',
  '³': '^3 ',
  '−': '-',
  '–': '-',
  '×': '*',
  '·': '*',
  '⋅': '*',
  '、': ',',
  '。': '.',
};

function rewritten(token: string): string {
  if (/^x\d/.test(token)) return `X[:, ${Number(token.slice(1)) - 1}]`;
  if (/\d/.test(token)) return Number.isFinite(Number(token)) ? String(Number(token)) : 'np.inf';
  if (/^[a-z]{2}/.test(token)) return `np.${token}`;
  return token === '^' ? '**' : /^[-+*/()]/.test(token) ? token : refuse('formulas');
}

function expressionOf(formula: string): string {
  const tokens = formula.match(TOKEN) ?? [];
  const pieces = tokens.map((token, i) => {
    const followsValue = /\d|^pi|\)/.test(tokens[i - 1] ?? '');
    if (followsValue && /^[a-z(]/.test(token)) return ` * ${rewritten(token)}`;
    return followsValue && token !== ')' ? ` ${rewritten(token)} ` : rewritten(token);
  });
  return /x\d/.test(formula) ? pieces.join('') : `${pieces.join('')} + 0 * X[:, 0]`;
}

/** Each gives one column from the array `X`. */
export function numpyColumns(featureMap: string): string[] {
  const plain = Array.from(featureMap, (character) => PLAIN[character] ?? character).join('');
  const formulas = plain.normalize('NFKC').toLowerCase().split(/[,;]/);
  return formulas.filter((formula) => formula.trim()).map(expressionOf);
}
