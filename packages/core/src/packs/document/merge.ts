import { didYouMean } from '../../base/diagnostics/suggest.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import type { Shape } from '../schema/shape.ts';
import { ANYTHING, branchesFor, objectBranch, shapeOfKey } from './branches.ts';
import { arrayDoc, fieldOf, fieldsOf, isObject, objectDoc, replacing, show } from './build.ts';
import type { Doc } from './doc.ts';
import type { Findings } from './findings.ts';
import { mendKeys } from './keys.ts';
import { applyOperators, isOperator } from './operators.ts';
import { expand, wrap } from './short-forms.ts';
import { adviceOnList, adviceOnNull } from './xstate-spellings.ts';

/** What an object is merged onto: nothing, if it stands for something else than what was there. */
export function foundation(base: Doc | undefined, layer: Doc, shape: Shape): Doc | undefined {
  const { type, target, first } = shape.properties ?? {};
  // A bare target is short for a transition.
  if (typeof base?.value === 'string' && target && !first) return wrap('target', base);
  return type?.const !== undefined && fieldOf(layer, 'type') && fieldOf(base, 'type')?.value !== type.const
    ? undefined
    : base;
}

export function nothingToDelete(
  key: string,
  inherited: Iterable<string> = [],
  remedy = ' Give it a value, or leave the key out.',
): string {
  const hint = didYouMean(key, inherited) || remedy;
  return `${show(key)} is null, which deletes an inherited value, but there is none.${hint}`;
}

function hadKey(doc: Doc | undefined, key: string): boolean {
  for (let at = doc; at; at = at.replaced) {
    spend(8);
    if (fieldOf(at, key)) return true;
  }
  return false;
}

function mergeObject(base: Doc | undefined, written: Doc, shape: Shape, findings: Findings): Doc {
  const layer = mendKeys(written, shape, findings);
  const under = foundation(base, layer, shape);
  const fields = new Map(fieldsOf(under));
  spend(10 * fields.size + 20 * fieldsOf(layer).size);
  let asWritten = !base;
  for (const [key, child] of fieldsOf(layer)) {
    const old = fields.get(key);
    const keyShape = shapeOfKey(shape, key)!;
    let merged: Doc | undefined;
    if (child.value !== null) {
      // Settings pile up as a chain, since what an operator works on is not known until they are blended.
      merged = shape.settings ? replacing(child, old) : merge(old, child, keyShape, findings);
    } else if (!old && !hadKey(under, key)) {
      if (Object.keys(keyShape).length === 0) merged = child;
      else if (!findings.partial) {
        findings.fail('nothing-to-delete', nothingToDelete(key, fields.keys(), adviceOnNull(keyShape)), child.span);
        findings.partial = true;
      }
    }
    if (merged) fields.set(key, merged);
    else fields.delete(key);
    asWritten &&= merged === child;
  }
  return asWritten ? layer : objectDoc(fields, { span: layer.span, keySpan: layer.keySpan, replaced: base });
}

/**
 * The one merge, for `extends`, `patches` and settings alike: objects merge, lists and plain values replace, `null`
 * deletes, and operators edit. Shorthands are expanded and misspelt keys reported on the way, so a first layer goes
 * through it too. The result is missing if an operator had nothing to work on.
 */
export function merge(base: Doc | undefined, written: Doc, shape: Shape, findings: Findings): Doc | undefined {
  spend(60, written.span);
  const layer = expand(base, written, shape);
  if (isOperator(layer)) {
    return applyOperators(base, layer, shape, findings, (under, over, part) => merge(under, over, part, findings));
  }
  if (isObject(layer)) {
    const branch = objectBranch(shape, layer.value as object, fieldOf(base, 'type')?.value);
    if (branch) return mergeObject(base, layer, branch, findings);
  }
  let result = layer;
  if (Array.isArray(layer.children)) {
    const advice = adviceOnList(shape, layer.value as unknown[]);
    if (advice) {
      // Going on with the item shows its own mistakes in the same run.
      findings.repair('wrong-type', findings.advised(advice, layer.span), layer.span);
      return merge(base, layer.list()[0]!, shape, findings);
    }
    const itemShape = branchesFor(shape, 'array')[0]?.items ?? ANYTHING;
    const items = layer.list().flatMap((item) => merge(undefined, item, itemShape, findings) ?? []);
    if (layer.list().some((item, index) => item !== items[index])) result = arrayDoc(items, layer);
  } else if (base && !shape.type && !shape.anyOf) {
    result = findings.unquote(layer, typeof base.value) ?? layer;
  }
  return replacing(result, base);
}
