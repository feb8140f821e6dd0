// The files that the File menu saves.

import { csvLines, libsvmLines } from '../../formats/data/write/data';
import { writeLibsvmModel } from '../../formats/model/libsvm-model';
import { writeModel } from '../../formats/model/model-file';
import { whyUnfinished } from '../../formats/model/unfinished';
import { NovikoffError } from '../../shared/error';
import type { Model } from '../../shared/types-prediction';
import type { Figure } from '../figure';
import { download } from './download';
import { pngOf } from './png';
import { inSlices } from './slices';

/** Such as "iris", from the file or the preset that the points came from. */
export function stemOf(figure: Figure): string {
  const { names, preset } = figure.sceneWithoutPoints();
  return preset || names?.source?.replace(/\.\w+$/, '').slice(0, 60) || 'novikoff';
}

export function needModel(figure: Figure): void {
  const { b, stop } = figure.state;
  if (b === null || stop === 'not-separable')
    throw new NovikoffError('data', figure.say('There is no run to show for these points.'));
}

/** Undefined if the model on the screen is that of a run that has converged. */
export function unfinishedRun(figure: Figure): { reason: string; words: string } | undefined {
  const { step, stop } = figure.state;
  if (stop === 'converged') return undefined;
  const reason = step === 0 ? 'untrained' : stop;
  const words =
    reason === 'running'
      ? figure.say('This is the model at step {}, and the run has not ended there.', step)
      : whyUnfinished(reason).in(figure.wording.translate);
  return { reason, words };
}

export function saveScene(figure: Figure): void {
  download(`${stemOf(figure)}-scene.json`, [JSON.stringify(figure.scene()), '\n']);
}

async function saveData(figure: Figure, extension: string): Promise<void> {
  const names = figure.names();
  const scaled = names.rescalings.some(({ scale }) => scale.some((each) => each !== 1));
  const kind = names.rescalings.length === 0 ? 'data' : `${scaled ? 'standardised' : 'centred'}-data`;
  const name = `${stemOf(figure)}-${kind}.${extension}`;
  const lines: string[] = [];
  const writer = (extension === 'csv' ? csvLines : libsvmLines)(figure.points(), names);
  await inSlices(writer, figure.signal, (line) => lines.push(line));
  download(name, [lines.join('\n'), '\n']);
  if (names.rescalings.length > 0) {
    figure.notify(
      figure.say('These are the rescaled points. The JSON model expects the original ones, and rescales them itself.'),
    );
  }
}

async function saveTable(figure: Figure, extension: string): Promise<void> {
  needModel(figure);
  const name = `${stemOf(figure)}-steps.${extension}`;
  const table = new figure.engine.module.TableExport(figure.playground);
  try {
    await inSlices({ next: () => ({ done: table.advance(), value: undefined }) }, figure.signal);
    const { text, whole, first, rows } = table.file(extension);
    download(name, [text]);
    if (!whole)
      figure.notify(
        figure.say(
          'The run is too long for one table. This one has steps {} to {}, around the step shown.',
          first,
          first + rows - 1,
        ),
      );
  } finally {
    table.delete();
  }
}

function saveModel(figure: Figure, extension: string): void {
  needModel(figure);
  const { algorithm } = figure.state;
  const unfinished = unfinishedRun(figure);
  const held = new figure.engine.module.ModelExport(figure.playground);
  const model: Model = held.value();
  held.delete();
  const names = figure.names();
  const write = extension === 'json' ? writeModel : writeLibsvmModel;
  download(`${stemOf(figure)}-model.${extension}`, [
    write({ ...names, algorithm, unfinished: unfinished?.reason, model }),
  ]);

  const remarks = [
    unfinished?.words,
    extension !== 'json' &&
      names.rescalings.length > 0 &&
      figure.say(
        "LIBSVM's format cannot hold the rescaling: give this model points that are rescaled in the same way.",
      ),
  ];
  figure.notify(remarks.filter(Boolean).join(' '));
}

async function saveFigure(figure: Figure, extension: string): Promise<void> {
  const { engine, playground } = figure;
  const name = `${stemOf(figure)}-${engine.module.figureName(playground)}.${extension}`;
  const file =
    extension === 'svg' ? engine.module.takeSvg(playground) : await pngOf(engine.module.takeDrawing(playground));
  download(name, [file]);
}

/** `item` is "save", or what to export and the file's extension: "data.csv". */
export async function exportFile(figure: Figure, item: string): Promise<void> {
  const [what, extension = ''] = item.split('.');
  if (what === 'data') return saveData(figure, extension);
  if (what === 'figure') return saveFigure(figure, extension);
  if (what === 'table') return saveTable(figure, extension);
  return what === 'model' ? saveModel(figure, extension) : saveScene(figure);
}
