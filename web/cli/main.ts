#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { NovikoffError } from '../shared/error';
import { addBundle } from './bundle';
import { addCheck } from './check';
import { addEvaluate } from './evaluate';
import { addExercise } from './exercise';
import { messageOf } from './failure';
import { addPredict } from './predict';
import { addRepeat } from './repeat';
import { addServe } from './serve';
import { printable, warn, writeErr, writeOut } from './terminal';
import { addTrain } from './train';
import { addTune } from './tune';
import { addValidate } from './validate';
import { addWorking } from './working';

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
