// Chooses one of a table's columns.
import type { Column, Table } from '../../formats/data/index';
import { CHOOSE_FEATURES, findColumn } from '../../formats/data/select/roles';
import { type Choice, create, select } from '../dom';
import type { Figure } from '../figure';
import { columnName } from './table-form';

/** A longer menu is slow both to build and to search, so the column is typed instead. */
const MOST_LISTED = 300;

/** `none` names the choice of no column, if that is allowed. */
export function columnMenu(
  figure: Figure,
  table: Table,
  chosen: Column | undefined,
  choose: (column: Column | undefined) => void,
  none?: string,
): HTMLSelectElement | HTMLInputElement {
  const { columns } = table;
  if (columns.length <= MOST_LISTED) {
    const choices = columns.map((column): Choice => [String(column.position), columnName(figure, column)]);
    if (none !== undefined) choices.unshift(['', none]);
    return select(choices, String(chosen?.position ?? ''), (position) => choose(columns[Number(position) - 1]));
  }
  const field = create('input', {
    value: chosen ? columnName(figure, chosen) : '',
    placeholder: none ?? figure.say('Its name or number'),
    title: figure.say('Its name or number'),
    autocomplete: 'off',
    spellcheck: false,
    oninput: () => field.setCustomValidity(''),
  });
  field.onchange = () => {
    const typed = field.value.trim();
    let column: Column | undefined;
    try {
      column = typed === '' ? undefined : findColumn(table, typed, CHOOSE_FEATURES);
    } catch {
      field.setCustomValidity(figure.say('No single column has that name or number.'));
      field.reportValidity();
      return;
    }
    // Rebuilding the form removes the field, which the browser does not allow while the focus is leaving it.
    setTimeout(() => field.isConnected && choose(column));
  };
  return field;
}
