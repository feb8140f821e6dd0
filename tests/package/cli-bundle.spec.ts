import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { webPage } from '../../web/formats/page/page';
import { encodeScene, linkTo } from '../../web/formats/scene/link';
import { listOf } from '../../web/formats/scene/scene-list';

const SCENE = { format: 'novikoff-scene', version: 1, preset: 'xor' } as const;

function bundle(...args: string[]) {
  const command = [resolve('dist/cli.js'), 'bundle', ...args];
  return spawnSync(process.execPath, command, { cwd: test.info().outputPath(), encoding: 'utf8', maxBuffer: 2 ** 24 });
}

test('a link becomes a page, with its title as text and its language', async () => {
  const link = linkTo('https://example.org/', (await encodeScene(SCENE)) ?? '');
  const head = bundle(link, '--title', '</title>', '--language', 'zh', '-o', '-').stdout.slice(0, 1500);
  expect(head).toContain(`scene='${JSON.stringify(SCENE)}'`);
  expect(head).toContain('<title>&#60;/title&#62;</title>');
  expect(head).toContain('<html lang="zh-Hans">');
});

test('standard output gets the same page as a file', () => {
  writeFileSync(test.info().outputPath('xor.json'), JSON.stringify(SCENE));
  bundle('xor.json', '-o', 'Novikoff.html');
  const page = readFileSync(test.info().outputPath('Novikoff.html'), 'utf8');
  expect(bundle('xor.json', '-o', '-').stdout === page).toBe(true);
});

test('a saved page is taken as its scene, even one that needs the large preset and the second download', () => {
  const scene = {
    ...SCENE,
    version: 5,
    preset: 'breast-cancer',
    settings: { algorithm: 'soft-svm' },
    view: { laboratory: 'tune' },
  };
  writeFileSync(test.info().outputPath('old.html'), webPage({ script: '', scene, title: '', language: 'en' }));
  expect(bundle('old.html', '-o', '-').stdout.slice(0, 1500)).toContain(`scene='${JSON.stringify(scene)}'`);
});

test('what cannot be a page is refused, and the old file stays', () => {
  const large = { ...SCENE, data: { features: 10_000, x: [], y: Array(201).fill(1) } };
  const refusals = [
    ['{"format": "novikoff-model"}', 'input: This is a model'],
    ['{"format": "novikoff-scene"', 'not complete JSON'],
    ['{"format": "novikoff-scene-list", "version": 1, "scenes": []}', 'damaged or empty'],
    [JSON.stringify({ ...SCENE, settings: { rate: 7 } }), 'input: '],
    [
      JSON.stringify(listOf([SCENE, { ...SCENE, preset: 'xnor' }].map((scene) => ({ title: '', scene })))),
      'in scene 2: ',
    ],
    ['<!DOCTYPE html><table>', 'not saved by Novikoff'],
    [JSON.stringify(large), '2,000,000 values at most'],
  ];
  const page = test.info().outputPath('page.html');
  writeFileSync(page, 'old');
  for (const [contents, words] of refusals) {
    writeFileSync(test.info().outputPath('input'), contents);
    expect(bundle('input', '-o', page)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  }
  expect(bundle(page, '-o', page).stderr).toContain('--output names the input');
  expect(readFileSync(page, 'utf8')).toBe('old');
});
