import type { Reporter } from '../../base/diagnostics/reporter.ts';
import { didYouMean } from '../../base/diagnostics/suggest.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import { show } from '../document/build.ts';
import type { Doc } from '../document/doc.ts';
import type { OpenPack } from './open-pack.ts';
import { isVersion, satisfies } from './versions.ts';

function checkRange(pack: OpenPack, { info }: OpenPack, range: Doc, reporter: Reporter): void {
  if (typeof range.value !== 'string' || !isVersion(info.version)) return;
  spend(500 + 200 * range.value.length + 20 * info.version.length);
  const fits = satisfies(info.version, range.value);
  if (fits === undefined) {
    reporter.error(
      'bad-version',
      `${show(range.value)} is not a range of versions, such as "^1.0.0" or "*".`,
      range.span,
    );
  } else if (!fits) {
    const message = `Pack "${pack.info.id}" requires "${info.id}" ${range.value}, but version ${info.version} is loaded.`;
    reporter.error('wrong-version', message, range.span);
  }
}

/** Puts each pack after those it requires, and otherwise keeps the order given. Fills in each pack's `reach`. */
export function orderPacks(given: readonly OpenPack[], reporter: Reporter): OpenPack[] {
  const byId = new Map<string, OpenPack>();
  for (const pack of given) {
    const { id, version } = pack.info;
    const first = byId.get(id)?.info;
    if (!first) byId.set(id, pack);
    else
      reporter.error(
        'duplicate-pack',
        `Pack "${id}" is given twice (${first.version} and ${version}). Keep one.`,
        pack.idSpan,
      );
  }

  const done = new Set<OpenPack>();
  const visit = (pack: OpenPack, trail: OpenPack[]): void => {
    if (done.has(pack)) return;
    for (const [id, range] of pack.requires) {
      const other = byId.get(id);
      spend(50 + byId.size, range.span);
      if (!other) {
        pack.incomplete = true;
        const hint =
          didYouMean(
            id,
            [...byId.keys()].filter((name) => name !== pack.info.id),
          ) || ' Load it too.';
        const message = `Pack "${pack.info.id}" requires ${show(id)} ${String(range.value)}, which is not loaded.${hint}`;
        if (given.every(({ info }) => info.version)) reporter.error('missing-pack', message, range.keySpan);
        continue;
      }
      if (trail.includes(other)) {
        const ring = [...trail.slice(trail.indexOf(other)), other].map(({ info }) => info.id);
        reporter.error('pack-cycle', `Packs require each other in a ring: ${ring.join(' -> ')}.`, range.keySpan);
        pack.incomplete = true;
      } else {
        checkRange(pack, other, range, reporter);
        visit(other, [...trail, other]);
      }
      if (other !== pack) pack.reach.add(other);
    }
    for (const other of pack.reach) {
      spend(4 * other.reach.size, pack.idSpan);
      pack.incomplete ||= other.incomplete;
      for (const further of other.reach) if (further !== pack) pack.reach.add(further);
    }
    done.add(pack);
  };
  for (const pack of byId.values()) visit(pack, [pack]);

  // Of the packs whose needs are met, the one given first goes next; in a ring, any.
  const waiting = new Set(byId.values());
  return Array.from(byId.values(), () => {
    const packs = [...waiting];
    const isReady = ({ reach, idSpan }: OpenPack): boolean => {
      spend(4 + 2 * reach.size, idSpan);
      return ![...reach].some((other) => waiting.has(other));
    };
    const next = packs.find(isReady) ?? packs[0]!;
    waiting.delete(next);
    return next;
  });
}
