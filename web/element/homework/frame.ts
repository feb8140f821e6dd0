// Shows an exported HTML page in a frame. The frame is under its page's content security policy, which may forbid
// inline styles and data: fonts. So those are taken out, and put back through the DOM, which no policy restricts.

const FONT_FACE = /@font-face\{([^}]*?)src:url\(data:[^,]*,([^)]*)\)([^}]*)\}/g;

export function showIn(frame: HTMLIFrameElement, page: string): void {
  const [element = '', style = ''] = /<style>(.*?)<\/style>/s.exec(page) ?? [];
  frame.onload = () => {
    const inner = frame.contentWindow as typeof window | null;
    if (!inner) return;
    for (const [, before, font = '', after] of style.matchAll(FONT_FACE)) {
      const property = (name: string) => new RegExp(`font-${name}:"?([^;"]*)`).exec(`${before};${after}`)?.[1];
      const bytes = Uint8Array.from(atob(font), (byte) => byte.charCodeAt(0));
      inner.document.fonts.add(new inner.FontFace(property('family') ?? '', bytes, { style: property('style') }));
    }
    const sheet = new inner.CSSStyleSheet();
    sheet.replaceSync(style.replace(FONT_FACE, ''));
    inner.document.adoptedStyleSheets = [sheet];
    for (const each of inner.document.querySelectorAll<HTMLElement>('[data-style]'))
      each.style.cssText = each.dataset.style ?? '';
  };
  frame.srcdoc = page.replace(element, '').replace(/(?<= )style="/g, 'data-$&');
}
