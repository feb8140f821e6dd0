// The wheel: its own logic without a browser, and then the manual's notebook in a real JupyterLab.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { numpyColumns } from '../../web/formats/model/scikit-learn/formulas';
import { isPainted, withholdPaint } from '../browser/painting';
import { Playground } from '../browser/playground';
import { nk, writeModel } from '../package/library-loaded';
import { blocksOf } from '../package/manual';
import { outputOf } from '../package/programs';
import { clouds } from '../peers/problems';
import { PYTHON } from './python';

const MANUAL = 'docs/notebooks.md';
const INSTALL = blocksOf(MANUAL, 'sh')[0].trim().split(' ');
const CELLS = blocksOf(MANUAL, 'python');

const test = base.extend<{ lab: string }>({
  /** The address of the manual's notebook, in a JupyterLab that keeps all of its files in the test's folder. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  lab: async ({}, use) => {
    const own = ['PYTHONUSERBASE', 'IPYTHONDIR', 'JUPYTER_CONFIG_DIR', 'JUPYTER_DATA_DIR', 'JUPYTER_RUNTIME_DIR'];
    const env = Object.fromEntries(own.map((name) => [name, test.info().outputPath(name)]));
    outputOf('.', [PYTHON, '-m', ...INSTALL, '--user', '--no-index', '--disable-pip-version-check'], env);

    const cells = [...CELLS, ''].map((source, n) => ({
      cell_type: 'code',
      id: `cell-${n}`,
      source: source.trim(),
      metadata: {},
      outputs: [],
      execution_count: null,
    }));
    const metadata = { kernelspec: { name: 'python3', display_name: 'Python 3' } };
    const notebook = test.info().outputPath('example.ipynb');
    writeFileSync(notebook, JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata, cells }));

    const disabledExtensions = {
      '@jupyterlab/apputils-extension:announcements': true,
      '@jupyterlab/debugger-extension': true,
    };
    mkdirSync(join(env.JUPYTER_CONFIG_DIR, 'labconfig'), { recursive: true });
    writeFileSync(join(env.JUPYTER_CONFIG_DIR, 'labconfig/page_config.json'), JSON.stringify({ disabledExtensions }));

    const token = randomUUID();
    const flags = [
      ...['--no-browser', '--allow-root', '--ip=127.0.0.1', '--port=0', `--IdentityProvider.token=${token}`],
      '--LabApp.news_url=None',
      '--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate',
      '--LabApp.extension_manager=readonly',
      '--LanguageServerManager.autodetect=False',
    ];
    const PATH = [dirname(PYTHON), process.env.PATH].join(delimiter);
    const server = spawn(PYTHON, ['-m', 'jupyterlab', ...flags], {
      cwd: dirname(notebook),
      env: { ...process.env, ...env, PATH },
    });
    const ended = once(server, 'exit');
    let log = '';
    server.stderr.on('data', (text) => {
      log += text;
    });
    try {
      const address = /http:\/\/127\.0\.0\.1:[1-9]\d*/;
      await expect.poll(() => log, { timeout: 60_000 }).toMatch(address);
      await use(`${log.match(address)?.[0]}/lab/tree/example.ipynb?token=${token}`);
    } finally {
      server.kill();
      await ended;
    }
  },
});

test.use({ actionTimeout: 40_000 });

const cellOf = (page: Page, n: number) => page.locator('.jp-Notebook .jp-CodeCell').nth(n);

/** Runs a cell, with other code if that is given, and returns what it prints. */
async function run(page: Page, n: number, code?: string): Promise<string> {
  const cell = cellOf(page, n);
  const prompt = cell.locator('.jp-InputPrompt');
  await cell.locator('.cm-content').click();
  const before = await prompt.innerText();
  if (code !== undefined) {
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(code);
  }
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(prompt).not.toHaveText(before);
  await expect(prompt).toHaveText(/\d/, { timeout: 60_000 });
  return (await cell.locator('.jp-OutputArea-output').allInnerTexts()).join('').trim();
}

async function playgroundIn(page: Page, n: number): Promise<Playground> {
  const playground = new Playground(page, `.jp-Notebook .jp-CodeCell >> nth=${n} >> novikoff-playground`);
  await playground.element.scrollIntoViewIfNeeded();
  await playground.ready();
  return playground;
}

test('the package checks its input, keeps up with its views, and predicts as the library does', () => {
  const RBF = { type: 'rbf', gamma: 0.5 };
  const models = [
    [2, { algorithm: 'pocket', scale: 'range' }],
    [2, { algorithm: 'smo', kernel: RBF }],
    [2, { algorithm: 'dual', kernel: { type: 'polynomial', degree: 3, gamma: 0.1 }, maxEpochs: 3 }],
    [2, { algorithm: 'voted', start: 'random', maxEpochs: 3 }],
    [2, { algorithm: 'voted', kernel: RBF, bias: false, maxEpochs: 3 }],
    [2, { algorithm: 'soft-svm', featureMap: '-x1² + pi, 2sin(x2/3)x3, 1', scale: 'standard' }],
    [5, { maxEpochs: 2 }],
    [3, { algorithm: 'smo', kernel: RBF, multiclass: 'one-vs-rest' }],
    [3, { algorithm: 'multiclass-perceptron', maxEpochs: 3 }],
  ].map(([classes, settings], seed) => {
    const data = clouds(seed + 1, classes, 60);
    const model = nk.train(data, settings);
    const { algorithm = 'perceptron', featureMap = '' } = settings;
    const file = JSON.parse(writeModel({ algorithm, featureNames: ['a', 'b', 'c'], labelName: 'kind', model }));
    const { labels, scores, classScores } = nk.predict(model, data);
    return { ...data, settings, file, formulas: numpyColumns(featureMap), labels, scores: classScores ?? scores };
  });
  writeFileSync(test.info().outputPath('models.json'), JSON.stringify(models));
  const env = { PYTHONPATH: resolve(INSTALL[2]) };
  outputOf(test.info().outputPath(), [PYTHON, resolve('tests/hosts/wheel_checks.py')], env);
});

test('the manual’s notebook runs in JupyterLab, and edits go both ways', async ({ page, lab }) => {
  test.slow();
  if (!isPainted()) await withholdPaint(page.context());
  const outside: string[] = [];
  const { origin } = new URL(lab);
  page.on(
    'request',
    (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(origin) || outside.push(request.url()),
  );
  let received = 0;
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      received += payload.length;
    }),
  );
  const SCRATCH = CELLS.length;
  const expectPrinted = (code: string, text: string) =>
    expect.poll(() => run(page, SCRATCH, `print(${code})`)).toContain(text);
  await page.goto(lab);
  await expect(page.getByText('| Idle')).toBeVisible({ timeout: 60_000 });

  expect(await run(page, 0)).not.toContain('Error');
  const playground = await playgroundIn(page, 0);
  await playground.expectState({ points: 3, mistakes: 7, w: [1, 1], b: -3 });
  await expect.poll(() => run(page, 1)).toBe("3 points, 7 mistakes\n['yes' 'no']");

  await test.step('the mouse and the keys are the playground’s', async () => {
    await playgroundIn(page, 0);
    await playground.element.locator('canvas').first().focus();
    await playground.press('ControlOrMeta+z');
    await playground.clickAt([2, 1.2], 'right');
    await playground.expectState({ points: 4, busy: false });
    await expect(page.locator('.lm-Menu')).toHaveCount(0);
    await playground.press('Home');
    await playground.press('ArrowRight', 2);
    await playground.expectState({ step: 2 });
    for (const key of 'ddbbxm') await playground.press(key);
    await playground.press('End');
    await playground.expectState({ points: 4, converged: true });
    await expect(page.locator('.jp-Notebook .jp-CodeCell')).toHaveCount(SCRATCH + 1);
    await playground.screenshot('notebook');
    const { x } = await playground.call('getPoints');
    await expectPrinted('playground.y, playground.X[3, 0]', `['yes' 'yes' 'no' 'no'] ${x[3][0]}`);
  });

  await test.step('Python changes the view, and hears of a refusal', async () => {
    await run(page, 2);
    await playground.expectState({ points: 4, algorithm: 'smo', converged: true });
    const { supportVectors } = await playground.state();
    await expectPrinted('playground.settings["C"], len(playground.model.alpha)', `10.0 ${supportVectors?.length}`);
    await run(page, SCRATCH, 'playground.configure(feature_map="x9")');
    await expect(cellOf(page, 0).locator('p[role=alert]')).toContainText('x9');
    await expectPrinted('playground.model', 'ValueError: The playground refused the latest change.');
    await run(page, SCRATCH, 'playground.X = playground.X * 2');
    await expect.poll(async () => (await playground.call('getPoints')).x[0]).toEqual([6, 6]);
    await expectPrinted('playground.model.predict(playground.X)', "['yes' 'yes' 'no' 'no']");
  });

  await test.step('a second playground does not send the script again', async () => {
    const before = received;
    await run(page, 3);
    const flowers = await playgroundIn(page, 3);
    await flowers.expectState({ points: 150, features: 4, classes: 3, hasModel: true });
    await flowers.screenshot('notebook-iris');
    await expectPrinted('flowers.model.predict(iris)[[0, 60, 140]]', '[0 1 2]');
    expect(received - before).toBeLessThan(before / 10);

    await run(page, SCRATCH, 'flowers.set_data([[0], [1], [2]], [0, 1, 0], algorithm="svm", scale=None, hold_out=0)');
    await expectPrinted('flowers.model', 'ValueError: The points are not separable');
    await run(page, SCRATCH, 'flowers.set_data(flowers.X[:0], [])');
    await flowers.expectState({ points: 0 });
    await run(page, SCRATCH, 'flowers.set_data(X, y)');
    await expectPrinted('flowers.model.w, flowers.model.b', '[0.5 0.5] -2.0');
  });

  await test.step('another view follows, and a reload keeps the edits', async () => {
    await run(page, SCRATCH, 'playground');
    const second = await playgroundIn(page, SCRATCH);
    await second.expectState({ points: 4, algorithm: 'smo' });
    await second.clickAt([7, 4]);
    await playground.expectState({ points: 5 });
    await run(page, 1);
    const saved = page.waitForResponse(
      (response) => response.request().method() === 'PUT' && response.url().includes('example.ipynb'),
    );
    await page.keyboard.press('ControlOrMeta+s');
    await saved;
    await page.reload();
    // JupyterLab gives up on an output if restoring its widgets takes about two seconds, as it may on a busy machine.
    const lost = cellOf(page, 0).getByText('model not found');
    await expect(playground.element.or(lost)).toBeAttached({ timeout: 60_000 });
    if (await lost.count()) await run(page, 0, 'playground');
    await (await playgroundIn(page, 0)).expectState({ points: 5, algorithm: 'smo', converged: true });
  });
  expect(outside).toEqual([]);
});
