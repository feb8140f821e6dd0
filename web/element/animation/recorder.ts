// Draws the steps of a run in a second playground that nobody sees. The user's own stays as it is, and the frames have
// one size on any screen.
import { unwrap } from '../../shared/answer';
import { OutOfMemory } from '../../shared/memory';
import { nextTurn } from '../../shared/turns';
import { Figure } from '../figure';
import { noRun } from '../files/model';
import type { Drawing } from '../files/png';
import { fetchDeferred } from '../lifecycle/deferred';
import { startEngine } from '../lifecycle/engine';

/** With the title above it, a frame is 800 by 500. */
const [WIDTH, HEIGHT] = [800, 480];

/** The plot, or the other picture that is open. */
export type Subject = 'plot' | 'space';

export class Recorder {
  private constructor(
    private readonly copy: Figure,
    /** Of the longer run, if one is pinned. */
    readonly lastStep: number,
  ) {}

  /** It works until the signal is aborted, and its memory then goes with it. */
  static async of(figure: Figure, subject: Subject, signal: AbortSignal): Promise<Recorder> {
    const [engine] = await Promise.all([startEngine(), fetchDeferred()]);
    signal.throwIfAborted();
    const copy = new Figure(engine, figure.root, () => {});
    signal.addEventListener('abort', () => copy.abandon(signal.reason));
    engine.aborted.then((cause) => copy.abandon(cause ?? new OutOfMemory()));
    copy.speak(figure.wording);
    copy.playground.setDark(figure.surface.canvas.classList.contains('dark'));
    unwrap(copy.playground.showParts('legend', 'none', true, 'none'));

    const { view: { window, axes, layers, space } = {}, ...scene } = figure.sceneWithoutPoints();
    const view = { window, axes, layers, space: subject === 'space' && space ? { ...space, alone: true } : undefined };
    const data = figure.points();
    let lastStep = 0;
    // The state tells only of the main run, so the pinned one takes its place first.
    for (const settings of scene.pinned ? [scene.pinned, scene.settings] : [scene.settings]) {
      copy.open({ ...scene, data, settings, view, position: 'end' });
      lastStep = Math.max(lastStep, (await copy.settled()).step);
    }
    if (copy.state.errors === null || copy.state.stop === 'not-separable') throw noRun(figure);
    return new Recorder(copy, lastStep);
  }

  /** Gives the picture's name, such as "plot". `takeSvg` or `takeDrawing` then has the figure. */
  async draw(step: number): Promise<string> {
    const { copy } = this;
    const { module, playground } = copy.engine;
    copy.adjust({ position: { steps: step } });
    await copy.settled();
    for (let more = true; more; ) {
      more = playground.frame(WIDTH, HEIGHT, 1, 0);
      // A figure's text is in the browser's fonts, so those measure it too.
      for (const first of module.takeWantedSlices()) {
        module.addSlice(first, '');
        more = true;
      }
      await nextTurn();
      copy.signal.throwIfAborted();
    }
    module.wantPlot(playground);
    playground.frame(WIDTH, HEIGHT, 1, 0);
    module.titleFigure(playground, copy.say('Step {} of {}', step, this.lastStep));
    return module.figureName(playground);
  }

  takeSvg(): string {
    return this.copy.engine.module.takeSvg(this.copy.playground);
  }

  takeDrawing(): Drawing {
    return this.copy.engine.module.takeDrawing(this.copy.playground);
  }
}
