// Records scikit-learn's answers, so that the tests need no Python: `npx tsx tests/peers/record.ts`.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { installed } from '../../scripts/toolchain';
import { FOLDS, PROBLEMS } from './problems';

const input = JSON.stringify({ problems: PROBLEMS, folds: FOLDS });
const answers = execFileSync(`${await installed('peers')}/bin/python`, ['tests/peers/answers.py'], { input });
const lines = Object.entries(JSON.parse(`${answers}`)).map((entry) =>
  entry.map((part) => JSON.stringify(part)).join(':'),
);
writeFileSync('tests/data/scikit-learn.json', `{\n${lines.join(',\n')}\n}\n`);
