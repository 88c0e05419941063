import { WORLD } from '../../runtime/state/world-state.ts';
import { present } from '../../engines/compiler/operations.ts';
import { bareId } from '../../packs/catalog/ids.ts';
import { addMember } from '../../runtime/operations/spawn.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import { word, type Word } from '../define/word.ts';

/** A member's is that of its herd. */
const speciesOf = (sim: Simulation, slot: number) =>
  sim.archetypeOf(sim.population.bodyOf(sim.present(slot))).profile.species;

export const creatureWords: Word[] = [
  word({
    name: 'turnEvery',
    description: 'From the next step on, gives this creature one turn in that many steps. Its `dt` covers them all.',
    args: ['steps: number'],
    returns: 'void',
    effect: 'action',
    work: 15,
    run(sim, self, steps) {
      if (self !== WORLD) sim.pacing.setEvery(self, steps);
    },
  }),
  word({
    name: 'species',
    description: "A creature's species, to compare, store or spawn.",
    args: ['who: creature'],
    returns: 'species',
    run: (sim, _self, who) => speciesOf(sim, who)?.id ?? '',
    inline: (w, who) => [
      `sim.archetypes[${w.cell('archetype', w.cell('body', present(w, who)))}].profile.species?.id ?? ''`,
    ],
    // It keeps the kind, so that what is spawned from it has known fields.
    resultType: ({ of }) => (of ? { is: 'species', of: of.herd ?? of } : { is: 'species' }),
  }),
  word({
    name: 'label',
    description: "The name of a creature's species, for players to read.",
    args: ['who: creature'],
    returns: 'string',
    run: (sim, _self, who) => speciesOf(sim, who)?.label ?? '',
  }),
  word({
    name: 'label',
    description: 'The name of a species.',
    args: ['species: species'],
    returns: 'string',
    run: (sim, _self, id) => sim.model.species.get(id)?.label ?? bareId(id),
  }),
  word({
    name: 'hasTag',
    description: "Whether a creature's species has a tag.",
    args: ['who: creature', 'tag: string'],
    returns: 'boolean',
    tagArgument: 'tag',
    run(sim, _self, who, tag) {
      const tags = speciesOf(sim, who)?.tags ?? [];
      sim.budget.spend(tags.length);
      return tags.includes(tag);
    },
  }),
  word({
    name: 'remove',
    work: 15,
    description: 'Removes a creature, a member or a record at once, if it still exists.',
    args: ['who: creature'],
    returns: 'void',
    effect: 'action',
    removes: true,
    run(sim, _self, who) {
      sim.budget.spend(0);
      sim.population.remove(who);
    },
  }),
  word({
    name: 'addMember',
    description: 'Gives this herd a new member with the declared starting values.',
    args: [],
    returns: 'void',
    effect: 'action',
    allocates: true,
    run(sim, self) {
      sim.budget.spawn();
      addMember(sim, self);
    },
  }),
];
