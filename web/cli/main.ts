#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { NovikoffError } from '../shared/error';
import { addBundle } from './commands/bundle';
import { addCheck } from './commands/check';
import { addEvaluate } from './commands/evaluate';
import { addExercise } from './commands/exercise';
import { addPredict } from './commands/predict';
import { addRepeat } from './commands/repeat';
import { addServe } from './commands/serve';
import { addTrain } from './commands/train';
import { addTune } from './commands/tune';
import { addValidate } from './commands/validate';
import { addWorking } from './commands/working';
import { messageOf } from './failure';
import { printable, warn, writeErr, writeOut } from './terminal';

const EXIT = { ownFault: 1, unusableInput: 2 };

const program = new Command('novikoff')
  .description("The perceptron, the support vector machine and Novikoff's mistake bound")
  .version(version)
  .showHelpAfterError('Add --help to see the options.')
  .configureOutput({
    writeOut,
    writeErr,
    outputError: (text, write) => write(`${printable(text.trimEnd().replaceAll('\n', ' '))}\n`),
  })
  .exitOverride();
addCheck(program);
addTrain(program);
addPredict(program);
addEvaluate(program);
addValidate(program);
addTune(program);
addRepeat(program);
addWorking(program);
addExercise(program);
addBundle(program);
addServe(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.unusableInput;
  else {
    warn(messageOf(error));
    process.exitCode = error instanceof NovikoffError ? EXIT.unusableInput : EXIT.ownFault;
  }
}
