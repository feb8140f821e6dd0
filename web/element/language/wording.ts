// The words of one language, and the fonts that draw them. English is the source, so it needs no download.
import { filled, type Translate } from '../../shared/phrase';
import { asset } from '../lifecycle/assets';
import type { Language } from './language';

export class Wording {
  readonly translate: Translate;

  constructor(
    readonly language: Language,
    readonly catalogue: ReadonlyMap<string, string> = new Map(),
    readonly fonts: readonly [regular: Uint8Array, bold: Uint8Array] = [new Uint8Array(), new Uint8Array()],
  ) {
    this.translate = (pattern) => catalogue.get(pattern) ?? pattern;
  }

  /** For a `lang` attribute. */
  get tag(): string {
    return this.language === 'zh' ? 'zh-Hans' : 'en';
  }

  /** The parts are values or the user's text, and are not translated. */
  say(pattern: string, ...parts: (string | number)[]): string {
    const texts = parts.map((part) => part.toLocaleString('en-US'));
    return filled(this.translate(pattern), texts);
  }
}

export const ENGLISH = new Wording('en');

export async function fetchWording(language: Language): Promise<Wording> {
  if (language === 'en') return ENGLISH;
  const [catalogue, regular, bold] = await Promise.all([
    asset('fonts/zh/catalogue.json'),
    asset('fonts/zh/regular.ttf'),
    asset('fonts/zh/bold.ttf'),
  ]);
  return new Wording(language, new Map(Object.entries(await new Response(catalogue).json())), [regular, bold]);
}
