// The words that mean something in a data file. None depends on letter case.
import { unguarded } from './guard';
import { isNumber, toAscii } from './numbers';

/** The form in which names and labels are compared. */
export function fold(text: string): string {
  return toAscii(unguarded(text).normalize('NFC')).trim().toLowerCase();
}

/** The name of a side that gathers several classes. */
export const REST = 'the rest';

const among = (words: string) => {
  const set = new Set(words.split(' '));
  return (text: string) => set.has(fold(text).replace(/[ _]/g, ''));
};

export const namesLabel = among(
  'label labels class classes target classlabel klasse classe clase etiqueta 类别 類別 标签 標籤 分类 类 类标记 ラベル',
);
/** Names that mark the label only where no column has a plainer one. */
export const suggestsLabel = among('species variety diagnosis outcome category');
/** Names that settle no choice of column, but bear out one that was made by its place. */
export const hintsAtLabel = among('y kind type group cultivar digit letter cluster 种类 类型 品种');
export const namesCounter = among('index idx no no. nr nr. # row rowname rownames number 序号 行号');
export const namesTotal = among('total totals total: grandtotal sum sum: summe gesamt 合计 总计 總計');

export const meansYes = among(
  '+ 1 true t yes y positive pos ja oui si sí wahr vrai 正 正例 正类 正样本 是 真 阳性 好 有',
);
export const meansNo = among(
  '- -1 0 false f no n negative neg nein non falsch faux 负 負 负例 反例 负类 负样本 否 假 阴性 坏 无',
);

/** As "not spam" denies "spam". Both are folded. */
export function denies(denial: string, word: string): boolean {
  return denial !== word && denial.replace(/^(?:(?:not|non|no)[ _-]?|[非不])/, '') === word;
}

export function namesIdentifier(name: string): boolean {
  return /^(?:unnamed: 0(?:\.\d+)*|(?:.*[ _.-])?id|编号|学号)$/.test(fold(name)) || /[a-z]I[dD]$/.test(name);
}

export function isMissingLabel(cell: string): boolean {
  return /^(?:|n\/?a|<na>|[+-]?(?:nan|inf|infinity|∞)|null|\?|#n\/a|#name\?|#[a-z/0]+!)$/i.test(cell);
}

/** What stands in for a number that is absent or not finite. */
export function isMissingNumber(cell: string): boolean {
  return isMissingLabel(cell) || /^(?:none|[-–—.]{1,2})$/i.test(cell);
}

/** A number with a unit, a currency or a bracket: meant as a feature, so not to be left out as text. */
export function resemblesNumber(cell: string): boolean {
  return (
    /^[^\p{L}\d#]{0,4}\d[\d.,/ ]{0,24}(?:e[+-]?\d+)?[^\d]{0,5}$/iu.test(cell) && !/\d\/\d+\/\d|\.\d+\.\d/.test(cell)
  );
}

export function isWord(cell: string): boolean {
  return !isMissingNumber(cell) && !isNumber(cell);
}

export function resemblesUnit(cell: string): boolean {
  return /^(?:[([].*[)\]]|[mck]?[mg]|m?s|m?l|%|°[cf]?|units?|-)$/i.test(cell);
}
