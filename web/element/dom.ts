// Builds DOM nodes. Strings become text nodes, so users' text is never markup.

type Child = Node | string | false | undefined;

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/** Leaves the same text alone, since a screen reader would repeat it for every write. */
export function setText(node: Node | null | undefined, text: string): void {
  if (node && node.textContent !== text) node.textContent = text;
}

export function button(
  label: string,
  onclick: () => void,
  properties: Partial<HTMLButtonElement> = {},
): HTMLButtonElement {
  return create('button', { type: 'button', onclick, ...properties }, label);
}

export type Choice = readonly [value: string, label: string];

export function select(choices: readonly Choice[], value: string, choose: (value: string) => void): HTMLSelectElement {
  const menu = create('select', {}, ...choices.map(([id, label]) => create('option', { value: id }, label)));
  return Object.assign(menu, { value, onchange: () => choose(menu.value) });
}

/** `name` lets the focus find the control again after its part of the page is rebuilt. */
export function labelled(
  name: string,
  label: string,
  control: HTMLSelectElement | HTMLInputElement | HTMLTextAreaElement,
): HTMLElement {
  Object.assign(control, { name, id: `field-${name}` });
  return create('div', { className: 'field' }, create('label', { htmlFor: control.id }, label), control);
}

/** Replaces a node's children, and gives the focus back to the control with the same name. */
export function rebuild(parent: Element, ...children: (Node | false | undefined)[]): void {
  const focused = parent.querySelector(':focus')?.getAttribute('name');
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  const successor = focused && parent.querySelector<HTMLElement>(`[name="${CSS.escape(focused)}"]`);
  if (!successor) return;
  successor.focus();
  if (successor instanceof HTMLInputElement) successor.select();
}

export function table(titles: readonly Child[], rows: readonly (readonly Child[])[]): HTMLTableElement {
  const head = create('tr', {}, ...titles.map((title) => create('th', { scope: 'col' }, title)));
  const body = rows.map((row) => create('tr', {}, ...row.map((cell) => create('td', {}, cell))));
  return create('table', {}, create('thead', {}, head), create('tbody', {}, ...body));
}
