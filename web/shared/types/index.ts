// The library's plain values. Indices count from 0.
export type * from './data';
export type * from './models';
export type * from './options';
export type * from './prediction';
export type * from './results';
export type * from './theorem';
