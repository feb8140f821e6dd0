// Small things that the site remembers. Several copies of it may share an origin, so each stores under its own path.

type Name = 'language' | 'theme' | 'textScale' | 'layout' | 'solved';

/** The page's path, the same whether or not the host shows "index.html" or ".html". A server has none. */
export const pagePath = (): string => globalThis.location?.pathname.replace(/(\/)index(\.html)?$|\.html$/, '$1') ?? '';

/** Where storage is blocked or full, nothing is remembered. */
export class Preferences {
  constructor(private readonly path: string) {}

  get(name: Name): string | undefined {
    try {
      // Version 0.1.0 stored one value for the whole origin. It holds until this copy has its own.
      return localStorage.getItem(this.#key(name)) ?? localStorage.getItem(`novikoff.${name}`) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** False if it could not be stored. */
  set(name: Name, value: string): boolean {
    try {
      localStorage.setItem(this.#key(name), value);
      return true;
    } catch {
      return false;
    }
  }

  #key(name: Name): string {
    return `novikoff.${name} ${this.path}`;
  }
}

export const pagePreferences = (): Preferences => new Preferences(pagePath());

/** What `?lang=` names. It leaves the address, so that it outlasts no later choice. */
export function takeLanguageFromAddress(): string | undefined {
  const address = new URL(location.href);
  const named = address.searchParams.get('lang');
  if (named === null) return undefined;
  address.searchParams.delete('lang');
  history.replaceState(history.state, '', address);
  return named;
}
