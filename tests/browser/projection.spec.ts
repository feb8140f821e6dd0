// Data with one feature or with many, the real data sets, and the plot as a picture.
import { readFileSync } from 'node:fs';
import { readData } from '../../web/formats/data';
import { expect, test } from './playground';

const caseFile = (name: string) => readFileSync(`tests/data/cases/${name}`);

test('the real presets are the published data, with their credits', async ({ playground }) => {
  for (const name of ['iris-setosa-versicolor', 'iris-versicolor-virginica', 'breast-cancer']) {
    await playground.choose('preset', name);
    await playground.expectState({ preset: name });
    await playground.expectText('data.credit', /UCI Machine Learning Repository, CC BY 4\.0/);
    const { x, y } = readData(caseFile(`${name}.csv`));
    const points = await playground.call('getPoints');
    expect([points.x.flat(), points.y], name).toEqual([[...x], [...y]]);
  }
  await playground.choose('preset', 'penguins');
  await playground.expectState({ points: 274, features: 4, separable: true });
  await playground.expectText('data.credit', /Palmer Station/);
  await playground.expectText('legend.positive', /Gentoo/);
});

test('each projection says what it is, and only the one along w draws a boundary', async ({ playground, page }) => {
  await playground.choose('preset', 'iris-setosa-versicolor');
  await playground.expectText('plot.projection', /^w has no direction yet: principal components of 4/);
  await playground.choose('algorithm', 'svm');
  await playground.expectText('plot.projection', /^All 4 features.*exact/);
  await playground.expectText('legend.boundary', 'w·x + b = 0');
  await playground.screenshot('along-w');

  // A box that ends just past the margin holds the support vectors of that side and nothing else.
  const { margin, supportVectors } = await playground.state();
  const { y } = await playground.call('getPoints');
  const plot = await playground.locate('plot');
  const [start, end] = [await playground.toClient([0, 0]), await playground.toClient([1.02 * margin, 0])];
  await playground.click('tool.select');
  await page.mouse.move(start.x, plot.y + 3);
  await page.mouse.down();
  await page.mouse.move(end.x, plot.y + plot.height - 3, { steps: 3 });
  await page.mouse.up();
  await playground.press('Delete');
  await playground.expectState({ points: 100 - supportVectors.filter((i: number) => y[i] === 1).length });

  await playground.click('axes.principal');
  await playground.expectText('plot.projection', /^Principal components of 4 features. No line/);
  await playground.expectText('legend.boundary', undefined);
  await playground.click('axes.features');
  await playground.expectText('plot.projection', /^2 of the 4 features. No line/);
  await playground.expectText('legend.boundary', undefined);
});

test('a point is dragged along the two features shown, and keeps the others', async ({ playground }) => {
  const x = [
    [0, 7, 0],
    [4, 8, 4],
    [4, 9, 0],
  ];
  await playground.call('setPoints', { x, y: [1, -1, 1] });
  await playground.click('axes.features');
  await playground.choose('axes.up', '3');
  await playground.click('snap');
  await playground.drag([4, 0], [3, 1]);
  expect((await playground.call('getPoints')).x).toEqual([x[0], x[1], [3, 9, 1]]);
  await playground.clickAt([1, 3]);
  await playground.expectState({ points: 3 });
});

test('one feature is a number line that takes new points', async ({ playground }) => {
  await playground.call('setPoints', { x: [[1], [2], [5]], y: [-1, -1, 1] });
  await playground.click('snap');
  await playground.clickAt([4, 0]);
  await playground.choose('algorithm', 'svm');
  await playground.expectState({ points: 4, features: 1, w: [1], b: -3 });
  await playground.screenshot('one-feature');
});

test("the figure is the plot, and users' names stay text in it", async ({ playground, page }) => {
  const { data } = await playground.call('getScene');
  const names = { featureNames: ['<script>&"', '质量'], classes: { positive: ']]>', negative: '\u0001no' } };
  await playground.call('setScene', { format: 'novikoff-scene', version: 1, data, names });
  await playground.call('runToEnd');
  const svg = await playground.saved('plot.svg');
  const download = page.waitForEvent('download');
  await playground.choose('file', 'plot.png');
  const png = readFileSync(await (await download).path());

  const texts = await page.evaluate((source) => {
    const parsed = new DOMParser().parseFromString(source, 'image/svg+xml');
    return parsed.querySelector('parsererror, script')
      ? []
      : [...parsed.querySelectorAll('text')].map((text) => text.textContent);
  }, svg);
  expect(texts).toEqual(expect.arrayContaining(['<script>&" →', '↑ 质量', 'y = +1: ]]>', 'x₃', 'w·x + b = 0']));

  // Both pictures start 8 px outside the plot's words, and have the first point, in blue, where the screen has it.
  const [plot, point] = [await playground.locate('plot.up'), await playground.toClient([3, 3])];
  const at = [point.x - plot.x + 8, point.y - plot.y + 8];
  const pictures = [
    [`data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`, 1],
    [`data:image/png;base64,${png.toString('base64')}`, 3],
  ] as const;
  await page.goto('about:blank');
  for (const [src, density] of pictures) {
    const [red, , blue] = await page.evaluate(
      async ([source, x, y]) => {
        const image = Object.assign(new Image(), { src: source });
        await image.decode();
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        return [...context.getImageData(x, y, 1, 1).data];
      },
      [src, density * at[0], density * at[1]],
    );
    expect(blue - red).toBeGreaterThan(150);
  }
});
