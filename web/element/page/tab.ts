// What a tab remembers of its work. A duplicate of the tab starts with the same.
import { codeIn } from '../../formats/scene/link';
import { pagePath } from '../../site/preferences';
import { slotOfTab } from './slots';

/** In a list of scenes. The title tells whether the list is still the same. */
export interface Place {
  index: number;
  title: string;
}

export class Tab {
  /** The code of the link in the address, if there is one. */
  readonly link = codeIn(location.hash);
  readonly #fragment = location.hash;
  readonly #ownKey = ['novikoff.work', pagePath()].join(' ');

  /** The work at this place in the tab's history: a reload, Back and Forward keep it, and following a link does not. */
  get shown(): string | undefined {
    return history.state?.novikoffWork ?? slotOfTab();
  }

  /** What the tab last showed with no link in its address. */
  get own(): string | undefined {
    try {
      return sessionStorage.getItem(this.#ownKey) ?? undefined;
    } catch {
      return undefined; // storage is blocked
    }
  }

  /** The scene of a list that was last turned to. It lasts as `shown` does. */
  get place(): Place | undefined {
    return history.state?.novikoffScene;
  }

  /** Until it changes, the list has that scene, and no work does. */
  rememberPlace(place: Place): void {
    try {
      history.replaceState({ novikoffScene: place }, '');
    } catch {
      // A reload then starts the list again.
    }
  }

  remember(id: string): void {
    try {
      // The last save of a page that is following a link comes when the history is at that link already.
      if (location.hash === this.#fragment && id !== this.shown)
        history.replaceState({ ...history.state, novikoffWork: id }, '');
      if (this.link === undefined) sessionStorage.setItem(this.#ownKey, id);
    } catch {
      // The tab then starts as a new one does, and its work is in the list of recent work.
    }
  }
}
