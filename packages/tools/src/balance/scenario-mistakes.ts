import type { Content, Diagnostic, PackFiles } from '#core';
import { checkPacksLike, declarationsOf, definitionsIn, LoadMeter, ownLayers, Reporter, spend } from '#toolkit';
import { checkScenario } from './scenario-plan.ts';

/** Of `workPerLoad`. */
const SHARE = 0.5;

function mistakesIn(content: Content, reporter = new Reporter()): Diagnostic[] {
  const model = declarationsOf(content);
  for (const scenario of model.catalog.all('scenario')) checkScenario(model, scenario, reporter);
  return reporter.diagnostics;
}

/** Some of the packs of content, as files again. */
function packsOf(content: Content, ids: ReadonlySet<string>): PackFiles[] {
  const sources = definitionsIn(declarationsOf(content).catalog)
    .flatMap((definition) => ownLayers(definition))
    .map(({ span }) => span.source);
  spend(sources.length * (50 + ids.size));
  return content.packs
    .filter(({ id }) => ids.has(id))
    .map((info) => ({
      name: info.id,
      files: Object.fromEntries([
        ['pack.json', JSON.stringify({ format: 1, ...info })],
        ...sources.filter(({ pack }) => pack === info.id).map(({ path, text }) => [path, text] as const),
      ]),
    }));
}

const isSame = (a: Diagnostic, b: Diagnostic): boolean =>
  a.pack === b.pack && a.file === b.file && a.offset === b.offset && a.code === b.code;

/**
 * Gives a function that names the mod with which a mistake first shows, as packs are added in load order to the one that
 * holds it. A mistake that shows with only what its pack requires is that pack's own.
 */
function culpritsIn(content: Content): (mistake: Diagnostic) => string | undefined {
  const trials = new Map<string, Diagnostic[]>();
  const mistakesWith = (ids: ReadonlySet<string>): Diagnostic[] => {
    const key = JSON.stringify([...ids].sort());
    spend(20 * ids.size + key.length);
    if (!trials.has(key)) {
      const fewer = checkPacksLike(content, packsOf(content, ids)).content;
      trials.set(key, fewer ? mistakesIn(fewer) : []);
    }
    spend(2 * trials.get(key)!.length);
    return trials.get(key)!;
  };
  return (mistake) => {
    const ids = new Set([mistake.pack]);
    for (const id of ids)
      for (const other of Object.keys(content.packs.find((info) => info.id === id)?.requires ?? {})) ids.add(other);
    let last: string | undefined;
    for (const { id } of content.packs.filter((info) => !ids.has(info.id))) {
      if (mistakesWith(ids).some((other) => isSame(other, mistake))) break;
      ids.add(id);
      last = id;
    }
    return last;
  };
}

/**
 * The mistakes of scenarios that loading does not look for. One that a mod brings about is only a warning, since a mod is
 * free to change what the base's scenarios take for granted. Past its share of `workPerLoad` it stops, and warns of that.
 */
export function checkScenarios(content: Content): Diagnostic[] {
  const { workPerLoad } = declarationsOf(content).limits;
  const reporter = new Reporter();
  return new LoadMeter(SHARE * workPerLoad, content.packs).run(
    () => blameMods(content, mistakesIn(content, reporter)),
    (overrun) => {
      const message = `The check of scenarios has used its share of the limit "workPerLoad", so it may have missed mistakes.`;
      const notice = new Reporter<'unfinished-lint'>();
      notice.warning('unfinished-lint', `${message} ${overrun.blame}`, overrun.span);
      return [...reporter.diagnostics, ...notice.diagnostics];
    },
  );
}

function blameMods(content: Content, mistakes: readonly Diagnostic[]): Diagnostic[] {
  const culpritOf = culpritsIn(content);
  return mistakes.map((found) => {
    const mod = culpritOf(found);
    if (mod === undefined) return found;
    return {
      ...found,
      severity: 'warning',
      message: `${found.message} Pack "${mod}" may have outdated this scenario.`,
    };
  });
}
