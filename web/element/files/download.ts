import type { Figure } from '../figure';

/** A page can be sandboxed by its frame, or by its server, which then gives it no origin. */
const mayBeSandboxed = () => window !== window.top || (window.origin === 'null' && location.protocol !== 'file:');

/** Hands the user a file. */
export function download(figure: Figure, name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts));
  // A sandbox refuses a download without a sign. Some browsers do tell of one that goes ahead.
  const { navigation } = window as { navigation?: EventTarget };
  let begun = false;
  const notice = () => {
    begun = true;
  };
  navigation?.addEventListener('navigate', notice);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  navigation?.removeEventListener('navigate', notice);
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (!begun && mayBeSandboxed())
    figure.attempt(async () => (await import('../dialogs/unsaved')).tellUnsaved(figure, name, parts));
}
