// A large file is decoded in pages, and must read the same wherever they end.
import { expect, test } from '@playwright/test';
import { readData } from '../../web/formats/data/index';
import { PAGE_BYTES } from '../../web/formats/data/text/pages';

for (const lineEnd of ['\n', '\r\n', '\r']) {
  test(`a file reads the same wherever a page ends, with lines that end in ${JSON.stringify(lineEnd)}`, () => {
    const rows = ['1,"两', '行",是', '2,好,否', ''].join(lineEnd);
    for (let before = 1; before <= Buffer.byteLength(rows); before++) {
      const head = `x,remark,label${lineEnd}0,a,是${lineEnd}5,b,否${lineEnd}# `;
      const filler = 'x'.repeat(PAGE_BYTES - before - Buffer.byteLength(head + lineEnd));
      const text = head + filler + lineEnd + rows;
      const paged = readData(Buffer.from(text));
      expect([...paged.lines]).toEqual([2, 3, 5, 7]);
      expect(paged).toEqual(readData(text));
    }
  });
}

test('a fault on a later page is refused', () => {
  const start = Buffer.from(`1,2,1\n# ${'x'.repeat(PAGE_BYTES)}\n3,4,`);
  expect(() => readData(Buffer.concat([start, Buffer.of(0xe5)]))).toThrow(/is not utf-8 text/);
  expect(() => readData(Buffer.concat([start, Buffer.of(0)]))).toThrow(/zero bytes/);
});
