// What differs between Linux, macOS and Windows. Nothing here asks the system, so any of them can test the others.
import { posix, win32 } from 'node:path';

export interface System {
  platform: NodeJS.Platform;
  arch: string;
  /** Linux with another C library than glibc, as Alpine is. */
  musl?: boolean;
}

type Environment = NodeJS.ProcessEnv;

/** Those for which conda-forge builds Emscripten. */
const BUILDERS = ['linux x64', 'darwin x64', 'darwin arm64', 'win32 x64'];
const NAMES: Partial<Record<NodeJS.Platform, string>> = { linux: 'Linux', darwin: 'macOS', win32: 'Windows' };

const pathsOf = (platform: NodeJS.Platform) => (platform === 'win32' ? win32 : posix);

/** Why this system cannot do the task, if it cannot. */
export function refusal({ platform, arch, musl }: System, task: string): string | undefined {
  if (musl || !BUILDERS.includes(`${platform} ${arch}`)) {
    return (
      `Novikoff cannot be built on ${NAMES[platform] ?? platform}${musl ? ' with musl' : ''} for ${arch}, ` +
      'since conda-forge has no Emscripten for it.\n' +
      'Build it on Linux with glibc for x64, on macOS, or on Windows for x64. ' +
      'The archive that `npm pack` makes there installs wherever Node.js runs.'
    );
  }
  if (platform === 'win32' && ['test', 'bench'].includes(task))
    return 'The tests and the benchmarks need a Unix system. On Windows, run them in WSL.';
  return undefined;
}

/** CMake reads a backslash as an escape, and our patterns of paths have slashes. Windows takes either. */
export const withSlashes = (path: string, platform: NodeJS.Platform): string =>
  platform === 'win32' ? path.replaceAll('\\', '/') : path;

/** The folder of a conda prefix that holds `bin`, `include`, `lib` and `share`. */
export const libraryRoot = (prefix: string, platform: NodeJS.Platform): string =>
  platform === 'win32' ? withSlashes(win32.join(prefix, 'Library'), platform) : prefix;

/** The folders of a conda prefix that hold programs. On Windows, Python and its scripts have their own. */
export const programFolders = (prefix: string, platform: NodeJS.Platform): string[] =>
  (platform === 'win32' ? ['.', 'Library/bin', 'Scripts', 'bin'] : ['bin']).map((folder) =>
    pathsOf(platform).join(prefix, folder),
  );

/** Windows ignores the case of a variable's name, and a copy of its environment does not. */
const pathNames = (env: Environment, platform: NodeJS.Platform) =>
  Object.keys(env).filter((name) => (platform === 'win32' ? name.toUpperCase() : name) === 'PATH');

export function foldersOnPath(env: Environment, platform: NodeJS.Platform): string[] {
  const folders = pathNames(env, platform).flatMap((name) => env[name]?.split(pathsOf(platform).delimiter) ?? []);
  return folders.map((folder) => (platform === 'win32' ? folder.replace(/^"(.*)"$/, '$1') : folder)).filter(Boolean);
}

/** A copy of the environment, with these folders first on its one PATH. */
export function withFirstOnPath(env: Environment, folders: string[], platform: NodeJS.Platform): Environment {
  const replaced = pathNames(env, platform);
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !replaced.includes(name))),
    PATH: [...folders, ...foldersOnPath(env, platform)].join(pathsOf(platform).delimiter),
  };
}

/** Where a program may be, in order. A `.cmd` or `.bat` is left out, since Node cannot start one without a shell. */
export const programPaths = (name: string, folders: string[], platform: NodeJS.Platform): string[] =>
  folders.map((folder) => pathsOf(platform).join(folder, platform === 'win32' ? `${name}.exe` : name));
