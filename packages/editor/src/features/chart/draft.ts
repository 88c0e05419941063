import type { Content } from '@ethogram/core';
import {
  originOf,
  patchBetween,
  removeValue,
  setValue,
  valueAt,
  type FileChange,
  type Origin,
  type Path,
} from '@ethogram/tools/authoring';
import { isObject, read, slotOf } from './source-paths.ts';

/** A behavior's own file, or a patch to it. */
interface Layer {
  pack: string;
  path: string;
  text: string;
  /** The merged value that it is laid over. */
  under: unknown;
  /** The merged value with it. */
  value: unknown;
}

export type ReadFile = (pack: string, path: string) => string;

const same = (a: unknown, b: unknown) => patchBetween(a, b) === undefined;

/**
 * Edits a behavior as if it were all in one file, and writes each edit where it belongs. What a file spells out is
 * edited in place. What it inherits gets the smallest override, so a parent never changes for its child's sake.
 */
export class Draft {
  /** The merged JSON, as edited so far. */
  source: unknown;
  private readonly layers: Layer[] = [];
  private readonly readFile: ReadFile;

  /** With `topmost`, every edit goes to the last patch. */
  constructor(content: Content, id: string, readFile: ReadFile, topmost: boolean) {
    let origin: Origin | undefined = originOf(content, 'behavior', id, []);
    this.source = origin?.value;
    this.readFile = readFile;
    for (; origin?.id === id && !(topmost && this.layers[0]); origin = origin.replaced) {
      const { pack, file: path, value, replaced } = origin;
      this.layers.unshift({ pack, path, text: readFile(pack, path), under: replaced?.value, value });
    }
  }

  read(path: Path): unknown {
    return read(this.source, path);
  }

  /** Runs a text edit that changes nothing but the slots of `paths`. */
  edit(paths: Path[], change: (text: string) => string): void {
    const slots = paths.map(slotOf);
    const layer = this.layers[Math.max(...slots.map((slot) => this.layerFor(slot)))]!;
    const before = this.source;
    this.source = valueAt(change(JSON.stringify(before)), []);
    const spelledOut = (slot: Path) =>
      read(layer.under, slot) === undefined
        ? same(valueAt(layer.text, slot), read(before, slot))
        : [valueAt(layer.text, slot), this.read(slot)].every(Array.isArray) &&
          same(valueAt(layer.text, slot), read(before, slot));
    if (slots.every(spelledOut)) layer.text = change(layer.text);
    else
      for (const slot of slots)
        layer.text = setValue(
          layer.text,
          slot,
          patchBetween(read(layer.under, slot), this.read(slot), slot.map(String)),
        );
    for (const slot of slots) this.tidy(layer, slot.slice(0, -1));
  }

  set(path: Path, value: unknown): void {
    if (!same(this.read(path), value)) this.edit([path], (text) => setValue(text, path, value));
  }

  /** Takes a state out of each layer that has a part of it, and overrides it with null only if it is inherited. */
  remove(path: Path): void {
    this.source = valueAt(removeValue(JSON.stringify(this.source), path), []);
    for (const [i, layer] of this.layers.entries()) {
      layer.text = setValue(layer.text, path, i === 0 && read(layer.under, path) ? null : undefined);
      this.tidy(layer, path.slice(0, -1));
    }
  }

  changes(): FileChange[] {
    return this.layers
      .filter(({ pack, path, text }) => text !== this.readFile(pack, path))
      .map(({ pack, path, text }) => ({ pack, path, text }));
  }

  /** The last layer that mentions the slot, or else the first that has its state. */
  private layerFor(slot: Path): number {
    const mentions = this.layers.findLastIndex(({ text }) => valueAt(text, slot) !== undefined);
    let end = 0;
    while (slot[end] === 'states' && end + 2 < slot.length) end += 2;
    return Math.max(
      0,
      mentions,
      this.layers.findIndex(({ value }) => read(value, slot.slice(0, end)) !== undefined),
    );
  }

  /** Takes out objects left empty, unless one is all that declares a state. */
  private tidy(layer: Layer, path: Path): void {
    const value = valueAt(layer.text, path);
    const declares = path.length % 2 === 0 && path.at(-2) === 'states' && read(layer.under, path) === undefined;
    if (path.length === 0 || declares || !isObject(value) || Object.keys(value).length > 0) return;
    layer.text = removeValue(layer.text, path);
    this.tidy(layer, path.slice(0, -1));
  }
}
