// A work that this page has shown, and what the storage has of it.
import type { Figure, Status } from '../figure';
import { rowsInPiece } from '../files/pieces';
import type { Ownership } from './ownership';
import { writeWork } from './storage';
import { forStorage, holdsNothingMade, newId, type Work } from './work';

type Origin = Pick<Work, 'startedFrom' | 'edited' | 'fromLink' | 'fromList'>;

export class OpenWork {
  /** As it was last read or written. Undefined until its first save. */
  stored: Work | undefined;
  /** The last save did not succeed. */
  failed = false;
  readonly origin: Origin;

  /** Set if this page may write to the stored work. Otherwise the next save makes a new one. */
  #ownId: string | undefined;
  /** The points that are in the storage, or on their way there. */
  #points: { revision: number; stamp: string } | undefined;
  /** Those under way that the page must stay open for. */
  #slowSaves = 0;

  constructor(
    private readonly ownership: Ownership,
    { startedFrom, edited, fromLink, fromList }: Origin,
  ) {
    this.origin = { startedFrom, edited, fromLink, fromList };
  }

  get owned(): boolean {
    return this.#ownId !== undefined;
  }

  /** Closing the page now would leave the storage behind it. */
  get unsaved(): boolean {
    return this.failed || this.#slowSaves > 0;
  }

  get holdsNothingMade(): boolean {
    return this.stored === undefined || holdsNothingMade({ ...this.stored, ...this.origin });
  }

  /** Goes on with a stored work, whose points are those of this revision. */
  takeOver(id: string, revision: number, stamp: string): void {
    [this.#ownId, this.#points] = [id, { revision, stamp }];
  }

  disown(): void {
    [this.#ownId, this.#points, this.stored] = [undefined, undefined, undefined];
  }

  /** Takes the figure's scene at once, and then writes it. False if the points were gone, and it must be saved again. */
  async save(figure: Figure, { pointsRevision }: Status): Promise<boolean> {
    if (!this.#ownId) {
      this.#ownId = newId();
      this.ownership.claim(this.#ownId);
    }
    const { points, features } = figure.state;
    const scene = forStorage(figure.sceneWithoutPoints());
    this.stored = { version: 1, id: this.#ownId, savedAt: Date.now(), points, features, ...this.origin, scene };

    const written = this.#points?.revision === pointsRevision ? this.#points : undefined;
    const next = written ?? { revision: pointsRevision, stamp: newId() };
    this.#points = next;
    let whole = false;
    const held = written ? undefined : figure.playground.holdPoints();
    const rows = rowsInPiece(features);
    const pieces = held && { count: Math.ceil(points / rows), at: (k: number) => held.piece(k * rows, rows) };
    const slow = Number(pieces !== undefined && pieces.count > 1);
    this.#slowSaves += slow;
    try {
      whole = await writeWork(this.stored, next.stamp, pieces);
    } finally {
      this.#slowSaves -= slow;
      held?.delete();
      if (!whole && this.#points === next) this.#points = undefined;
    }
    return whole;
  }
}
