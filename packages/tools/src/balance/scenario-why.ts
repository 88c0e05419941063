import type { World } from '#core';
import { probeOf, WORLD, type Behavior, type Expr, type Handle, type WorldProbe } from '#toolkit';
import type { Term } from '../debug/explanation.ts';
import { termOf, type Reading } from '../debug/term.ts';
import { Tracer } from '../debug/tracer.ts';
import { sayStates } from '../debug/wording.ts';
import { causeOf, lastChange, turnOf, type Query } from './scenario-cause.ts';
import { lastDeparture } from './scenario-departure.ts';
import { emissionsOf } from './scenario-emissions.ts';
import type { Expected } from './scenario-expectation.ts';
import { subjectsOf, type Verdict } from './scenario-monitor.ts';
import { closestMoment, closestTurn, falseLines, type Closest, type Search } from './scenario-near-miss.ts';
import { worldAt, type Rerun } from './scenario-rerun.ts';
import type { Reasons } from './scenario-result.ts';
import { opened, whoIs } from './scenario-wording.ts';

const everyone = (probe: WorldProbe): Handle[] => [WORLD, ...probe.all()];
const findOrWorld = (probe: WorldProbe, creature: number): Handle | undefined =>
  creature === 0 ? WORLD : probe.find(creature);

/** Gives `undefined` while the creature is not there. */
const isIn =
  (creature: number, state: string): Query =>
  (world) => {
    const probe = probeOf(world);
    const handle = findOrWorld(probe, creature);
    return handle === undefined ? undefined : probe.matches(handle, state);
  };

const variablesIn = ({ expr, parts }: Reading): string[] => [
  ...(expr.op === 'var' ? [expr.field.name] : expr.op === 'world' || expr.op === 'tileValue' ? [expr.need.name] : []),
  ...parts.flatMap(variablesIn),
];

/** The name of the variable that an action writes. */
const written = ({ text }: Term) => /^[^=]*?([\p{L}\p{M}\p{N}_]+)\s*[-+*/]?=(?!=)/u.exec(text)?.[1];

/** Explains one verdict, by running its world again as often as it takes. */
class VerdictExplainer {
  private readonly rerun: Rerun;
  private readonly expected: Expected;
  private readonly verdict: Verdict;
  private readonly census: Query = (world) => subjectsOf(this.expected, probeOf(world)).length;

  constructor(rerun: Rerun, expected: Expected, verdict: Verdict) {
    this.rerun = rerun;
    this.expected = expected;
    this.verdict = verdict;
  }

  explain(): Reasons | undefined {
    const { who, doc } = this.expected;
    const { is, emits, exists } = doc.value;
    const { rests, creature } = this.verdict;
    if (!rests) return undefined;
    if (exists !== undefined) return this.numbers(exists);
    if (rests === 'happened') {
      if (emits !== undefined) return this.emitted(emits);
      if (who && creature === undefined) return this.countChanged();
      return is === undefined ? this.turned() : this.moved(is);
    }
    if (is !== undefined) return this.missed(is);
    return (emits === undefined ? this.notHeld() : this.notEmitted(emits)) ?? this.noWay();
  }

  private noWay(): Reasons {
    const { creature, tick } = this.verdict;
    if (this.expected.who && creature === undefined)
      return this.countChanged() ?? { why: [{ text: 'There is no such creature.' }] };
    const text = tick > 0 ? 'No rule leads there from the states that were reached.' : 'No step was taken by then.';
    return { why: [{ text }, ...(creature ? turnOf(this.rerun, creature, tick) : [])] };
  }

  /** Nobody was in a state when it was expected, though someone may have been before. */
  private missed(state: string): Reasons {
    const { rerun, expected, verdict } = this;
    const closest = this.notIn(state);
    const probe = probeOf(worldAt(rerun, verdict.tick));
    const creatures =
      closest && !closest.isUnhindered
        ? [closest.creature!]
        : subjectsOf(expected, probe).map((handle) => probe.idOf(handle));
    const left = lastDeparture(rerun, state, creatures, [0, verdict.tick]);
    if (!left) return closest ?? this.noWay();
    // To say that the way back waits for its event would suggest that the event never came.
    if (closest?.isUnhindered) return left;
    return { creature: left.creature, why: [...left.why, ...(closest ?? this.noWay()).why] };
  }

  private notIn(state: string, from = this.expected.from, to = this.verdict.tick): Closest | undefined {
    const search: Search = {
      purpose: `get to ${state}`,
      aimOf: ({ chart }) => ({ states: chart.named.get(state) ?? [] }),
      candidates: (probe) =>
        subjectsOf(this.expected, probe).filter(
          (handle) => this.verdict.rests === 'missing' || probe.idOf(handle) === this.verdict.creature,
        ),
    };
    return closestTurn(this.rerun, search, [from, to]);
  }

  private notHeld(): Reasons | undefined {
    return closestMoment(this.rerun, this.expected, [this.expected.from, this.verdict.tick]);
  }

  private notEmitted(event: string): Reasons | undefined {
    const { rerun, expected, verdict } = this;
    const { last, closest } = emissionsOf(rerun, expected, verdict.tick);
    if (closest) {
      const text = `${closest.label} emits ${event} on step ${closest.tick}, but ${closest.wrong.join(', and ')}.`;
      return { creature: closest.creature || undefined, why: [{ text }] };
    }
    const search: Search = {
      purpose: `emit ${event}`,
      aimOf: () => ({ does: (expr) => expr.op === 'emit' && expr.event === event }),
      candidates: (probe) => (expected.who ? subjectsOf(expected, probe) : everyone(probe)),
      since: last && last.tick + 1,
    };
    const next = closestTurn(rerun, search, [last ? last.tick + 1 : expected.from, verdict.tick]);
    if (!last) return next;
    return { ...next, why: [{ text: `The last was by ${last.label}, on step ${last.tick}.` }, ...(next?.why ?? [])] };
  }

  private emitted(event: string): Reasons {
    const { creature = 0, tick } = this.verdict;
    const isEmit = ({ text }: Term) => /^emit\s*\(\s*(['"])(.*?)\1/.exec(text)?.[2] === event;
    return { why: turnOf(this.rerun, creature, tick, isEmit) };
  }

  /** The step on which a condition came to be as it was found, which can be earlier only if it was found so at once. */
  private since(query: Query): number {
    const { tick } = this.verdict;
    return tick > this.expected.from ? tick : lastChange(this.rerun, query, tick);
  }

  /** A creature entered a state, or for `always` was out of it. */
  private moved(state: string): Reasons {
    const { rerun, verdict } = this;
    const creature = verdict.creature!;
    const query = isIn(creature, state);
    const world = worldAt(rerun, verdict.tick);
    if (this.expected.when !== 'always')
      // If it is not there by the end of the step, it passed through.
      return { why: turnOf(rerun, creature, query(world) ? this.since(query) : verdict.tick) };
    const left = lastDeparture(rerun, state, [creature], [0, verdict.tick]);
    if (left) return left;
    const since = this.since(query);
    const probe = probeOf(world);
    const handle = probe.find(creature)!;
    const where = sayStates(probe.statesOf(handle).leaves);
    const text = `On step ${verdict.tick}, ${whoIs(probe, handle)} is in ${where}, and has not yet been in ${state}.`;
    const why = since < verdict.tick ? [{ text }] : turnOf(rerun, creature, since);
    return { why: [...why, ...(this.notIn(state, since + 1, Math.max(since + 1, verdict.tick))?.why ?? [])] };
  }

  /** A `holds` became true, or for `always` false. */
  private turned(): Reasons {
    const { rerun, expected } = this;
    const { creature = 0, tick } = this.verdict;
    const read = (world: World): { reading: Reading; label: string } | undefined => {
      const probe = probeOf(world);
      const handle = findOrWorld(probe, creature);
      if (handle === undefined) return undefined;
      const code = expected.codes.get(probe.profileOf(handle).behavior);
      return (
        code && { reading: new Tracer(world).peek(code, { self: handle, locals: [] }), label: whoIs(probe, handle) }
      );
    };
    const query: Query = (world) => read(world)?.reading.value;
    const { reading, label } = read(worldAt(rerun, tick)) ?? {};
    if (!reading) return { why: [] };
    const lead = `For ${label}, `;
    const values = reading.value ? [{ text: `${lead}${opened(termOf(reading))}.` }] : falseLines(lead, reading);
    const since = this.since(query);
    if (since === 0) return { why: [...values, { text: 'It is so from the start.' }] };
    const names = variablesIn(reading);
    return { why: [...values, ...causeOf(rerun, query, since, (action) => names.includes(written(action)!))] };
  }

  /** Tells of the last spawn or removal among those that the expectation is about. */
  private countChanged(): Reasons | undefined {
    const tick = lastChange(this.rerun, this.census, this.verdict.tick);
    if (tick === 0) return undefined;
    return { why: causeOf(this.rerun, this.census, tick, ({ text }) => /^(spawn|remove)\s*\(/.test(text)) };
  }

  private numbers(wanted: number | boolean): Reasons | undefined {
    const { rerun, expected, verdict } = this;
    const probe = probeOf(worldAt(rerun, verdict.tick));
    const count = subjectsOf(expected, probe).length;
    const change = this.countChanged();
    if (verdict.rests === 'happened' && change) return change;
    const before = change?.why ?? [{ text: `Their number is ${count} from the start.` }];
    if (typeof wanted === 'number' ? count === wanted : count > 0 === wanted) return { why: before };
    const search = count < Number(wanted) ? this.births(probe) : this.removals(probe);
    const since = lastChange(rerun, this.census, verdict.tick) + 1;
    const from = verdict.rests === 'missing' ? Math.max(since, expected.from) : since;
    if (from > verdict.tick) return { why: before };
    const closest = closestTurn(rerun, { ...search, since }, [from, verdict.tick]);
    if (!closest) return { why: [...before, { text: `No rule was in reach to ${search.purpose}.` }] };
    return { ...closest, why: [...(change?.why ?? []), ...closest.why] };
  }

  private births({ model }: WorldProbe): Search {
    const { who, behaviors, doc } = this.expected;
    // What is spawned has no name.
    const kind = who && 'kind' in who ? who.kind : undefined;
    const isWanted = (species: Expr, spawner: Behavior) => {
      if (species.op === 'self') return behaviors.includes(spawner);
      return species.op !== 'literal' || model.species.get(species.value as string)!.profile.kinds.has(kind!);
    };
    return {
      purpose: `spawn ${doc.value.who}`,
      aimOf: (spawner) => ({
        does: (expr) => kind !== undefined && expr.op === 'spawn' && isWanted(expr.species, spawner),
      }),
      candidates: everyone,
    };
  }

  private removals(probe: WorldProbe): Search {
    const { behaviors, doc } = this.expected;
    const profiles = subjectsOf(this.expected, probe).map((handle) => probe.profileOf(handle));
    const isWanted = ({ op, type }: Expr, remover: Behavior) =>
      op === 'self'
        ? behaviors.includes(remover)
        : type.is === 'creature' && profiles.some(({ kinds }) => !type.of || kinds.has(type.of.key));
    return {
      purpose: `remove ${doc.value.who}`,
      aimOf: (remover) => ({
        does: (expr) => expr.op === 'word' && expr.word.removes === true && isWanted(expr.args[0]!, remover),
      }),
      // Others of its behavior are left out, or one that removed itself would pass for the closest.
      candidates: (now) => [
        ...subjectsOf(this.expected, now),
        ...everyone(now).filter((handle) => !behaviors.includes(now.profileOf(handle).behavior)),
      ],
    };
  }
}

/** Explains a verdict: by the turn that caused what happened, or that came closest to what never did. */
export function whyOf(rerun: Rerun, expected: Expected, verdict: Verdict): Reasons {
  const reasons = new VerdictExplainer(rerun, expected, verdict).explain();
  return { creature: reasons?.creature ?? verdict.creature, why: reasons?.why ?? [] };
}
