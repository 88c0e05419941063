import type { Definition } from '../catalog/catalog.ts';
import type { Span } from '../diagnostics/span.ts';
import type { Doc } from '../document/doc.ts';
import type { Behavior, Callable } from '../model/behavior.ts';
import type { Chart } from '../model/chart.ts';
import { SECONDS_IN } from '../model/duration.ts';
import type { Argument, Initial, Parameter, Variable } from '../model/field.ts';
import { bareId, type Kind } from '../model/kind.ts';
import type * as Schema from '../schema/behavior.ts';
import type { Checker } from './checker.ts';
import { checkArguments, checkParams, checkVars, nameProblem } from './declarations.ts';
import { checkStates } from './states.ts';

/** A formula, sense or routine whose body may not be checked yet. */
export interface Pending {
  readonly is: 'formula' | 'sense' | 'routine';
  readonly name: string;
  readonly doc: Doc;
  readonly draft: Draft;
}

export type Field = Parameter | Variable | Pending | { readonly is: 'members'; readonly draft: Draft };

/** A behavior while it is checked. Its declarations come first, as other behaviors' expressions read them. */
export class Draft implements Behavior {
  readonly id: string;
  readonly definition: Definition<'behavior' | 'world'>;
  /** A world's file, too, is read as a behavior's: the keys they share mean the same. */
  readonly doc: Doc<Schema.Behavior>;
  readonly kind: Kind | undefined;
  readonly unit: number;
  readonly params: Map<string, Parameter>;
  readonly vars: Map<string, Variable>;
  readonly callables = new Map<string, Callable>();
  readonly members: { count: Initial; vars: Map<string, Variable>; initials: Map<string, Initial> } | undefined;
  /** A world has none of its own, but lists its tile values here. */
  readonly needs: { readonly world: Map<string, Variable>; readonly tiles: Map<string, Variable> };
  readonly events: Map<string, Argument[]>;
  readonly chart: Chart;
  readonly spaces = new Map<string, { word: string; span: Span }>();
  readonly spawns = new Set<string>();
  /** Everything that has a name in its expressions. */
  readonly fields = new Map<string, Field>();
  /** Checked starting values by the declaration they come from, which species mostly share. */
  readonly initials = new Map<Doc, Initial>();

  constructor(checker: Checker, definition: Definition<'behavior' | 'world'>) {
    const doc = definition.doc.as<Schema.Behavior>();
    this.id = definition.id;
    this.definition = definition;
    this.doc = doc;
    this.kind = definition.kind === 'behavior' ? checker.kinds.of(definition as Definition<'behavior'>) : undefined;
    this.unit = SECONDS_IN[doc.value.timeUnit ?? 's'];
    this.params = checkParams(checker, doc.get('params'));
    this.vars = checkVars(checker, doc.get('vars'));
    const members = doc.get('members');
    this.members = members && {
      count: { data: 1 },
      vars: checkVars(checker, members.get('vars')),
      initials: new Map(),
    };
    this.needs = {
      world: checkVars(checker, doc.get('needs')?.get('world')),
      tiles: checkVars(checker, doc.get('needs')?.get('tiles')),
    };
    this.events = new Map(
      doc
        .get('events')
        ?.entries()
        .map(([name, fields]) => [name, checkArguments(checker, fields)]),
    );
    this.chart = checkStates(checker, definition);

    if (members) this.fields.set('members', { is: 'members', draft: this });
    for (const field of [...this.params.values(), ...this.vars.values()]) this.name(checker, field);
    for (const is of ['formula', 'sense', 'routine'] as const) {
      for (const [name, body] of doc.get(`${is}s`)?.entries() ?? []) {
        const problem = nameProblem(name);
        if (problem) checker.reporter.error('bad-name', problem, body.keySpan);
        this.name(checker, { is, name, doc: body, draft: this });
      }
    }
    for (const need of [...this.needs.world.values(), ...this.needs.tiles.values()]) {
      if (need.initial === undefined)
        checker.reporter.error(
          'wrong-type',
          `"${need.name}" stands in for a missing value, so it cannot be an expression.`,
          need.doc.span,
        );
    }
  }

  /** For the start of a message. */
  get title(): string {
    return `${this.kind ? 'Behavior' : 'World'} "${bareId(this.id)}"`;
  }

  private name(checker: Checker, field: Parameter | Variable | Pending): void {
    const earlier = this.fields.get(field.name);
    if (!earlier) this.fields.set(field.name, field);
    else
      checker.reporter.error(
        'duplicate-name',
        `"${field.name}" is already declared under "${earlier.is === 'members' ? 'members' : `${earlier.is}s`}".`,
        field.doc.keySpan,
      );
  }
}
