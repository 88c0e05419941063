import { bareId, type Declarations, type Profile, type WorldPlan } from '#toolkit';

/** Who can appear in a world: those it spawns, and those that they spawn in turn. */
export function profilesIn(model: Declarations, plan: WorldPlan): Profile[] {
  const profiles = new Set(plan.spawn.map(({ profile }) => profile));
  const add = (id: unknown) => {
    for (const species of model.species.values())
      if (species.id === id || bareId(species.id) === id) profiles.add(species.profile);
  };
  const follow = ({ behavior, params, vars }: Profile) => {
    behavior.spawns.forEach(add);
    for (const { type, value } of params.values()) {
      if (type.is === 'species') add(value);
      else if (value instanceof Map) value.forEach(add);
    }
    for (const { type, initial } of vars.values()) if (type.is === 'species') add(initial);
  };
  follow(plan.profile);
  // The loop also visits those that are added on the way.
  for (const profile of profiles) follow(profile);
  return [...profiles];
}
