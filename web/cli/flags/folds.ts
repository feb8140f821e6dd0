// The flags that validate and tune share.
import type { Command } from 'commander';
import { wholeNumber } from './numbers';

export interface FoldFlags {
  folds: number | 'leave-one-out';
  seed?: number;
  json?: boolean;
}

export const addFolds = (command: Command): Command =>
  command.option(
    '--folds <count>',
    'how many stratified folds, or leave-one-out; --seed deals the points into them',
    (text): FoldFlags['folds'] => (text === 'leave-one-out' ? text : wholeNumber(2, 1_000_000)(text)),
    5,
  );

export const methodOf = ({ folds }: FoldFlags) =>
  folds === 'leave-one-out' ? folds : `${folds}-fold cross-validation`;
