// Keeps one element and the Python widget in step.
import type { NovikoffPlayground } from '../../element/index';
import { numpyColumns } from '../../formats/model/scikit-learn/formulas';
import type { Scene } from '../../formats/scene/types';
import type { Points, Report, Widget } from './messages';
import { joined, parted, samePoints, sizeOf } from './points';

/** Jupyter's server closes the connection on a message of more than 10 MiB. */
const MOST_BYTES = 10_000_000;
const TOO_LARGE = 'Jupyter cannot take back more than 10 MB. Save it from the File menu.';
/** While a run plays or a point is dragged, Python hears of it this often. */
const REPORT_MILLISECONDS = 150;

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export class Link {
  readonly #id = Math.random().toString(36).slice(2);
  #turn = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The request that the element last took, and its points as Python knows them. Unset while it is opening one. */
  #revision = 0;
  #points: Points | undefined;
  #refusal: string | undefined;
  /** Of several views of one widget, those that follow another say nothing. */
  #follows = false;

  constructor(
    private readonly widget: Widget,
    private readonly element: NovikoffPlayground,
    private readonly tell: (problem: string) => void,
  ) {
    // From an attribute, so that there is nothing to undo.
    element.setAttribute('scene', JSON.stringify(this.#wanted()));
  }

  #latestPoints(): Points {
    const [given, edited] = [this.widget.get('_given'), this.widget.get('_edited')];
    return edited.revision === given.revision && edited.x ? (edited as Points) : given;
  }

  #wanted(): Scene {
    const [request, report] = [this.widget.get('_request'), this.widget.get('_report')];
    return joined((report.revision === request.revision && report.scene) || request.scene, this.#latestPoints());
  }

  /** Shows what Python asks for, or what another view has made of that. A later call takes this one's place. */
  async open(follows: boolean): Promise<void> {
    const { element, widget } = this;
    const turn = ++this.#turn;
    const [{ revision }, wanted, scene] = [widget.get('_request'), this.#latestPoints(), this.#wanted()];
    [this.#points, this.#follows] = [undefined, follows];
    const refusal = await element.setScene(scene).then(() => undefined, messageOf);
    if (refusal !== undefined) await this.#showPoints(scene, turn);
    if (turn !== this.#turn || !element.isConnected) return;
    this.tell(refusal ?? '');
    [this.#revision, this.#refusal] = [revision, refusal];
    // The element fills in the names. Points that Python has need not go back to it, but a preset's must.
    const { points } = parted(element.getScene(), wanted.revision);
    this.#points = { ...points, x: widget.get('_edited').fault ? undefined : wanted.x, y: wanted.y };
    this.report();
  }

  /** Those of a scene that was refused: with the last settings, or failing that with none. */
  async #showPoints({ format, version, data, names, preset, position }: Scene, turn: number): Promise<void> {
    const bare = { format, version, data, names, preset, position };
    const show = async (scene: () => Scene) => turn === this.#turn && this.element.setScene(scene());
    await show(() => ({ ...bare, settings: this.element.getSettings() }))
      .catch(() => show(() => bare))
      .catch(() => {});
  }

  /** The element has started, as it does again whenever the notebook puts its cell back in the page. */
  started(): void {
    if (this.#points) this.report();
    else this.open(this.#follows);
  }

  heardReport(): void {
    const { view, revision } = this.widget.get('_report');
    if (view !== this.#id && revision === this.widget.get('_request').revision) this.open(true);
  }

  /** The user has turned to this view. */
  lead(): void {
    this.#follows = false;
  }

  report(): void {
    this.#timer ??= setTimeout(() => this.#send(), REPORT_MILLISECONDS);
  }

  async #send(): Promise<void> {
    const { element, widget } = this;
    const found = await element.getModel().then(
      (model) => ({ model }),
      (error) => ({ model: undefined, withoutModel: messageOf(error) }),
    );
    this.#timer = undefined;
    const isLate = this.#revision !== widget.get('_request').revision;
    if (this.#follows || isLate || !this.#points || !element.isConnected) return;
    const { scene, points } = parted({ ...element.getScene(), settings: element.getSettings() }, this.#points.revision);
    const { state } = element;
    // It ended before its first step, and whatever Python trains next is to be at its end too.
    if (state.stop === 'not-separable') scene.position = 'end';
    const last = widget.get('_report');
    const isEdited = !samePoints(points, this.#points);
    const isAnswered = last.revision === this.#revision && last.view === this.#id;
    if (isAnswered && (isEdited || JSON.stringify(scene.settings) !== JSON.stringify(last.scene?.settings))) {
      this.#refusal = undefined;
      this.tell('');
    }

    const report: Report = {
      revision: this.#revision,
      view: this.#id,
      edits: (last.edits ?? 0) + Number(isEdited),
      scene,
      state,
      formulas: numpyColumns(found.model?.model.featureMap ?? ''),
      refusal: this.#refusal,
      ...found,
    };
    // The two may leave in one message, even if they are set at different times.
    const fits = sizeOf(points) < MOST_BYTES - JSON.stringify(scene).length;
    const room = MOST_BYTES - (fits ? sizeOf(points) : 0);
    let text = JSON.stringify(report);
    if (text.length > room) {
      text = JSON.stringify({
        ...report,
        state: { ...state, supportVectors: null },
        model: undefined,
        withoutModel: TOO_LARGE,
      });
    }
    if (isEdited) widget.set('_edited', fits ? points : { revision: points.revision, fault: TOO_LARGE });
    this.#points = points;
    widget.set('_report', JSON.parse(text));
    widget.save_changes();
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#turn++;
    this.#follows = true;
  }
}
