// Where a command's result goes. A file is checked before the work, and replaced only when all of the new one is written.
import * as fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { NovikoffError } from '../../shared/error';
import { messageOf } from '../failure';
import { print } from '../terminal';

const [STANDARD_INPUT, STANDARD_OUTPUT] = [0, 1];
/** The file may be written, but no other can take its place: its folder is read-only, say, or it is a mount. */
const IRREPLACEABLE = ['EACCES', 'EPERM', 'EROFS', 'EBUSY', 'ENAMETOOLONG'];

export interface Output {
  write(lines: readonly string[]): void;
  /** Refuses a file that holds just these bytes. Nothing else tells which file a pipe was fed from. */
  refuseIfHolds(input: Uint8Array): void;
}

/** For `write`. Standard output would escape a line break within a line. */
export const linesOf = (text: string): string[] => text.trimEnd().split('\n');

/** Undefined for anything but a regular file. */
function identityOf(file: string | number): string | undefined {
  try {
    const stats = typeof file === 'number' ? fs.fstatSync(file, { bigint: true }) : fs.statSync(file, { bigint: true });
    return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** Follows links, even to a file that is not there yet. */
function targetOf(path: string): string {
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path))) : path;
}

function checkWritable(path: string): void {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new Error('it is a folder');
  if (stats) fs.accessSync(path, fs.constants.W_OK);
  else {
    const target = targetOf(path);
    fs.writeFileSync(target, '', { flag: 'wx' });
    fs.unlinkSync(target);
  }
}

function replace(path: string, text: string): void {
  const isDevice = fs.existsSync(path) && identityOf(path) === undefined;
  try {
    if (isDevice) fs.writeFileSync(path, text);
    // The library writes once, and would take a full disk's short write for the whole. writeFileSync does not.
    else writeFileAtomic.sync(targetOf(path), '', { tmpfileCreated: (file) => fs.writeFileSync(file, text) });
  } catch (error) {
    if (isDevice || !IRREPLACEABLE.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    fs.writeFileSync(path, text);
  }
}

/**
 * Call it before any work. Without a `path`, or with "-", the output is standard output.
 * `inputs` are the paths that the command reads, by what a message calls them, as in `{ 'data file': path }`.
 */
export function openOutput(path: string | undefined, inputs: Record<string, string>): Output {
  const file = path === '-' ? undefined : path || undefined;
  const identity = identityOf(file ?? STANDARD_OUTPUT);
  for (const [name, input] of Object.entries(inputs)) {
    if (identity === undefined || identity !== identityOf(input === '-' ? STANDARD_INPUT : input)) continue;
    const fault = file ? `--output names the ${name}` : `the output is redirected to the ${name}`;
    throw new NovikoffError('option', `${fault}. Choose another file.`);
  }
  if (!file || (identity !== undefined && identity === identityOf(STANDARD_OUTPUT))) {
    return { write: print, refuseIfHolds: () => {} };
  }

  const attempt = (task: () => void) => {
    try {
      task();
    } catch (error) {
      throw new NovikoffError('option', `cannot write ${file}: ${messageOf(error)}`);
    }
  };
  attempt(() => checkWritable(file));
  return {
    write: (lines) => attempt(() => replace(file, `${lines.join('\n')}\n`)),
    refuseIfHolds(input) {
      if (
        identity &&
        input.length > 0 &&
        fs.statSync(file).size === input.length &&
        fs.readFileSync(file).equals(input)
      ) {
        throw new NovikoffError('option', '--output names a file that holds this very data. Choose another file.');
      }
    },
  };
}
