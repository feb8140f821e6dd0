// A canvas raises no keyboard on a phone, so a real field is laid over the one that was tapped.
import { create } from '../dom';
import type { Figure } from '../figure';

interface Field {
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Takes what was typed, so that the next press finds the field finished. */
export function finishTyping(figure: Figure): void {
  figure.root.querySelector<HTMLElement>('.cover')?.blur();
}

/** Call it inside the tap's event: only then may the focus raise the keyboard. */
export function coverField(figure: Figure): void {
  const { playground, root } = figure;
  const field: Field | null = playground.field();
  if (!field) return;

  // The keypads for numbers lack a minus sign, a slash or an e.
  const input = create('input', {
    className: 'cover',
    value: field.text,
    enterKeyHint: 'done',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
    ariaLabel: figure.say('A value'),
  });
  const width = Math.max(field.width, 110);
  const left = Math.min(field.x, figure.surface.canvas.clientWidth - width);
  Object.assign(input.style, {
    left: `${left}px`,
    top: `${field.y}px`,
    width: `${width}px`,
    height: `${field.height}px`,
  });

  // The keyboard may shrink the page. Laid out anew, the playground could lose the field, and with it the number.
  const { canvas } = figure.surface;
  Object.assign(canvas.style, { width: `${canvas.clientWidth}px`, height: `${canvas.clientHeight}px` });

  const finish = (key: 'Enter' | 'Escape') => {
    Object.assign(input, { onblur: null, onkeydown: null });
    input.remove();
    if (!figure.signal.aborted && playground.field()) {
      playground.key('a', true, false);
      playground.paste(input.value);
      playground.key(key, false, false);
    }
    Object.assign(canvas.style, { width: '', height: '' });
    figure.refresh();
  };
  input.onblur = () => finish('Enter');
  input.onkeydown = (event) => {
    event.stopPropagation();
    if ((event.key !== 'Enter' && event.key !== 'Escape') || event.isComposing) return;
    finish(event.key);
    canvas.focus({ preventScroll: true });
  };
  root.append(input);
  input.focus();
  input.select();
}
