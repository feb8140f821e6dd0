import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const page = readFileSync('dist/site/licences.html', 'utf8');
const notices = [...page.matchAll(/<summary>(.*?)<\/summary>.*?<pre>(.*?)<\/pre>/gs)];

test('the site carries the terms of each work that it ships', () => {
  const terms = {
    Novikoff: 'MIT License',
    'Dear ImGui': 'Omar Cornut',
    stb_truetype: 'Sean Barrett',
    ProggyClean: 'Tristan Grimmer',
    Eigen: 'Mozilla Public License Version 2.0',
    Emscripten: 'Emscripten authors',
    musl: 'Rich Felker',
    'libc++': 'LLVM Exceptions',
    papaparse: 'Matthew Holt',
    'idb-keyval': 'Jake Archibald',
    katex: 'Khan Academy',
    KaTeX: 'SIL OPEN FONT LICENSE',
    Inter: 'SIL OPEN FONT LICENSE',
    'Noto Sans SC': 'SIL OPEN FONT LICENSE',
    'DejaVu Sans': 'Bitstream',
    Lucide: 'ISC License',
    Iris: 'Fisher',
    'Palmer penguins': 'Gorman',
    'Breast Cancer': 'Wolberg',
  };
  for (const [work, words] of Object.entries(terms)) {
    expect(notices.find(([, name]) => name?.startsWith(work))?.[2] ?? '', work).toContain(words);
  }
});
