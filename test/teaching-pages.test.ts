// The creatures that the manual teaches with do what their pages promise.
import { readFileSync } from 'node:fs';
import { createWorld, loadContent } from 'ethogram';
import { lint } from 'ethogram/packs';
import { format } from 'prettier';
import { describe, expect, test } from 'vitest';
import { gap, packAt, stepUntil } from './content/wildlife.ts';
import { blocksOf } from './support/markdown.ts';

const read = (page) => readFileSync(new URL(`../docs/${page}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
const sectionOf = (page, title) => page.split(`\n## ${title}\n`)[1].split('\n## ')[0];
const samplesOf = (text) => blocksOf(text).filter(({ options }) => options.file);
const filesOf = (text) =>
  Object.fromEntries(samplesOf(text).map(({ options, text }) => [options.file.replace(/^\w+\//, ''), text]));

/** Starts a world that passes `check --strict`. Any fault fails the test. */
async function start(packs, id) {
  const content = await loadContent(packs);
  expect([...content.warnings, ...lint(content)]).toEqual([]);
  const world = createWorld(content, id);
  const emitted = [];
  world.on('emit', (event) => emitted.push(event));
  world.on('fault', ({ message }) => expect.fail(message));
  return { world, emitted };
}

/** What `look` gives after each of so many steps. All these worlds take ten steps a second. */
const watch = (world, steps, look) => Array.from({ length: steps }, () => (world.step(), look()));
const withoutRepeats = (items) => items.filter((item, i) => item !== items[i - 1]);

describe('the cookbook', () => {
  const page = read('cookbook.md');
  const recipes = Array.from(page.matchAll(/^## (.*)/gm), ([, title]) => title).slice(1);

  /** Follows one recipe: the yard, the recipes that it builds on, its own files, and the world that its command names. */
  async function follow(title, species, buildsOn = []) {
    const recipe = sectionOf(page, title);
    const files = filesOf(['Set up the yard', ...buildsOn, title].map((name) => sectionOf(page, name)).join('\n'));
    const started = await start(files, recipe.match(/edit yard --world (\S+)/)[1]);
    const all = started.world.creatures(species);
    return { ...started, all, one: all[0], player: started.world.creatures('player')[0] };
  }

  test.each(recipes)('"%s" names its files, and takes at most twenty lines of JSON', async (title) => {
    let lines = 0;
    for (const { options, text } of samplesOf(sectionOf(page, title))) {
      const [comment, ...json] = text.split('\n');
      expect(comment).toBe(`// ${options.file}`);
      lines += (await format(json.join('\n'), { parser: 'json', printWidth: 120 })).trim().split('\n').length;
    }
    expect(lines).toBeGreaterThan(0);
    expect(lines).toBeLessThanOrEqual(20);
  });

  test('the hen runs for two seconds, and again when the player comes close', async () => {
    const { world, one: hen, player } = await follow('Flee', 'hen');
    expect(watch(world, 21, () => hen.states[0])).toEqual([...Array(20).fill('fleeing'), 'pecking']);
    expect(gap(hen.at, player.at)).toBeGreaterThan(6);
    player.place([hen.x - 5, hen.y]);
    world.step(10);
    expect(hen.states).toEqual(['fleeing']);
    expect(gap(hen.at, player.at)).toBeGreaterThan(8);
  });

  test('the sentry visits its posts in order, round after round', async () => {
    const { world, one: sentry } = await follow('Patrol', 'sentry');
    const posts = { topLeft: [8, 6], topRight: [32, 6], bottom: [20, 24] };
    const names = Object.keys(posts);
    const visits = watch(world, 300, () => names.find((name) => gap(sentry.at, posts[name]) < 0.1));
    expect(withoutRepeats(visits.filter(Boolean)).slice(0, 6)).toEqual([...names, ...names]);
  });

  test('the dog gives up after four seconds, or when the player is out of range', async () => {
    const { world, one: dog, player } = await follow('Chase and give up', 'dog');
    expect(watch(world, 40, () => dog.states[0])).toEqual(Array(40).fill('chasing'));
    expect(gap(dog.at, player.at)).toBeLessThan(2);
    expect(withoutRepeats(watch(world, 30, () => dog.states[0]))).toEqual(['returning', 'watching', 'chasing']);
    player.place([38, 15]);
    expect(withoutRepeats(watch(world, 100, () => dog.states[0]))).toEqual(['returning', 'watching']);
    expect(gap(dog.at, [11, 15])).toBeLessThan(0.1);
  });

  test('the goose honks for one second in four, and only while the player is near', async () => {
    const { world, emitted, one: goose, player } = await follow('Cool down', 'goose');
    const round = [...Array(10).fill('honking'), ...Array(30).fill('quiet')];
    expect(watch(world, 80, () => goose.states[0])).toEqual([...round, ...round]);
    player.place([17, 15]);
    world.step(100);
    expect(emitted.map(({ event }) => event)).toEqual(['honk', 'honk']);
  });

  test('the wolves attack one at a time, each in its turn', async () => {
    const { world, emitted, all: wolves, player } = await follow('Take turns attacking', 'wolf');
    const attackers = watch(world, 300, () => wolves.filter((wolf) => wolf.matches('attacking')).length);
    expect(Math.max(...attackers)).toBe(1);
    const biters = emitted.map(({ creature }) => creature);
    expect(biters.length).toBeGreaterThan(12);
    for (let i = 3; i <= biters.length; i++) expect(new Set(biters.slice(i - 3, i)).size).toBe(3);
    for (const wolf of wolves) expect(gap(wolf.at, player.at)).toBeLessThan(6.01);
  });

  test('the wolves wait where they are once the player is removed, and attack the next one', async () => {
    const { world, emitted, all: wolves, player } = await follow('Take turns attacking', 'wolf');
    stepUntil(world, () => wolves.some((wolf) => wolf.matches('attacking')));
    player.remove();
    const places = wolves.map(({ at }) => at);
    world.step(50);
    expect(wolves.map(({ states, at }) => [...states, at])).toEqual(places.map((at) => ['waiting', at]));
    world.spawn({ species: 'player', at: [20, 15] });
    world.step(100);
    expect(new Set(emitted.map(({ creature }) => creature)).size).toBe(3);
  });

  test('the bandits hide for twelve seconds, and attack one at a time for twelve', async () => {
    const { world, emitted, all: bandits } = await follow('Combine two recipes', 'bandit', ['Take turns attacking']);
    const mostAttackers = (steps) =>
      Math.max(...watch(world, steps, () => bandits.filter((bandit) => bandit.matches('raiding.attacking')).length));
    for (let day = 0; day < 2; day++) {
      expect(mostAttackers(119)).toBe(0);
      for (const bandit of bandits) expect(gap(bandit.at, [4, 4])).toBeLessThan(0.1);
      expect(mostAttackers(121)).toBe(1);
      expect(new Set(emitted.splice(0).map(({ creature }) => creature)).size).toBe(3);
    }
  });

  test('the farmer leaves at 6, 17 and 22 each day, and gets there', async () => {
    const { world, one: farmer } = await follow('Keep a schedule', 'farmer');
    const changes = [];
    world.on('transition', ({ tick, to }) => changes.push([tick / 10, ...to, farmer.at.map(Math.round)]));
    world.step(480);
    const day = (midnight) => [
      [midnight + 6, 'working', [6, 6]],
      [midnight + 17, 'drinking', [30, 8]],
      [midnight + 22, 'sleeping', [14, 22]],
    ];
    expect(changes).toEqual([...day(0), ...day(24)]);
  });

  test('the ducklings ignore a small move, follow a large one, and wait without a leader', async () => {
    const { world, all: ducklings, player } = await follow('Follow a leader', 'duckling');
    const places = () => ducklings.map(({ at }) => at);
    const farthest = () => Math.max(...places().map((at) => gap(at, player.at)));
    world.step(60);
    expect(farthest()).toBeLessThan(2);
    const before = places();
    player.place([22, 15]);
    world.step(20);
    expect(places()).toEqual(before);
    player.place([36, 26]);
    world.step(60);
    expect(farthest()).toBeLessThan(2);
    player.place([2, 2]);
    world.step(5);
    player.remove();
    world.step();
    expect(ducklings.flatMap(({ states }) => states)).toEqual(['waiting', 'waiting', 'waiting']);
  });

  test('two mice meet, and become twelve within a minute and no more', async () => {
    const { world, all: pair } = await follow('Breed', 'mouse');
    const count = () => world.creatures('mouse').length;
    expect(stepUntil(world, () => count() === 3)).toBeGreaterThanOrEqual(50);
    expect(gap(pair[0].at, pair[1].at)).toBeLessThan(1);
    world.step(600 - world.tick);
    expect(new Set(watch(world, 600, count))).toEqual(new Set([12]));
  });

  test("another pack's rabbits nap, and still graze and bolt", async () => {
    const farm = await packAt('packages/cli/template');
    // `init` takes the pack's id from its folder.
    const manifest = readFileSync(new URL('../packages/cli/template/pack.json', import.meta.url), 'utf8');
    const named = { ...farm, files: { ...farm.files, 'pack.json': manifest.replace('starter', 'farm') } };
    const { world } = await start([named, filesOf(sectionOf(page, "Add to someone else's behavior"))], 'farm:field');
    const rabbit = world.spawn({ species: 'rabbit', vars: { hunger: 0 } });
    world.step(41);
    const bed = rabbit.at;
    expect(watch(world, 29, () => [...rabbit.states, rabbit.at])).toEqual(Array(29).fill(['napping', bed]));
    expect(withoutRepeats(watch(world, 35, () => rabbit.states[0]))).toEqual(['roaming', 'grazing']);
    rabbit.send('startle');
    world.step();
    expect(rabbit.states).toEqual(['fleeing']);
  });
});

describe('the cat of "Statecharts from scratch"', () => {
  const page = read('statecharts.md');
  const fragmentsOf = (title) => blocksOf(sectionOf(page, title)).filter(({ language }) => language === 'jsonc');
  const catOf = (title) => filesOf(sectionOf(page, title))['behaviors/cat.json'];

  async function adopt(behavior) {
    const started = await start({ ...filesOf(page), 'behaviors/cat.json': behavior }, 'room');
    const [cat] = started.world.creatures();
    const states = (steps) => withoutRepeats(watch(started.world, steps, () => cat.states.join(' ')));
    return { ...started, cat, states };
  }

  test('sleeps for five seconds, and plays for five', async () => {
    const { states } = await adopt(catOf('States and rules'));
    expect(states(49)).toEqual(['sleeping']);
    expect(states(49).at(-1)).toBe('playing');
    expect(states(10)).toEqual(['playing', 'sleeping']);
  });

  test.each([
    ['Events and delays', 'sleeping'],
    ['States inside states', 'calm.sleeping'],
  ])('in "%s", hides for three seconds whatever follows, and then sleeps', async (title, asleep) => {
    const { world, emitted, cat, states } = await adopt(catOf(title));
    world.step(70);
    cat.send('bark');
    expect(states(15)).toEqual(['hiding']);
    cat.send('bark');
    expect(states(15)).toEqual(['hiding']);
    expect(states(1)).toEqual([asleep]);
    expect(emitted.map(({ event }) => event)).toEqual(['hiss']);
  });

  test('is finished with the very lines that the page adds on the way', () => {
    const squeeze = (text) => text.replace(/\s+|"tags": \["busy"\],/g, '');
    const added = ['History states', 'Final states'].flatMap(fragmentsOf);
    expect(added).toHaveLength(4);
    for (const { text } of added) expect(squeeze(catOf('Regions'))).toContain(squeeze(text));
  });

  test('plays on after a scare, dines, and purrs meanwhile', async () => {
    const { world, cat, states } = await adopt(catOf('Regions'));
    world.step(70);
    cat.send('bark');
    expect(states(31)).toEqual(['body.hiding voice.quiet', 'body.calm.playing voice.quiet']);
    cat.place([12, 2]);
    cat.send('dinner');
    cat.send('pet');
    expect(states(50)).toEqual([
      'body.dining.walking voice.purring',
      'body.dining.walking voice.quiet',
      'body.dining.eating voice.quiet',
      'body.calm.sleeping voice.quiet',
    ]);
  });

  test('does not purr while it is busy, once it asks for the tag', async () => {
    const [quiet] = fragmentsOf('Tags');
    const { cat, states } = await adopt(catOf('Regions').replace(/"quiet": \{.*\}/, quiet.text));
    cat.send('bark');
    cat.send('pet');
    expect(states(31)).toEqual(['body.hiding voice.quiet', 'body.calm.sleeping voice.quiet']);
    cat.send('pet');
    expect(states(1)).toEqual(['body.calm.sleeping voice.purring']);
  });
});

/** A pack of a page's behaviors, with a species for each and an empty world. */
function packOf(behaviors) {
  const species = Object.values(behaviors).map((text) => {
    const { id } = JSON.parse(text);
    return [`species/${id}.json`, { id, behavior: id }];
  });
  return {
    'pack.json': { format: 1, id: 'page', version: '1.0.0' },
    'worlds/empty.json': { id: 'empty', step: '100ms', space: { type: 'plane', size: [100, 100] } },
    ...behaviors,
    ...Object.fromEntries(species),
  };
}

test('the deer of "What happens in a step" follows the table of its steps', async () => {
  const example = sectionOf(read('step.md'), 'A worked example');
  const table = Array.from(example.matchAll(/`(\w+)` +\| (\d+) +\| (\d+) +\|$/gm), ([, ...cells]) => cells.join(' '));
  const { world } = await start(packOf(filesOf(example)), 'empty');
  const deer = world.spawn({ species: 'deer' });
  const row = () => [...deer.states, deer.vars.hunger, deer.vars.fear].map(String).join(' ');
  const before = watch(world, 1, row);
  deer.send('howl');
  expect([...before, ...watch(world, 5, row)]).toEqual(table);
});

test('the wolf of "The behavior language" eats the most appealing deer', async () => {
  const deer = JSON.stringify({ id: 'deer', vars: { meat: 0 } });
  const { world, emitted } = await start(
    packOf({ ...filesOf(read('language.md')), 'behaviors/deer.json': deer }),
    'empty',
  );
  world.spawn({ species: 'wolf', at: [50, 50] });
  const lean = world.spawn({ species: 'deer', at: [52, 50], vars: { meat: 1 } });
  const fat = world.spawn({ species: 'deer', at: [44, 50], vars: { meat: 9 } });
  world.step(100);
  expect(emitted.map(({ event }) => event)).toEqual(['kill']);
  expect([lean.exists, fat.exists]).toEqual([true, false]);
});

describe('"Coming from XState or behavior trees"', () => {
  const pack = packOf(filesOf(read('coming-from.md')));

  test('the dog barks for two seconds at each of the first three noises', async () => {
    const { world } = await start(pack, 'empty');
    const dog = world.spawn({ species: 'dog' });
    const stepsOfBarking = () => (
      dog.send('noise'),
      watch(world, 30, () => dog.matches('barking')).filter(Boolean).length
    );
    expect(Array.from({ length: 4 }, stepsOfBarking)).toEqual([20, 20, 20, 0]);
  });

  test('the stray eats until it is full, unless a threat interrupts it', async () => {
    const { world } = await start(pack, 'empty');
    const stray = world.spawn({ species: 'stray', vars: { hunger: 0.9 } });
    expect(withoutRepeats(watch(world, 25, () => stray.states[0]))).toEqual(['eating', 'wandering']);
    expect(stray.vars.hunger).toBeLessThan(0.2);
    stray.set({ hunger: 0.9 });
    world.step(2);
    expect(stray.states).toEqual(['eating']);
    world.spawn({ species: 'dog', at: stray.at });
    world.step();
    expect(stray.states).toEqual(['fleeing']);
  });
});
