// The files that the File menu saves.

import { csvLines, libsvmLines } from '../../formats/data/write/data';
import { writeLibsvmModel, writeLibsvmRange } from '../../formats/model/libsvm-model';
import { type SavedClassifier, writeModel } from '../../formats/model/model-file';
import type { Figure } from '../figure';
import { download } from './download';
import { namedModel, noRun } from './model';
import { pngOf } from './png';
import { inSlices, untilDone } from './slices';

/** Such as "iris", from the file or the preset that the points came from. */
export function stemOf(figure: Figure): string {
  const { names, preset } = figure.sceneWithoutPoints();
  const characters = [...(names?.source?.replace(/\.\w+$/, '') ?? '')].slice(0, 60);
  // A browser would replace these, so that the name that we tell would be wrong, and in a zip a slash makes a folder.
  return preset || characters.join('').replace(/[\p{C}"*/:<>?\\|]/gu, '_') || 'novikoff';
}

export const sceneFileName = (figure: Figure): string => `${stemOf(figure)}-scene.json`;

export function saveScene(figure: Figure): void {
  download(figure, sceneFileName(figure), [JSON.stringify(figure.scene()), '\n']);
}

async function saveData(figure: Figure, extension: string): Promise<void> {
  const names = figure.names();
  const scaled = names.rescalings.some(({ scale }) => scale.some((each) => each !== 1));
  const kind = names.rescalings.length === 0 ? 'data' : `${scaled ? 'standardised' : 'centred'}-data`;
  const name = `${stemOf(figure)}-${kind}.${extension}`;
  const lines: string[] = [];
  const [points, { test }] = [figure.points(), figure.sceneWithoutPoints()];
  const writer = (extension === 'csv' ? csvLines : libsvmLines)(points, names);
  await inSlices(writer, figure.signal, (line) => lines.push(line));
  download(figure, name, [lines.join('\n'), '\n']);
  const { say } = figure;
  const remarks = [
    names.rescalings.length > 0 &&
      say('These are the rescaled points. The JSON model expects the original ones, and rescales them itself.'),
    test && say("The test file's points are among them: {}.", test.points.length),
    extension !== 'csv' &&
      points.missing?.length &&
      say("LIBSVM's format cannot mark a missing value, so the training mean stands for each."),
  ].filter(Boolean);
  if (remarks.length > 0) figure.notify(remarks.join(' '));
}

async function saveTable(figure: Figure, extension: string): Promise<void> {
  const { errors, stop } = figure.state;
  if (errors === null || stop === 'not-separable') throw noRun(figure);
  const name = `${stemOf(figure)}-steps.${extension}`;
  const table = new figure.engine.module.TableExport(figure.playground);
  try {
    await untilDone(() => table.advance(), figure.signal);
    const { text, whole, first, rows } = table.file(extension);
    download(figure, name, [text]);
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

export const modelOf = (figure: Figure): SavedClassifier => JSON.parse(writeModel(namedModel(figure).saved));

function saveModel(figure: Figure, extension: string): void {
  const { saved, remark } = namedModel(figure);
  const name = `${stemOf(figure)}-model`;
  download(figure, `${name}.${extension}`, [(extension === 'json' ? writeModel : writeLibsvmModel)(saved)]);

  const range = extension === 'json' ? undefined : writeLibsvmRange(saved);
  if (range) download(figure, `${name}.range`, [range]);
  const remarks = [
    remark,
    range &&
      figure.say(
        "LIBSVM's format cannot hold the rescaling, so it is saved too: give the original points to svm-scale -r {} first.",
        `${name}.range`,
      ),
  ];
  figure.notify(remarks.filter(Boolean).join(' '));
}

async function saveFigure(figure: Figure, extension: string): Promise<void> {
  const { engine, playground } = figure;
  const name = `${stemOf(figure)}-${engine.module.figureName(playground)}.${extension}`;
  const file =
    extension === 'svg' ? engine.module.takeSvg(playground) : await pngOf(engine.module.takeDrawing(playground));
  download(figure, name, [file]);
}

/** `item` is "save", or what to export and the file's extension: "data.csv". */
export async function exportFile(figure: Figure, item: string): Promise<void> {
  const [what, extension = ''] = item.split('.');
  if (what === 'data') return saveData(figure, extension);
  if (what === 'figure') return saveFigure(figure, extension);
  if (what === 'table') return saveTable(figure, extension);
  return what === 'model' ? saveModel(figure, extension) : saveScene(figure);
}
