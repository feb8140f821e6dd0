// Reference answers, each with the flags of `novikoff check` that it was worked out for.
import { readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { expect, test } from '@playwright/test';
import { differences, nk, readData } from './library-loaded';

const FOLDER = 'tests/data/cases';
const FLAGS = { rate: { type: 'string' }, 'max-epochs': { type: 'string' }, 'no-bias': { type: 'boolean' } } as const;

for (const name of readdirSync(FOLDER).filter((file) => file.endsWith('.json'))) {
  const { file, about, args, expect: expected } = JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));
  test(`${file}: ${about}`, () => {
    const { values } = parseArgs({ args, options: FLAGS });
    const options = {
      rate: Number(values.rate ?? 1),
      maxEpochs: Number(values['max-epochs']),
      bias: !values['no-bias'],
    };
    const report = nk.check(readData(readFileSync(`${FOLDER}/${file}`)), options);
    expect(differences(expected, report, 1e-7)).toEqual([]);
  });
}
