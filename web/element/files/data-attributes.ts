// Reads the data file of an element's `src`, as its other attributes say.
import { opened, ReadError, type ReadOptions, type Remedy, readData, wordingOf } from '../../formats/data/index';
import { sceneOfData } from '../../formats/scene/from-data';
import { NovikoffError } from '../../shared/error';
import { english } from '../../shared/phrase';

function asAttribute({ option, value, example }: Remedy): string {
  const name = option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const setting = example ?? value;
  return setting === undefined ? name : `${name}="${setting}"`;
}

function optionsOf(element: HTMLElement): ReadOptions {
  const text = (name: string) => element.getAttribute(name) ?? undefined;
  const list = (name: string) => (text(name) || undefined)?.split(',').map((key) => key.trim());
  return {
    label: text('label'),
    positive: text('positive'),
    negative: text('negative'),
    encoding: text('encoding'),
    separator: text('separator'),
    decimal: text('decimal') as ReadOptions['decimal'],
    sheet: text('sheet'),
    header: element.hasAttribute('header') ? text('header') !== 'false' : undefined,
    features: list('features'),
    oneHot: list('one-hot'),
    fillMissing: element.hasAttribute('fill-missing'),
    skipInvalid: element.hasAttribute('skip-invalid'),
  };
}

export async function sceneOfFile(element: HTMLElement, src: string, bytes: Uint8Array): Promise<unknown> {
  try {
    const data = readData(await opened(bytes), { ...optionsOf(element), manyClasses: true });
    for (const note of data.notes) console.info(`Novikoff, reading ${src}: ${wordingOf(note, english, asAttribute)}`);
    return sceneOfData(data, new URL(src, document.baseURI).pathname.split('/').at(-1));
  } catch (error) {
    throw error instanceof ReadError ? new NovikoffError(error.code, error.spelled(asAttribute)) : error;
  }
}
