/** The changes to the scene that have been asked for and take more than one task. A script's commands wait for them. */
export class PendingChanges {
  /** Resolves when they are all over, whether or not they succeeded. Undefined while there are none. */
  finished: Promise<void> | undefined;

  add<Result>(change: Promise<Result>): Promise<Result> {
    const finished = Promise.allSettled([this.finished, change]).then(() => {
      if (this.finished === finished) this.finished = undefined;
    });
    this.finished = finished;
    return change;
  }

  /** Later commands do not wait for those that are under way. */
  forget(): void {
    this.finished = undefined;
  }
}
