import { useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { bare } from '../../kit/format.ts';
import { messageOf } from '../../kit/messages.ts';
import { NameField, nameProblem } from '../../kit/name-field.tsx';
import { NumberField } from '../../kit/number-field.tsx';
import { Select } from '../../kit/select.tsx';
import { useSession, useWorkspace } from '../../session/context.ts';
import type { Session } from '../../session/session.ts';
import { packId, type Pack } from '../../workspace/packs.ts';
import { namesIn, watch } from './definitions.ts';
import { LookFields, nextLook } from './look-fields.tsx';
import { finish } from './tasks.ts';
import {
  DEFAULT_WORLD,
  freeName,
  missingManifest,
  newFiles,
  pathOf,
  withSpawn,
  type NewKind,
  type Start,
} from './templates.ts';

const MOST_SPAWNED = 1000;
const ABOUT = {
  species: 'A kind of creature: a behavior, values for its parameters, and a look.',
  behavior: 'A statechart with its parameters and senses, which species can share.',
  trait: 'Values that one creature can have on top of its species.',
  world: 'A space, the length of a step, and who starts there.',
};

/** The ways to start, out of what the pack can refer to. */
function startsOf(session: Session, kind: NewKind, pack: string): { value: Start; label: string }[] {
  const { content, ground } = session.simulation.getState();
  const required = Object.keys(content?.packs.find(({ id }) => id === pack)?.requires ?? {});
  const others = (how: 'extends' | 'behavior', list: { id: string }[] = [], words: string) =>
    list
      .filter(({ id }) => [pack, ...required].includes(id.split(':')[0]!))
      .map(({ id }) => (id.startsWith(`${pack}:`) ? bare(id) : id))
      .map((id) => ({ value: `${how} ${id}` as const, label: `${words} ${id}` }));
  const template = (name: string, label: string) => ({ value: `template ${name}` as const, label });
  const behaviors = [
    template('wandering', 'A new behavior that wanders on a plane'),
    template('blank', 'A new, blank behavior'),
  ];
  if (ground && ground.type !== 'plane') behaviors.reverse();
  if (kind === 'trait') return [template('trait', 'A blank trait'), ...others('extends', content?.traits, 'Extend')];
  if (kind === 'behavior') return [...behaviors, ...others('extends', content?.behaviors, 'Extend')];
  if (kind === 'species')
    return [
      ...behaviors,
      ...others('behavior', content?.behaviors, 'The behavior'),
      ...others('extends', content?.species, 'Extend'),
    ];
  const spaces = [
    template('plane', 'An open plane'),
    template('tiles', 'A map of tiles'),
    template('none', 'No space: brains only'),
  ];
  return [...spaces, ...others('extends', content?.worlds, 'Extend')];
}

interface Home {
  id: string;
  label: string;
  /** Its file as it stands, or as it would be made. */
  path: string;
  text: string;
}

/** The worlds that a new species can be put in, the running one first. Another pack's world is extended, not changed. */
function homesIn(session: Session, pack: Pack): Home[] {
  const { content, world: running } = session.simulation.getState();
  const own = packId(pack);
  const fresh = (stem: string, start: Start, about: string): Home => {
    const id = freeName(stem, namesIn(pack, 'world'));
    const path = pathOf('world', id);
    return { id: `${own}:${id}`, label: `${id}, ${about}`, path, text: newFiles('world', id, start)[path]! };
  };
  const borrowed = startsOf(session, 'world', own).find(({ value }) => value === `extends ${running}`);
  return [
    ...(borrowed ? [fresh(bare(running!), borrowed.value, `extending ${running}`)] : []),
    ...(content?.worlds ?? [])
      .filter(({ at }) => at.pack === own && at.file in pack.files)
      .sort((a, b) => Number(b.id === running) - Number(a.id === running))
      .map(({ id, label, at }) => ({ id, label, path: at.file, text: pack.files[at.file]! })),
    fresh(DEFAULT_WORLD, 'template plane', 'a new world'),
  ];
}

export function NewDialog({ kind, pack: asked }: { kind: NewKind; pack?: string }) {
  const session = useSession();
  const packs = useWorkspace((workspace) => workspace.packs).filter(({ error }) => !error);
  const [chosen, setChosen] = useState({
    pack: asked ?? session.selection.getState().position?.pack,
    start: '',
    home: '',
  });
  const [name, setName] = useState('');
  const [count, setCount] = useState(1);
  const [look, setLook] = useState(() => nextLook(session.simulation.getState().content?.species.length ?? 0));
  const [refusal, setRefusal] = useState<string>();
  const folder = packs.find(({ key }) => key === chosen.pack) ?? packs.findLast(({ enabled }) => enabled) ?? packs[0];
  if (!folder)
    return <Dialog title={`New ${kind}`} description="Make or open a pack first." onClose={() => finish(session)} />;

  const manifest = missingManifest(folder, packs.filter((other) => other !== folder).map(packId));
  const pack = { ...folder, files: { ...folder.files, ...manifest } };
  const starts = startsOf(session, kind, packId(pack));
  const start = (starts.find(({ value }) => value === chosen.start) ?? starts[0]!).value;
  const homes = kind === 'species' ? homesIn(session, pack) : [];
  const home = chosen.home === 'nowhere' ? undefined : (homes.find(({ id }) => id === chosen.home) ?? homes[0]);
  const withBehavior = kind === 'species' && start.startsWith('template');
  const problem = nameProblem(name, [...namesIn(pack, kind), ...(withBehavior ? namesIn(pack, 'behavior') : [])]);

  const create = () => {
    if (name === '' || problem) return;
    try {
      const files = {
        ...manifest,
        ...newFiles(kind, name, start, look),
        ...(home && { [home.path]: withSpawn(home.text, name, count) }),
      };
      session.workspace.transact(
        `Create ${name}`,
        Object.entries(files).map(([path, text]) => ({ pack: pack.key, path, text })),
      );
    } catch (error) {
      return setRefusal(messageOf(error));
    }
    finish(session);
    const id = `${packId(pack)}:${name}`;
    const shown = withBehavior ? 'behavior' : kind;
    const show = () =>
      session.selection.showFile({ pack: pack.key, path: pathOf(shown, name) }, { open: shown !== 'behavior' });
    (home ? watch(session, home.id, id) : kind === 'world' ? watch(session, id) : session.checker.whenChecked()).then(
      show,
      session.reportError,
    );
  };
  const choice = (
    label: string,
    key: keyof typeof chosen,
    value: string,
    options: { value: string; label: string }[],
  ) => (
    <label className="form-field spacer">
      {label}
      <Select {...{ label, value, options }} onChange={(next) => setChosen({ ...chosen, [key]: next })} />
    </label>
  );
  return (
    <Dialog
      title={`New ${kind}`}
      description={ABOUT[kind]}
      onClose={() => finish(session)}
      footer={
        <Button variant="primary" disabled={name === '' || problem !== undefined} onClick={create}>
          Create
        </Button>
      }
    >
      <div className="stack">
        <NameField label="Name" value={name} problem={problem ?? refusal} onChange={setName} onEnter={create} />
        {packs.length > 1 &&
          choice(
            'Pack',
            'pack',
            pack.key,
            packs.map((one) => ({ value: one.key, label: packId(one) })),
          )}
        {choice('Start from', 'start', start, starts)}
        {kind === 'species' && !start.startsWith('extends') && <LookFields look={look} onChange={setLook} />}
        {kind === 'species' && (
          <div className="row">
            {choice('Put it in', 'home', home?.id ?? 'nowhere', [
              ...homes.map(({ id, label }) => ({ value: id, label })),
              { value: 'nowhere', label: 'No world yet' },
            ])}
            {home && (
              <label className="form-field">
                How many
                <NumberField label="How many" value={count} whole min={1} max={MOST_SPAWNED} onCommit={setCount} />
              </label>
            )}
          </div>
        )}
      </div>
    </Dialog>
  );
}
