// All that the tools may use of core beyond what games do. The installed package does not export it.
export * from './base.ts';
export * from './packs.ts';
export * from './language.ts';
export * from './symbols.ts';
export * from './worlds.ts';
