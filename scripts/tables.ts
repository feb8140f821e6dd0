// Writes the C++ tables of learners and settings as TypeScript: values for the command line, and types for the library.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

interface Learner {
  id: string;
  method: string;
  name: string;
  help: string;
  settings: string[];
}

interface Setting {
  key: string;
  type: 'number' | 'whole' | 'flag' | 'choice' | 'text';
  reference: string;
  default?: unknown;
  choices: { id: string }[];
}

const TARGET = 'web/shared/tables.ts';
const TYPES = { number: 'number', whole: 'number', flag: 'boolean', text: 'string' };

const union = (names: string[]) => names.map((name) => `'${name}'`).join(' | ') || 'never';

function fieldOf({ key, type, reference, choices, default: usual }: Setting): string {
  // Typed-in weights are given as themselves, and not by this name.
  const ids = choices.map(({ id }) => id).filter((id) => id !== 'typed');
  const about = `${reference.replace(/^[a-z](?=[a-z]| )/, (first) => first.toUpperCase())}.`;
  const comment = usual === undefined ? about : `${about} Default: ${JSON.stringify(usual)}.`;
  return `  /** ${comment} */\n  ${key.split('.').at(-1)}?: ${type === 'choice' ? union(ids) : TYPES[type]};`;
}

const methodOf = ({ id, method, name, help }: Learner) => `  /** ${name}. ${help} */\n  ${method}: Train<'${id}'>;`;

export async function writeTables(modules: string): Promise<void> {
  const { default: createSolvers } = await import(pathToFileURL(resolve(modules, 'solvers.js')).href);
  const solvers = await createSolvers({ wasmBinary: readFileSync(`${modules}/solvers.wasm`) });
  const { learners, settings }: { learners: Learner[]; settings: Setting[] } = solvers.tables();
  const ofKernel = ({ key }: Setting) => key.startsWith('kernel.');
  const declare = (name: string, members: string[]) => `export interface ${name} {\n${members.join('\n')}\n}`;
  const constant = (name: string, value: unknown) =>
    `export const ${name} = ${JSON.stringify(value, null, 2)} as const;`;
  const parts = [
    '// Written by scripts/tables.ts from src/core/learn/learners.cpp and settings.cpp. Change those, not this.',
    "import type { Train } from './types';",
    constant(
      'ALGORITHMS',
      learners.map(({ id }) => id),
    ),
    constant('LEARNERS', learners),
    constant('SETTINGS', settings),
    declare('SettingValues', settings.filter((setting) => !ofKernel(setting)).map(fieldOf)),
    declare('KernelValues', settings.filter(ofKernel).map(fieldOf)),
    declare(
      'SettingsUsedBy',
      learners.map(({ id, settings: keys }) => `  '${id}': ${union(keys)};`),
    ),
    declare('LearnerMethods', learners.map(methodOf)),
  ];
  writeFileSync(TARGET, `${parts.join('\n\n')}\n`);
}
