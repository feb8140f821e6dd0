// The build's scripts on systems other than this one, and with other sources of packages.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { type Apt, debianMirrors, imguiSource } from '../../scripts/imgui';
import { npmCommand } from '../../scripts/npm.mjs';
import * as platform from '../../scripts/platform';
import { TaskError } from '../../scripts/shell';

test.describe("Dear ImGui's source", () => {
  const MAKER = 'https://maker.example/linux/debian/';
  const MIRROR = 'http://mirror.example/debian/';
  const OFFICIAL = 'http://deb.debian.org/debian/';

  /** An apt that has not been updated, whose only mirror with the file is `having`. It makes no request. */
  function mockApt(addresses: string[], having?: string): Apt & { asked: string[] } {
    const asked: string[] = [];
    return {
      asked,
      sources: () => addresses.map((address) => ({ address })),
      async download(address, file) {
        asked.push(address.replace(/pool\/.*/, ''));
        if (!having || !address.startsWith(having)) throw new TaskError('404');
        const folder = test.info().outputPath('imgui-1.90.1');
        mkdirSync(folder);
        writeFileSync(join(folder, 'imgui.h'), 'header');
        execFileSync('tar', ['-cf', file, '-C', test.info().outputPath(), 'imgui-1.90.1']);
      },
    };
  }

  test('a mirror is known by its label, and by its address only if it has none', () => {
    const labelled = [
      { address: MAKER, label: 'Maker' },
      { address: 'http://mirror.example/debian-security/', label: 'Debian-Security' },
      { address: 'http://campus.example/linux/', label: 'Debian' },
      { address: 'http://campus.example/linux/', label: 'Debian' },
    ];
    expect(debianMirrors(labelled)).toEqual(['http://campus.example/linux/']);
    const addresses = [MAKER, 'http://mirror.example/ubuntu/', OFFICIAL, MIRROR];
    expect(debianMirrors(addresses.map((address) => ({ address })))).toEqual([OFFICIAL, MAKER, MIRROR]);
  });

  test("comes from the next mirror when another maker's has none, and is fetched once", async () => {
    const [apt, cache] = [mockApt([MAKER, MIRROR], MIRROR), test.info().outputPath('cache')];
    const source = await imguiSource(apt, cache);
    expect(readFileSync(`${source}/imgui.h`, 'utf8')).toBe('header');
    expect(await imguiSource(apt, cache)).toBe(source);
    expect(apt.asked).toEqual([MAKER, MIRROR]);
    expect(readdirSync(cache)).toEqual(['imgui-1.90.1']);
  });

  test('is left to CMake when no mirror has it', async () => {
    const cache = test.info().outputPath('cache');
    expect(await imguiSource(mockApt([]), cache)).toBeUndefined();
    expect(await imguiSource(mockApt([MAKER, MIRROR]), cache)).toBeUndefined();
    expect(readdirSync(cache)).toEqual([]);
  });
});

test("on Windows, a prefix's libraries are under Library, and CMake is given slashes", () => {
  const prefix = String.raw`C:\Users\Li Hang\.cache\tools`;
  expect(platform.libraryRoot(prefix, 'win32')).toBe('C:/Users/Li Hang/.cache/tools/Library');
  expect(platform.programPaths('ninja', platform.programFolders(prefix, 'win32'), 'win32')).toEqual(
    ['', 'Library\\bin\\', 'Scripts\\', 'bin\\'].map((folder) => `${prefix}\\${folder}ninja.exe`),
  );
});

test('on macOS, a prefix is laid out as on Linux, and a backslash is part of a name', () => {
  const prefix = '/Users/li\\hang/tools';
  expect(platform.libraryRoot(prefix, 'darwin')).toBe(prefix);
  expect(platform.withSlashes(prefix, 'darwin')).toBe(prefix);
  const folders = platform.programFolders(prefix, 'darwin');
  expect(platform.programPaths('ninja', folders, 'darwin')).toEqual([`${prefix}/bin/ninja`]);
});

test('the tools go first on PATH, which on Windows may be spelt Path and have quotes', () => {
  expect(platform.withFirstOnPath({ Path: 'C:\\Windows;"C:\\My Tools";', A: 'b' }, ['D:\\bin'], 'win32')).toEqual({
    PATH: 'D:\\bin;C:\\Windows;C:\\My Tools',
    A: 'b',
  });
  expect(platform.withFirstOnPath({ PATH: '/usr/bin:/bin', Path: 'other' }, ['/tools'], 'darwin')).toEqual({
    PATH: '/tools:/usr/bin:/bin',
    Path: 'other',
  });
});

test('npm is started without a shell', () => {
  const windows = { platform: 'win32', execPath: 'C:\\nodejs\\node.exe' } as const;
  const bundled = [windows.execPath, 'C:\\nodejs\\node_modules\\npm\\bin\\npm-cli.js'];
  const own = 'D:\\npm\\bin\\npm-cli.js';
  expect(npmCommand({ ...windows, env: { npm_execpath: own } })).toEqual([windows.execPath, own]);
  expect(npmCommand({ ...windows, env: { npm_execpath: 'D:\\yarn\\yarn.js' } })).toEqual(bundled);
  expect(npmCommand({ ...windows, env: {} })).toEqual(bundled);
  expect(npmCommand({ platform: 'darwin', execPath: '/opt/node', env: {} })).toEqual(['npm']);
});

test('an npm that cannot be started is said', () => {
  const checkout = test.info().outputPath();
  for (const path of ['scripts/run.mjs', 'scripts/npm.mjs', 'package-lock.json']) cpSync(path, join(checkout, path));
  const options = { cwd: checkout, env: { PATH: checkout }, encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync(process.execPath, ['scripts/run.mjs', 'build'], options);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Could not run npm: .*ENOENT/)]);
});

test('a system that has no toolchain is refused by name, and so are the tests on Windows', () => {
  const { refusal } = platform;
  expect(refusal({ platform: 'linux', arch: 'x64' }, 'test')).toBeUndefined();
  expect(refusal({ platform: 'darwin', arch: 'arm64' }, 'test')).toBeUndefined();
  expect(refusal({ platform: 'win32', arch: 'x64' }, 'start')).toBeUndefined();
  expect(refusal({ platform: 'win32', arch: 'x64' }, 'test')).toContain('WSL');
  expect(refusal({ platform: 'win32', arch: 'arm64' }, 'build')).toContain('on Windows for arm64');
  expect(refusal({ platform: 'linux', arch: 'x64', musl: true }, 'build')).toContain('on Linux with musl');
  expect(refusal({ platform: 'freebsd', arch: 'x64' }, 'build')).toContain('on freebsd');
});

test('the refusal comes before anything is fetched', () => {
  const cache = test.info().outputPath('cache');
  mkdirSync(cache);
  // After the loader has started, which has a program of its own for each processor.
  const program = `
    await import('./scripts/build.ts');
    Object.defineProperty(process, 'arch', { value: 'riscv64' });
    process.argv[2] = 'build';
    await import('./scripts/tasks.ts');`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program], {
    env: { PATH: cache, XDG_CACHE_HOME: cache },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Novikoff cannot be built on \w+ for riscv64/)]);
  expect(readdirSync(cache)).toEqual([]);
});
