import { checkPacks, type Content, type Data, type World } from '@ethogram/core';
import { overridesHiding, overridesIn, paramInfo, type ParamInfo } from '@ethogram/tools/view';
import type { WorldHost } from './host.ts';
import { bridgeFor, reload } from './reload.ts';

/** The parameters of a creature, a species or a world that may have been rewound, with what the files now give them. */
export function paramsIn(host: WorldHost, world: World, subject?: number | string, began?: Content): ParamInfo[] {
  const packs = bridgeFor(host, world);
  const bridge = packs && checkPacks(packs, host.options).content;
  const entry = typeof subject === 'number' && world === host.world ? host.entryOf(subject) : undefined;
  return paramInfo(world, subject, { files: host.content, bridge, entry, began });
}

/** What the page can ask about parameters. It is sent `params` whenever an answer may have changed. */
export function paramControls(host: WorldHost) {
  let previews: { target: string; name: string }[] = [];
  let began: Content | undefined;
  let told: unknown[] = [];
  host.on('start', (world) => {
    previews = [];
    began = world.content;
  });
  host.on('change', () => {
    const { world, content } = host;
    const now = [world, world?.content, content, previews.length > 0 || (world && overridesIn(world))];
    if (now.some((part, i) => part !== told[i])) host.post('params');
    told = now;
  });

  function lift(target: string, name: string): void {
    const isSet = host.world && overridesIn(host.world).some((each) => each.target === target && each.name === name);
    if (isSet) host.apply({ type: 'setParam', target, name });
  }

  /** A slider's own override is an edit on its way to the files, and is told of as one. */
  const withoutPreview = (param: ParamInfo): ParamInfo =>
    previews.some(({ target, name }) => name === param.name && target === param.override?.target)
      ? { ...param, override: undefined, written: param.value }
      : param;

  return {
    params: (subject?: number | string) =>
      host.world ? paramsIn(host, host.world, subject, began).map(withoutPreview) : [],
    /** An override that lasts until `followFiles`. */
    preview(target: string, name: string, value: Data): void {
      host.apply({ type: 'setParam', target, name, value });
      if (!previews.some((each) => each.target === target && each.name === name)) previews.push({ target, name });
    },
    /**
     * Has the world run on what the files give a parameter, also if it was rewound. It lifts the overrides that hide the
     * place with the key `place`, and the one for `target`.
     */
    followFiles(name: string, { place, target }: { place?: string; target?: string } = {}): void {
      const ended = previews.filter((each) => each.name === name).map((each) => each.target);
      previews = previews.filter((each) => each.name !== name);
      // One that could not take the files when they were checked has said so already.
      if (host.world && host.world.content !== host.content && !host.problem) reload(host);
      const hiding = place && host.world ? overridesHiding(host.world, place, name) : [];
      for (const each of [...ended, ...hiding, ...(target ? [target] : [])]) lift(each, name);
      host.changed();
    },
  };
}
