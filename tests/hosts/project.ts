// A user's project, with the package installed in it and the files that a recipe names.
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from '@playwright/test';

const INSTALLED = ['vite', 'webpack', 'vue', 'react', 'react-dom', '@vitejs'];

/** The block of the recipes whose first line is a comment with the file's name. */
export function recipeFile(name: string): string {
  const blocks = readFileSync('docs/recipes.md', 'utf8').matchAll(
    /^```\w+\n(?:\/\/|<!--|#|\.\.) (\S+)[^\n]*\n(.*?)^```/gms,
  );
  const code = [...blocks].find(([, each]) => each === name)?.[2];
  if (!code) throw new Error(`No recipe has ${name}.`);
  return code;
}

/** The package is what `npm pack` takes, copied and not linked, since Vite treats a linked one as the project's own source. */
export function makeProject(files: Record<string, string>): string {
  const project = test.info().outputPath('project');
  const modules = join(project, 'node_modules');
  mkdirSync(modules, { recursive: true });
  const filter = (path: string) => !/slices|lessons|assets$/.test(path);
  for (const path of ['package.json', ...JSON.parse(readFileSync('package.json', 'utf8')).files])
    cpSync(path, join(modules, 'novikoff', path), { recursive: true, filter });
  for (const name of INSTALLED) symlinkSync(resolve('tests/hosts/node_modules', name), join(modules, name), 'junction');
  for (const [name, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...files }))
    writeFileSync(join(project, name), text);
  return project;
}
