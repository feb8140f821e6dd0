// The flags that the working and the exercise sheets share.
import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { EXTENSIONS } from '../../homework/documents';
import type { DocumentOptions } from '../../homework/types';

type Format = keyof typeof EXTENSIONS;
export type DocumentFlags = DocumentOptions & { output?: string };

const FORMATS = Object.keys(EXTENSIONS) as Format[];

export const languageOption = (): Option =>
  new Option('--language <code>', 'English or Simplified Chinese').choices(['en', 'zh']).default('en');

export function addDocumentOptions(command: Command, what: string): Command {
  return command
    .option('-o, --output <file>', `where to write ${what}; - for standard output`)
    .addOption(new Option('--format <name>', "default: by the file's extension, or else markdown").choices(FORMATS))
    .addOption(languageOption());
}

export function formatFor(path: string | undefined, { format }: DocumentOptions): Format {
  const extension = extname(path ?? '').toLowerCase();
  return format ?? FORMATS.find((each) => extension === `.${EXTENSIONS[each]}`) ?? 'markdown';
}
