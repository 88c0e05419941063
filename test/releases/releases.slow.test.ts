// What each release made of its own packs. scripts/pin-release.ts stores it, and it is never changed afterward.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createWorld, defineWord, loadWorld } from 'ethogram';
import { Timeline } from 'ethogram/debug';
import { loadContent } from 'ethogram/node';
import { beforeAll, describe, expect, test } from 'vitest';

const releases = readdirSync(import.meta.dirname).filter((name) => /^[0-9a-f]{7}$/.test(name));
const read = (...path) => readFileSync(join(import.meta.dirname, ...path));
const asJson = (value) => JSON.parse(JSON.stringify(value));

describe.each(releases)('release %s', (release) => {
  describe.each(JSON.parse(read(release, 'runs.json').toString()))('$name', (run) => {
    let content;
    beforeAll(async () => {
      const zips = run.packs.map((name) => join(import.meta.dirname, release, 'packs', `${name}.zip`));
      content = await loadContent(zips, { words: run.words.map(defineWord) });
    });

    describe.each(run.seeds)('seed $seed', ({ seed, hashes: written }) => {
      const hashes = written.split(' ');
      const { trace, save, recording } = JSON.parse(
        gunzipSync(read(release, `${run.name}-${seed}.json.gz`)).toString(),
      );

      test('runs through the same events, hashes and save', () => {
        const events = [];
        const world = createWorld(content, run.world, { seed, listener: (event) => events.push(event) });
        for (const [stage, hash] of hashes.entries()) {
          world.step(stage * run.stage - world.tick);
          expect(world.hash(), `the hash at step ${world.tick}`).toBe(hash);
          if (world.tick === save.tick) expect(asJson(world.save())).toEqual(save);
        }
        expect(asJson(events)).toEqual(trace);
      });

      test('opens the save whole, and goes on to the same end', () => {
        const { world, changes } = loadWorld(content, save);
        expect(changes).toEqual([]);
        world.step(run.steps - world.tick);
        expect(world.hash()).toBe(hashes.at(-1));
      });

      test('replays the recording to its hash', () => {
        expect(Timeline.open(recording).seek(recording.tick).hash()).toBe(recording.hash);
      });

      // It is a hundred times slower, so it takes one stage of one seed.
      if (seed === run.seeds[0].seed) {
        test('goes on from the save on the reference engine too', () => {
          const { world } = loadWorld(content, save, { engine: 'reference' });
          world.step(run.stage);
          expect(world.hash()).toBe(hashes[world.tick / run.stage]);
        });
      }
    });
  });
});
