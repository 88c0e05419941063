import type { Data } from '@ethogram/core';
import type { EventInfo } from '@ethogram/tools/view';
import { Zap } from 'lucide-react';
import { create } from 'zustand';
import { FieldInput, startingValue } from '../../kit/field-input.tsx';
import { plural } from '../../kit/format.ts';
import { Select } from '../../kit/select.tsx';
import { toast } from '../../kit/toast.tsx';
import { act } from '../../simulation/client.ts';
import { listCreatures, speciesInfo, useSimulation } from '../../simulation/simulation-store.ts';
import type { Pointer, Tool } from '../../world/scene.ts';
import { stage } from '../../world/stage.ts';

const REACH_PIXELS = 44;

const useChoice = create<{ event?: string; values: Map<string, Data> }>(() => ({ values: new Map() }));

/** What the species now in the world declare, but for those that are played. */
function offered({ frame } = useSimulation.getState()): EventInfo[] {
  const present = Array.from(new Set(frame?.figures.map(({ species }) => species)), (id) => speciesInfo(id));
  const events = present.flatMap((species) => (species && !species.tags.includes('playable') ? species.events : []));
  return events.filter(({ name }, i) => events.findIndex((other) => other.name === name) === i);
}

function chosenEvent(): EventInfo | undefined {
  const events = offered();
  return events.find(({ name }) => name === useChoice.getState().event) ?? events[0];
}

const isPlace = ({ type }: EventInfo['fields'][number]) => type === 'tile' || type === 'vector';

function Options() {
  const { values } = useChoice();
  const names = useSimulation((state) => JSON.stringify(offered(state).map(({ name }) => name)));
  const event = chosenEvent();
  if (!event) return null;
  return (
    <>
      <Select
        label="Event"
        value={event.name}
        options={JSON.parse(names) as string[]}
        onChange={(name) => useChoice.setState({ event: name, values: new Map() })}
      />
      {event.fields
        .filter((field) => !isPlace(field))
        .map((field) => (
          <span key={field.name} className="row" title={field.description}>
            {field.name}
            <FieldInput
              field={field}
              value={values.get(field.name) ?? startingValue(field)}
              onCommit={(value) => useChoice.setState({ values: new Map(values).set(field.name, value) })}
            />
          </span>
        ))}
    </>
  );
}

/** To the creature under the pointer, or else to all in the ring. A field that holds a place gets the pointer's. */
async function send({ at, creature }: Pointer): Promise<void> {
  const event = chosenEvent();
  if (!event) return;
  const { frame } = useSimulation.getState();
  const hearing = listCreatures(
    frame,
    (id) => speciesInfo(id)?.events.some(({ name }) => name === event.name) ?? false,
  );
  const reach = REACH_PIXELS / stage.camera.zoom;
  const aimed = hearing.filter(({ id }) => id === creature);
  const targets = aimed[0] ? aimed : hearing.filter((it) => Math.hypot(it.at[0] - at[0], it.at[1] - at[1]) <= reach);
  const { values } = useChoice.getState();
  const data = Object.fromEntries(
    event.fields.map((field) => [
      field.name,
      isPlace(field) ? [...at] : (values.get(field.name) ?? startingValue(field)),
    ]),
  );
  const sent = await Promise.all(targets.map(({ id }) => act({ type: 'send', creature: id, event: event.name, data })));
  if (sent.length === 0) toast(`Nothing here listens for ${event.name}.`);
  else if (sent.some(Boolean)) toast(`Sent ${event.name} to ${plural(sent.filter(Boolean).length, 'creature')}`);
}

export const eventTool: Tool = {
  id: 'event',
  order: 20,
  label: 'Send an event',
  hint: 'Click a creature, or near several.',
  icon: Zap,
  useAvailable: () => useSimulation((state) => offered(state).length > 0),
  Options,
  click: (pointer) => void send(pointer),
  draw(scene) {
    const { context, pointer } = scene;
    if (!pointer || pointer.creature !== undefined) return;
    context.beginPath();
    context.arc(...scene.toScreen(pointer.at), REACH_PIXELS, 0, 2 * Math.PI);
    context.fillStyle = '#ffd84d33';
    context.strokeStyle = '#ffd84d';
    context.fill();
    context.stroke();
  },
};
