// The part of a dialog that reads a test file as the scene's own file was read, and keeps it with the scene.
import type { Input, Progress, Table, TestSet } from '../../formats/data/index';
import { inBlocks } from '../../formats/data/parse/progress';
import { matchedPoints } from '../../formats/data/select/points';
import { rescaled } from '../../formats/model/model-file';
import type { Figure } from '../figure';
import { bringInSlices } from '../files/intake';
import { inSlices } from '../files/slices';
import type { Dialog } from './dialog';
import { MatchingForm } from './matching';
import { TableForm } from './table-form';

/** Each point's class, as an index into the scene's names, or −1 for none. Of two, −1 comes first. */
export function statedClasses({ y, classNames, lines }: TestSet): Int8Array {
  if (!y) return new Int8Array(lines.length).fill(-1);
  return classNames ? y : y.map((label) => (label === 0 ? -1 : Number(label > 0)));
}

export function labelledIn({ y = new Int8Array(), classNames }: TestSet): number {
  const unknown = classNames ? -1 : 0;
  let count = 0;
  for (let i = 0; i < y.length; i++) if (y[i] !== unknown) count++;
  return count;
}

/** `use` gets the points in the scene's own coordinates. */
export function testForm(
  figure: Figure,
  dialog: Dialog,
  input: Input,
  owner: { clear(): void; use(points: TestSet, signal: AbortSignal): Node | Promise<Node> },
): TableForm {
  const names = figure.names();
  let columns: MatchingForm | undefined;
  function columnsOf(table: Table): MatchingForm {
    if (columns?.table !== table) columns = new MatchingForm(figure, form, names, table);
    return columns;
  }
  const form: TableForm = new TableForm(figure, dialog, input, {
    layout: names.layout,
    revealsOutcome: true,
    clear: owner.clear,
    choices: (table) => columnsOf(table).view(),
    async use(table, signal) {
      const { matching, notebook } = columnsOf(table).settled();
      const rules = { skipInvalid: form.skipInvalid, fillMissing: form.fillMissing, canFill: true };
      const points = await inSlices(matchedPoints(table, names, matching, rules, notebook), signal);
      const { x, features } = points;
      const rescaling = inBlocks(names.rescalings.length > 0 ? points.lines.length : 0, features, (from, to) =>
        x.set(rescaled(x.subarray(from * features, to * features), names.rescalings), from * features),
      );
      await inSlices(rescaling, signal);
      signal.throwIfAborted();
      return owner.use(points, signal);
    },
  });
  return form;
}

/** The points that have one of the classes. */
function* labelledPart(points: TestSet): Progress<object> {
  const { features, classNames, missing, lines } = points;
  const count = labelledIn(points);
  if (count === lines.length) return points;
  const classes = statedClasses(points);
  const [x, y] = [new Float64Array(count * features), new Int8Array(count)];
  const placeOf = new Int32Array(classes.length).fill(-1);
  let place = 0;
  yield* inBlocks(classes.length, features, (from, to) => {
    for (let i = from; i < to; i++) {
      if ((classes[i] ?? -1) < 0) continue;
      x.set(points.x.subarray(i * features, (i + 1) * features), place * features);
      y[place] = points.y?.[i] ?? 0;
      placeOf[i] = place++;
    }
  });
  const moved = missing?.map((at) => (placeOf[Math.floor(at / features)] ?? -1) * features + (at % features));
  return { x, y, features, classNames, missing: moved?.filter((at) => at >= 0) };
}

/** What the scene cannot keep of these points. */
export function leftOutOf({ say }: Figure, points: TestSet): string[] {
  const unlabelled = points.lines.length - labelledIn(points);
  return [
    ...(unlabelled > 0 ? [say('Points left out, for want of a known class: {}.', unlabelled)] : []),
    ...(points.unseen ? [say('The features that no training point has are left out of the test points.')] : []),
  ];
}

export function keepTestFile(
  figure: Figure,
  dialog: Dialog,
  progress: HTMLProgressElement,
  points: TestSet,
  fileName: string,
): Promise<void> {
  const { signal, body } = dialog;
  const keep = async () => {
    if (body.inert) return;
    [body.inert, progress.hidden] = [true, false];
    const heldOut = Number(figure.sceneWithoutPoints().split?.testShare) > 0;
    try {
      const labelled = await inSlices(labelledPart(points), signal);
      const report = (value: number) => Object.assign(progress, { value });
      await bringInSlices(figure, labelled, (data) => ({ kind: 'test', value: fileName, data }), { signal, report });
    } finally {
      [body.inert, progress.hidden] = [false, true];
    }
    dialog.close();
    const retrained = heldOut ? [figure.say('The points that were held out now train the model too.')] : [];
    figure.notify([...retrained, ...leftOutOf(figure, points)].join(' '));
    figure.surface.canvas.focus({ preventScroll: true });
  };
  return dialog.attempt(() => figure.pending.add(keep()));
}
