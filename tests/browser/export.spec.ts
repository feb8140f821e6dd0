import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { readData } from '../../web/formats/data';
import { expect, test } from './playground';

test("the iteration table is the textbook's, in each format", async ({ playground }) => {
  expect(await playground.saved('table.csv')).toBe(
    'k,point,w1,w2,b\n0,,0,0,0\n1,1,3,3,1\n2,3,2,2,0\n3,3,1,1,-1\n4,3,0,0,-2\n5,1,3,3,-1\n6,3,2,2,-2\n7,3,1,1,-3\n',
  );
  await playground.call('configure', { rate: 1e-7 });
  const latex = (await playground.saved('table.tex')).split('\n');
  expect(latex[0]).toBe('\\begin{tabular}{cccc}');
  expect(latex[5]).toBe('  $1$ & $x_{1}$ & $(3 \\times 10^{-7}, 3 \\times 10^{-7})$ & $1 \\times 10^{-7}$ \\\\');

  await playground.call('configure', { algorithm: 'dual', rate: 1 });
  const markdown = (await playground.saved('table.md')).trim().split('\n');
  expect([markdown[0], markdown.at(-1)]).toEqual(['| k | point | α1 | α2 | α3 | b |', '| 7 | x3 | 2 | 0 | 5 | -3 |']);
  await playground.click('file');
  await playground.screenshot('file-menu');
});

test('a long run gives the part of its table that holds the step shown', async ({ playground }) => {
  await playground.choose('preset', 'long-run');
  await playground.call('seek', 123_456);
  const rows = (await playground.saved('table.csv')).trim().split('\n');
  expect([rows[1], rows.at(-1)].map((row) => row.split(',')[0])).toEqual(['120000', '129999']);
  await playground.expectText('notice', /steps 120,000 to 129,999/);
});

test("exported data reads back, and users' names stay text", async ({ playground, page }) => {
  const data = {
    features: 3,
    x: [
      [0.1 + 0.2, 1e-90, 0],
      [-5, 0, 0],
    ],
    y: [1, -1],
  };
  const names = {
    featureNames: ['#=1', '=HYPERLINK("x")', '<b>质量</b>, kg'],
    labelName: '@class',
    classes: { positive: '-yes', negative: '-1' },
  };
  await playground.call('setScene', { format: 'novikoff-scene', version: 1, data, names });
  const csv = await playground.saved('data.csv');
  expect(csv).toBe(
    `\ufeff"#=1","'=HYPERLINK(""x"")","<b>质量</b>, kg","'@class"\n0.30000000000000004,1e-90,0,"'-yes"\n-5,0,0,-1\n`,
  );
  for (const text of [csv, await playground.saved('data.libsvm')]) {
    const { x, y } = readData(Buffer.from(text));
    expect([[...x], [...y]]).toEqual([data.x.flat(), data.y]);
  }
  await playground.pick('<img src=x>.csv', csv);
  await expect(page.getByRole('dialog')).toContainText('<b>质量</b>, kg');
  await expect(page.getByRole('dialog').locator('b, img')).toHaveCount(0);
});

test('the command line and svm-predict predict as the page does', async ({ playground }) => {
  const written = (name: string, text: string) => {
    const path = test.info().outputPath(name);
    writeFileSync(path, text);
    return path;
  };
  await playground.choose('preset', 'circles');
  const raw = written('raw.csv', await playground.saved('data.csv'));
  const { y } = await playground.call('getPoints');
  await playground.click('lab.open');
  await playground.click('lab.tab.rescale');
  await playground.click('lab.rescale.standardise');
  await playground.call('configure', { algorithm: 'smo', C: 100, kernel: { type: 'rbf', gamma: 1 } });
  expect(await playground.call('runToEnd')).toMatchObject({ errors: 0 });

  const model = written('model.json', await playground.saved('model.json'));
  const predicted = execFileSync(process.execPath, ['dist/cli.js', 'predict', model, raw, '--json'], {
    encoding: 'utf8',
  });
  expect(JSON.parse(predicted).labels).toEqual(y);

  const files = [
    written('data', await playground.saved('data.libsvm')),
    written('model', await playground.saved('model.libsvm')),
    written('labels', ''),
  ];
  await playground.expectText('notice', /cannot hold the rescaling/);
  execFileSync(process.env.SVM_PREDICT ?? 'svm-predict', files);
  expect(readFileSync(files[2], 'utf8').trim().split('\n').map(Number)).toEqual(y);
});

test('every chart is saved as SVG and as PNG', async ({ playground, page }) => {
  const saved = async (menu: string, format: string) => {
    const download = page.waitForEvent('download');
    await playground.choose(menu, format);
    return { name: (await download).suggestedFilename(), bytes: readFileSync(await (await download).path()) };
  };
  const expectChart = async (menu: string, figure: string, words: string) => {
    const svg = await saved(menu, 'svg');
    expect(svg.name).toBe(`li-hang-2-1-${figure}.svg`);
    expect(svg.bytes.toString()).toContain(`>${words}</text>`);
    expect(svg.bytes.toString()).toMatch(/<g clip-path[^>]*>\n<path/);
  };
  await playground.press('End');
  await expectChart('chart.errors.save', 'errors', 'errors 0');
  await playground.click('lab.open');
  await expectChart('lab.proof', 'proof', 'they meet at k = 117');
  const png = await saved('lab.proof', 'png');
  expect(png.bytes.readUInt32BE(16)).toBeGreaterThan(3 * (await playground.locate('lab.proof.chart')).width);
  await playground.click('lab.tab.orders');
  await playground.click('lab.shuffles.run');
  await expectChart('lab.shuffles', 'shuffles', 'bound 117');
  await playground.click('lab.tab.sweeps');
  await expectChart('lab.sweep.save', 'sweep', 'margin γ');
});
