// The list of scenes for a lecture: put them in order, name them, and save or share them as one.
import { encodeScene, linkTo } from '../../formats/scene/link';
import { sceneText } from '../../formats/scene/scene-file';
import { listOf } from '../../formats/scene/scene-list';
import { NovikoffError } from '../../shared/error';
import { button, create, rebuild } from '../dom';
import type { Figure } from '../figure';
import { download } from '../files/download';
import { hasLinks, portableScene, sharedPage } from '../files/sharing';
import { fillScreen } from '../presenting/presenting';
import { type Entry, entryOf } from '../presenting/scenes';
import { copyable } from './copyable';
import { Dialog } from './dialog';
import { labelOf, nameOf } from './scene-names';

type Change = (entries: Entry[]) => Entry[];

const without = (entries: Entry[], { id }: Entry) => entries.filter((each) => each.id !== id);
const placed =
  (entry: Entry, index: number): Change =>
  (entries) => {
    const others = without(entries, entry);
    return [...others.slice(0, index), entry, ...others.slice(index)];
  };
const amended =
  ({ id }: Entry, fields: Partial<Entry>): Change =>
  (entries) =>
    entries.map((each) => (each.id === id ? { ...each, ...fields } : each));

class SceneListDialog {
  readonly #dialog: Dialog;
  readonly #status = create('p', { role: 'status' });
  /** Puts back the scene that was last removed or replaced. */
  #undo: Change | undefined;

  constructor(private readonly figure: Figure) {
    this.#dialog = new Dialog(figure, figure.say('List of scenes'), figure.say('Close'));
    this.#dialog.body.after(this.#status);
    this.#draw();
    this.#dialog.body.querySelector<HTMLElement>('.primary')?.focus();
  }

  #draw(extra?: HTMLElement): void {
    const { say, scenes } = this.figure;
    const own = scenes.isStored
      ? say('This browser keeps the list. N turns to the next scene, and Shift + N to the one before.')
      : say('This list lasts only as long as the page. Save it as a file to keep it.');
    const about = scenes.isBorrowed
      ? say('This list came from a file or a link. Your own list is as you left it.')
      : own;
    const { body, closeButton } = this.#dialog;
    const hadFocus = body.matches(':focus-within');
    rebuild(
      body,
      create('p', { className: 'hint' }, about),
      create('ol', { className: 'works' }, ...scenes.entries.map((entry, index) => this.#row(entry, index))),
      create('div', { className: 'row' }, ...this.#changes(), ...(scenes.entries.length > 0 ? this.#uses() : [])),
      extra,
    );
    if (hadFocus && !body.matches(':focus-within'))
      (body.querySelector<HTMLElement>('[name=undo]') ?? closeButton).focus();
  }

  #row(entry: Entry, index: number): HTMLElement {
    const { say, scenes } = this.figure;
    const number = index + 1;
    const title = create('input', {
      value: entry.title,
      name: `title-${entry.id}`,
      ariaLabel: say('Title of scene {}', number),
      readOnly: scenes.isBorrowed,
    });
    // The row is not drawn again, or the click that ends the typing would be lost.
    title.onchange = () => {
      entry.title = title.value;
      this.#store(amended(entry, { title: title.value }));
    };
    const action = (name: string, label: string, ariaLabel: string, act: () => unknown, disabled = false) =>
      button(label, () => this.#dialog.attempt(act), { name: `${name}-${entry.id}`, ariaLabel, disabled });
    const remove = () => this.#change((entries) => without(entries, entry), placed(entry, index));
    const replace = () => this.#replace(entry, number);
    const edits = [
      action('up', '↑', say('Move scene {} up', number), () => this.#change(placed(entry, index - 1)), index === 0),
      action(
        'down',
        '↓',
        say('Move scene {} down', number),
        () => this.#change(placed(entry, index + 1)),
        number === scenes.entries.length,
      ),
      action('replace', say('Replace'), say('Replace scene {} by the one on the screen', number), replace),
      action('remove', '✕', say('Remove scene {}', number), remove),
    ];
    const show = action('show', say('Show'), say('Show scene {}', number), () => this.#show(index));
    return create(
      'li',
      { className: 'row' },
      title,
      create('div', { className: 'row' }, show, ...(scenes.isBorrowed ? [] : edits)),
    );
  }

  #changes(): HTMLElement[] {
    const { say, scenes } = this.figure;
    if (scenes.isBorrowed) {
      const theirs = scenes.entries.map(entryOf);
      return [
        this.#button('take', say('Add these to my list'), () => this.#giveBack((entries) => [...entries, ...theirs])),
        this.#button('own', say('Back to my list'), () => this.#giveBack((entries) => entries)),
      ];
    }
    const undo = this.#undo;
    return [
      this.#button('add', say('Add the scene on the screen'), () => this.#add(), 'primary'),
      ...(undo ? [this.#button('undo', say('Put it back'), () => this.#change(undo))] : []),
    ];
  }

  #uses(): HTMLElement[] {
    const { say, scenes, playground } = this.figure;
    const save = () => download(this.figure, 'novikoff-scenes.json', [JSON.stringify(listOf(scenes.entries)), '\n']);
    return [
      ...(playground.showsControl('present') ? [this.#button('present', say('Present'), () => this.#present())] : []),
      this.#button('save', say('Save as one file'), save),
      this.#button('page', say('Save as a web page'), async () => (await import('./web-page')).saveList(this.figure)),
      ...(hasLinks(this.figure) ? [this.#button('link', say('Share as a link'), () => this.#share())] : []),
    ];
  }

  #button(name: string, label: string, act: () => unknown, className = ''): HTMLElement {
    return button(label, () => this.#dialog.attempt(act), { name, className });
  }

  #onScreen(): Entry['scene'] {
    const scene = portableScene(this.figure);
    if (!scene) throw new NovikoffError('limit', 'This scene is too large for a list. Save it as a file of its own.');
    return scene;
  }

  /** What a scene is called until the user names it. */
  #titleOf(scene: Entry['scene']): string {
    const { figure } = this;
    const algorithm = scene.settings?.algorithm ?? 'perceptron';
    return [nameOf(figure, { scene }), labelOf(figure, 'algorithms', algorithm)].join(' · ');
  }

  #add(): Promise<void> {
    const scene = this.#onScreen();
    const entry = entryOf({ title: this.#titleOf(scene), scene });
    return this.#change((entries) => [...entries, entry]);
  }

  async #replace(entry: Entry, number: number): Promise<void> {
    const scene = this.#onScreen();
    // A second click must not take the place of the way back.
    if (sceneText(scene) !== sceneText(entry.scene)) {
      const title = entry.title === this.#titleOf(entry.scene) ? this.#titleOf(scene) : entry.title;
      await this.#change(amended(entry, { title, scene }), amended(entry, entry));
    }
    this.#status.textContent = this.figure.say('Scene {} is now the one on the screen.', number);
  }

  #show(index: number): void {
    this.figure.scenes.show(index);
    this.#dialog.close();
  }

  #present(): Promise<void> {
    this.#show(0);
    this.figure.playground.setPresenting(true);
    return fillScreen(this.figure);
  }

  async #share(): Promise<void> {
    const { figure } = this;
    const code = await encodeScene(listOf(figure.scenes.entries));
    if (code === undefined)
      throw new NovikoffError('limit', 'This list is too large for a link. Save it as one file, and send that.');
    this.#draw(
      copyable(
        figure,
        'link-text',
        figure.say('A link that opens this list'),
        figure.say('Copy link'),
        linkTo(sharedPage(figure), code),
      ),
    );
  }

  async #giveBack(change: Change): Promise<void> {
    await this.#store(change);
    this.figure.scenes.giveBack();
    this.#draw();
  }

  async #store(change: Change): Promise<void> {
    if (await this.figure.scenes.change(change)) return;
    this.#dialog.tell(this.figure.say("The browser's storage is full or blocked. Save the list as a file to keep it."));
  }

  async #change(change: Change, undo?: Change): Promise<void> {
    await this.#store(change);
    this.#undo = undo;
    this.#status.textContent = '';
    this.#draw();
  }
}

export async function showSceneList(figure: Figure): Promise<void> {
  // Another tab may have changed it.
  if (figure.scenes.isStored) await figure.scenes.load();
  new SceneListDialog(figure);
}
