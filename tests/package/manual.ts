// The examples of the manual, taken from its Markdown.
import { readFileSync } from 'node:fs';

export function blocksOf(page: string, language: string): string[] {
  const fenced = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms');
  return [...readFileSync(page, 'utf8').matchAll(fenced)].map(([, code = '']) => code);
}
