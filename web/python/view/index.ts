// The playground in a notebook's output, as anywidget renders it.
import type { NovikoffPlayground } from '../../element/index';
import { Link } from './link';
import type { Widget } from './messages';

const TAG = 'novikoff-playground';
/** Each widget has its own copy of this module, and they share the element's script. */
const LOADING = Symbol.for('novikoff.loading');
const shared = globalThis as { [LOADING]?: Promise<void> };

async function defineElement(widget: Widget): Promise<void> {
  const script = await widget.widget_manager.get_model(widget.get('_script').replace('IPY_MODEL_', ''));
  const address = URL.createObjectURL(new Blob([script.get('source')], { type: 'text/javascript' }));
  await import(address).finally(() => URL.revokeObjectURL(address));
}

/** JupyterLab's or VS Code's. Elsewhere the element follows the system. */
function notebookTheme(): string | null {
  const { jpThemeLight, vscodeThemeKind } = document.body.dataset;
  if (jpThemeLight) return jpThemeLight === 'true' ? 'light' : 'dark';
  return vscodeThemeKind ? (vscodeThemeKind.includes('light') ? 'light' : 'dark') : null;
}

function setAttributes(element: HTMLElement, attributes: Record<string, string | null>): void {
  for (const [name, value] of Object.entries({ ...attributes, theme: attributes.theme ?? notebookTheme() })) {
    if (value === null) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}

/** The notebook would take D D to delete the cell, a right click for its own menu, and a drag to move the cell. */
function keepInput(frame: HTMLElement): void {
  frame.dataset.lmSuppressShortcuts = 'true';
  for (const type of ['keydown', 'contextmenu', 'mousedown', 'dragover', 'drop']) {
    frame.addEventListener(type, (event) => event.stopPropagation());
  }
}

async function render({ model: widget, el: frame }: { model: Widget; el: HTMLElement }): Promise<() => void> {
  shared[LOADING] ??= defineElement(widget).catch((error) => {
    shared[LOADING] = undefined;
    throw error;
  });
  await shared[LOADING];

  const element: NovikoffPlayground = document.createElement(TAG);
  const problem = Object.assign(document.createElement('p'), { role: 'alert' });
  problem.style.cssText = 'margin: 0; color: var(--jp-error-color1, #d32f2f)';
  const link = new Link(widget, element, (words) => {
    problem.textContent = words;
  });
  const followAttributes = () => setAttributes(element, widget.get('_attributes'));
  followAttributes();
  keepInput(frame);
  frame.append(element, problem);

  element.addEventListener('start', () => link.started());
  for (const type of ['pointerdown', 'keydown', 'drop']) frame.addEventListener(type, () => link.lead(), true);
  // Panning and choosing a tab have no events of their own.
  for (const type of ['change', 'step', 'settled', 'pointerup', 'keyup', 'wheel']) {
    element.addEventListener(type, () => link.report(), { passive: true });
  }
  const listeners = [
    ['change:_attributes', followAttributes],
    ['change:_request', () => link.open(false)],
    ['change:_report', () => link.heardReport()],
  ] as const;
  for (const [event, listener] of listeners) widget.on(event, listener);
  const theme = new MutationObserver(followAttributes);
  theme.observe(document.body, { attributeFilter: ['data-jp-theme-light', 'data-vscode-theme-kind'] });
  return () => {
    for (const [event, listener] of listeners) widget.off(event, listener);
    theme.disconnect();
    link.end();
  };
}

export default { render };
