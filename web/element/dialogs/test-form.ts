// The part of a dialog that reads a test file as the scene's own file was read, and keeps it with the scene.
import type { Input, Table, TestSet } from '../../formats/data/index';
import { matchedPoints } from '../../formats/data/select/points';
import { rescaled } from '../../formats/model/model-file';
import { flatData } from '../../shared/arguments';
import type { Figure } from '../figure';
import type { Dialog } from './dialog';
import { MatchingForm } from './matching';
import { TableForm } from './table-form';

/** Each point's class, as an index into the scene's names, or −1 for none. Of two, −1 comes first. */
export function statedClasses({ y, classNames, lines }: TestSet): Int8Array {
  if (!y) return new Int8Array(lines.length).fill(-1);
  return classNames ? y : y.map((label) => (label === 0 ? -1 : Number(label > 0)));
}

export const labelledIn = (points: TestSet): number => statedClasses(points).filter((index) => index >= 0).length;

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
    clear: owner.clear,
    choices: (table) => columnsOf(table).view(),
    use(table, signal) {
      const { matching, notebook } = columnsOf(table).settled();
      const points = matchedPoints(table, names, matching, form.skipInvalid, notebook);
      return owner.use({ ...points, x: rescaled(points.x, names.rescalings) }, signal);
    },
  });
  return form;
}

/** The points that have one of the classes. */
function labelledPart(points: TestSet) {
  const { features, classNames, missing } = points;
  const classes = statedClasses(points);
  const kept = [...classes.keys()].filter((i) => (classes[i] ?? -1) >= 0);
  const x = new Float64Array(kept.length * features);
  const placeOf = new Int32Array(classes.length).fill(-1);
  for (const [place, i] of kept.entries()) {
    x.set(points.x.subarray(i * features, (i + 1) * features), place * features);
    placeOf[i] = place;
  }
  const moved = missing?.map((at) => (placeOf[Math.floor(at / features)] ?? -1) * features + (at % features));
  return { x, features, classNames, y: kept.map((i) => points.y?.[i]), missing: moved?.filter((at) => at >= 0) };
}

/** What the scene cannot keep of these points. */
export function leftOutOf({ say }: Figure, points: TestSet): string[] {
  const unlabelled = points.lines.length - labelledIn(points);
  return [
    ...(unlabelled > 0 ? [say('Points left out, for want of a known class: {}.', unlabelled)] : []),
    ...(points.unseen ? [say('The features that no training point has are left out of the test points.')] : []),
  ];
}

export function keepTestFile(figure: Figure, dialog: Dialog, points: TestSet, fileName: string): void {
  figure.carryOut(figure.playground.importTestFile(flatData(figure.engine.module, labelledPart(points)), fileName));
  dialog.close();
  figure.notify(leftOutOf(figure, points).join(' '));
  figure.surface.canvas.focus({ preventScroll: true });
}
