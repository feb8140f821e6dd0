// For a bundler, each file is a module of its own, imported when it is needed. No bundler needs telling about those.
import { readPacked } from '../../shared/packed';
import type { Source } from './source';

export const source: Source = { read: readPacked };
