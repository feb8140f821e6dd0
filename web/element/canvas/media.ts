// What the device and the user's system prefer: room for a finger, and little motion.
import type { Figure } from '../figure';

export function connectMedia(figure: Figure): void {
  const { playground, surface, signal } = figure;
  const follow = (media: MediaQueryList, take: (matches: boolean) => void) => {
    const changed = () => {
      take(media.matches);
      surface.wake();
    };
    media.addEventListener('change', changed, { signal });
    take(media.matches);
  };
  follow(matchMedia('(pointer: coarse)'), (coarse) => playground.setTouch(coarse));
  follow(matchMedia('(prefers-reduced-motion: reduce)'), (reduced) => playground.setMotion(!reduced));
}
