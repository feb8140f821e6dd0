import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { buildEnvironment } from '../../scripts/toolchain';
import { departures, RELEASES } from '../release/frozen';
import { blocksOf } from './manual';
import { outputOf } from './programs';

const block = (language: string) => blocksOf('docs/package.md', language)[0];

test("the manual's program and each release's build with novikoff::core alone, and print what they should", async () => {
  test.setTimeout(10 * 60_000); // with nothing in the compiler's cache
  // The same place in every checkout, so that the cache serves them all.
  const folder = resolve('build/example');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const released = RELEASES.map(
    (release, i) =>
      `add_executable(release${i} ${resolve(release, 'program.cpp')})\n` +
      `target_link_libraries(release${i} PRIVATE novikoff::core)`,
  );
  const project = block('cmake').replace('/path/to/novikoff', resolve('.'));
  writeFileSync(`${folder}/CMakeLists.txt`, [project, ...released].join('\n'));
  writeFileSync(`${folder}/main.cpp`, block('cpp'));

  const env = await buildEnvironment();
  const settings = {
    CMAKE_CXX_COMPILER: 'clang++',
    CMAKE_CXX_COMPILER_LAUNCHER: 'ccache',
    CMAKE_EXPORT_COMPILE_COMMANDS: 'ON',
    CMAKE_PREFIX_PATH: env.NOVIKOFF_TOOLS,
  };
  const flags = Object.entries(settings).map(([name, value]) => `-D${name}=${value}`);
  outputOf(folder, ['cmake', '-GNinja', '-B', 'out', ...flags], env);
  const commands: { file: string; command: string }[] = JSON.parse(
    readFileSync(`${folder}/out/compile_commands.json`, 'utf8'),
  );
  expect(commands.map(({ file }) => file).filter((file) => !file.includes('/src/core/'))).toEqual([
    `${folder}/main.cpp`,
    ...RELEASES.map((release) => resolve(release, 'program.cpp')),
  ]);
  expect(commands.filter(({ command }) => !command.includes('-ffp-contract=off'))).toEqual([]);

  outputOf(folder, ['cmake', '--build', 'out', '--parallel', '2'], env);
  expect(outputOf(folder, ['out/example'])).toBe(block('text'));
  for (const [i, release] of RELEASES.entries()) {
    const printed = readFileSync(`${release}/program.txt`, 'utf8').split('\n');
    expect(departures(printed, outputOf(folder, [`out/release${i}`]).split('\n'))).toEqual([]);
  }
});
