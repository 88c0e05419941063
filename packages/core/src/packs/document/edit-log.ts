import { spend } from '../../base/diagnostics/load-meter.ts';
import type { Shape } from '../schema/shape.ts';
import { ANYTHING, branchesFor, branchesOf, objectBranch, shapeOfKey } from './branches.ts';
import { fieldOf, fieldsOf, isObject } from './build.ts';
import { Doc } from './doc.ts';
import { noteAppended, noteItemEdits } from './item-edits.ts';
import { foundation } from './merge.ts';
import { isOperator, NESTED } from './operators.ts';
import { Place } from './place.ts';
import { expand, hasTableEntry, wrap } from './short-forms.ts';

/** Where a part of a patch lands. */
interface Site {
  readonly place: Place;
  /** What is there before the patch. */
  readonly base: Doc | undefined;
  readonly shape: Shape;
  /** The key that it stands under, if that is one of the format's and not a name of the author's. */
  readonly keyword?: string;
  /** Inside a rule: the outermost list, through all of which an id is looked for. */
  readonly list?: Place;
}

const isParallel = (state: Doc | undefined): boolean => fieldOf(state, 'type')?.value === 'parallel';

/** The behavior's tables are not in sight of a species or scenario, so a table is told by its keys alone. */
function expandUnseen(layer: Doc, declaration: Shape): Doc {
  return declaration.shorthand === 'default' && hasTableEntry(layer, declaration)
    ? wrap('default', layer)
    : expand(undefined, layer, declaration);
}

/** Notes where and how the files of one definition edit what is under them. It follows the rules of `merge`, and changes nothing. */
export class EditLog {
  readonly root = new Place();
  private readonly buildsOn: (pack: string, other: string) => boolean;

  constructor(buildsOn: (pack: string, other: string) => boolean) {
    this.buildsOn = buildsOn;
  }

  /** Call it before `patch` is merged onto `base`. */
  add(base: Doc | undefined, patch: Doc, shape: Shape): void {
    this.visit(patch, { place: this.root, base, shape });
  }

  private visit(written: Doc, site: Site): void {
    const { place, base, shape } = site;
    spend(60, written.span);
    if (written.value === null) return place.note('delete', written);
    const declaration = branchesOf(shape)[0]!;
    const layer = !base && declaration.shorthand ? expandUnseen(written, declaration) : expand(base, written, shape);
    if (isOperator(layer)) return this.visitOperators(layer, site);
    const branch = isObject(layer) && objectBranch(shape, layer.value as object, fieldOf(base, 'type')?.value);
    if (branch) this.visitObject(layer, { ...site, shape: branch });
    else place.note('set', layer);
  }

  private visitObject(layer: Doc, { place, base, shape, keyword, list }: Site): void {
    place.note('merge', layer);
    const under = foundation(base, layer, shape);
    if (shape.properties?.type?.const !== undefined) {
      // A space of another type drops the old one, on which a patch that names no type relies.
      const old = place.at('$old');
      if (!fieldOf(layer, 'type')) old.note('merge', layer);
      else if (this.makes(layer, old, under)) old.note('delete', layer);
    }
    // The order of states counts too, in a parallel state.
    if (shape.ordered || keyword === 'states') this.noteNewKeys(layer, place, under);
    if (shape.properties?.type && shape.properties.states) {
      const regions = place.at('states').at('$end');
      regions.unordered = !isParallel(under) && !isParallel(layer);
    }
    for (const [key, child] of fieldsOf(layer)) {
      const keyShape = shapeOfKey(shape, key);
      if (!keyShape) continue;
      this.visit(child, {
        place: place.at(key),
        base: shape.settings ? undefined : fieldOf(under, key),
        shape: shape.settings ?? keyShape,
        keyword: shape.properties && key,
        list: shape.properties?.first && NESTED.includes(key) ? list : undefined,
      });
    }
  }

  /** Whether a patch makes something new. It would also make what an unrelated pack has made, if it loaded first. */
  private makes(layer: Doc, place: Place, existing: Doc | undefined): boolean {
    const { pack } = layer.span.source;
    if (!existing) place.madeBy = pack;
    return !existing || !this.buildsOn(pack, place.madeBy ?? pack);
  }

  private noteNewKeys(layer: Doc, place: Place, base: Doc | undefined): void {
    const added = [...fieldsOf(layer)]
      .filter(([key, { value }]) => value !== null && this.makes(layer, place.at(key), fieldOf(base, key)))
      .map(([key]) => key);
    if (added.length > 0) place.at('$end').note('insert', Doc.of(added, layer.span));
  }

  private visitOperators(layer: Doc, { place, base, shape, keyword, list = place }: Site): void {
    for (const name of fieldsOf(layer).keys())
      place.note(name === '$plus' ? 'plus' : name === '$times' ? 'times' : 'edit-list', layer);
    noteAppended(fieldOf(layer, '$add'), place, keyword);
    const itemShape = branchesFor(shape, 'array')[0]?.items ?? ANYTHING;
    for (const { change, ...item } of noteItemEdits(layer, base, list))
      this.visit(change, { ...item, shape: itemShape, list });
  }
}
