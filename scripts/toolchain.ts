// The compilers, C++ libraries and linters, from conda-forge into the user's cache folder.
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { imguiSource } from './imgui';
import { libraryRoot, programFolders, programPaths, refusal, withFirstOnPath, withSlashes } from './platform';
import { cacheFolder, findProgram, run, TaskError } from './shell';

const PACKAGES = {
  compilers: [
    'emscripten=4.0.9',
    'clangxx=21.1.8',
    'compiler-rt=21.1.8',
    'cmake=4.4.4',
    'ninja=1.13.2',
    'ccache=4.14',
    'doctest=2.5.2',
    'eigen=5.0.1',
  ],
  // Emscripten's package pins binaryen 117, which cannot link its -O3 output.
  binaryen: ['binaryen=121'],
  // Apart from the compilers, whose native headers Emscripten must not see.
  boost: ['libboost-headers=1.91.0'],
  // The real svm-predict, which the tests give our exported models to.
  libsvm: ['libsvm=337'],
  // What the benchmarks run beside our solvers.
  peers: ['python=3.13', 'scikit-learn=1.9.1', 'clarabel=0.11.1', 'libsvm=337'],
  // The notebooks and documentation generators that the manual's recipes are built with, and Python's linters.
  tutorials: [
    'python=3.13',
    'jupyterlab=4.6.4',
    'ipykernel=7.4.0',
    'anywidget=0.11.0',
    'scikit-learn=1.9.1',
    'pandas=3.0.6',
    'pip=26.2.1',
    'jupyter-book=1.0.4.post1',
    'sphinx=7.4.7',
    'mkdocs=1.6.1',
    'ruff=0.16.9',
    'mypy=1.20.0',
  ],
  linters: ['clang-tools=22.1.0', 'clang=22.1.0'],
  // Apart from the linters, since clang-tidy's passes are remembered by its path.
  actionlint: ['actionlint=1.7.12'],
};

const { platform, arch } = process;

function canMakeLinks(): boolean {
  const scratch = mkdtempSync(join(tmpdir(), 'novikoff-'));
  try {
    symlinkSync(scratch, join(scratch, 'link'), 'dir');
    return true;
  } catch {
    return false;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Before anything is fetched, says why this system cannot do the task. */
export function checkSystem(task: string): void {
  const musl = existsSync('/lib/ld-musl-x86_64.so.1') && !existsSync('/lib64/ld-linux-x86-64.so.2');
  const reason = refusal({ platform, arch, musl }, task);
  if (reason) throw new TaskError(reason);
  if (platform === 'win32' && !canMakeLinks())
    throw new TaskError(
      'The build makes symbolic links. Turn on Developer Mode in the settings of Windows, or use WSL.',
    );
}

/** Installs a set of packages once, in a prefix named after its versions. */
export async function installed(name: keyof typeof PACKAGES): Promise<string> {
  const packages = PACKAGES[name];
  const key = createHash('sha256').update(packages.join()).digest('hex').slice(0, 8);
  const prefix = join(cacheFolder, `${name}-${key}`);
  const complete = join(prefix, '.complete');
  if (existsSync(complete)) return prefix;

  const installer = findProgram('micromamba', 'mamba', 'conda') ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!installer)
    throw new TaskError('Install micromamba (or conda) and put it on PATH: it fetches the C++ toolchain.');
  console.log(`Installing ${packages.join(' ')} in ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  await run(installer, ['create', '-qy', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages]);
  writeFileSync(complete, '');
  return prefix;
}

/** The path of a program of a set, which is installed if it has to be. */
export async function installedProgram(set: keyof typeof PACKAGES, name: string): Promise<string> {
  const prefix = await installed(set);
  const path = programPaths(name, programFolders(prefix, platform), platform).find((each) => existsSync(each));
  if (!path) throw new TaskError(`${name} is missing from ${prefix}. Delete that folder, and it is installed again.`);
  return path;
}

/** The environment that CMakePresets.json expects. */
export async function buildEnvironment(): Promise<NodeJS.ProcessEnv> {
  const compilers = await installed('compilers');
  const tools = libraryRoot(compilers, platform);
  // Emscripten looks for tsc on PATH.
  const folders = [resolve('node_modules/.bin'), ...programFolders(compilers, platform), dirname(process.execPath)];
  return {
    ...withFirstOnPath(process.env, folders, platform),
    NOVIKOFF_TOOLS: tools,
    NOVIKOFF_EMSCRIPTEN: `${tools}/lib/emscripten-4.0.9`,
    NOVIKOFF_IMGUI: withSlashes((await imguiSource()) ?? '', platform),
    NOVIKOFF_BOOST: libraryRoot(await installed('boost'), platform),
    NOVIKOFF_NODE: withSlashes(process.execPath, platform),
    EM_BINARYEN_ROOT: libraryRoot(await installed('binaryen'), platform),
    CCACHE_DIR: join(cacheFolder, 'ccache'),
    CCACHE_BASEDIR: resolve('.'),
    CCACHE_NOHASHDIR: '1',
    CCACHE_SLOPPINESS: 'pch_defines,time_macros', // or it refuses precompiled headers
  };
}
