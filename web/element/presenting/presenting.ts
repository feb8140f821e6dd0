// The browser's part in presenting: the whole screen.
import type { Figure } from '../figure';

export function followPresentAttribute(figure: Figure): void {
  figure.playground.setPresenting(figure.root.host.hasAttribute('present'));
  figure.surface.wake();
}

/** It must be called inside the user's click or key. Where the browser refuses, the layout is for presenting all the same. */
export async function fillScreen(figure: Figure): Promise<void> {
  figure.surface.canvas.focus({ preventScroll: true });
  await figure.root.host.requestFullscreen?.().catch(() => {});
}

export async function leaveScreen(figure: Figure): Promise<void> {
  if (figure.root.host.matches(':fullscreen')) await document.exitFullscreen();
}

export function connectPresenting(figure: Figure): void {
  const { playground, root, signal } = figure;
  const changed = () => {
    const full = root.host.matches(':fullscreen');
    playground.setFullScreen(full);
    // The browser keeps Esc for itself.
    if (!full && !root.host.hasAttribute('present')) playground.setPresenting(false);
    figure.refresh();
  };
  root.host.addEventListener('fullscreenchange', changed, { signal });
  playground.setFullScreen(!document.fullscreenEnabled); // then there is nothing to offer
  followPresentAttribute(figure);
}
