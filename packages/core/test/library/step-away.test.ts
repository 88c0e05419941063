import { describe, expect, it } from 'vitest';
import { critter, engines, start } from '../../../../test/support/harness.ts';

/** Where a creature stands after each step of flight from a place. */
function flight(engine, rows, at, from, steps) {
  const space = {
    type: 'tiles',
    rows,
    legend: { '.': 'path', '#': 'wall' },
    terrains: { path: {}, wall: { passable: false } },
  };
  const files = critter(
    { tick: `place(stepAway(tile(${from})))` },
    { space, spawn: [{ species: 'critter', name: 'a', at }] },
  );
  const { world, a } = start(files, { engine });
  return Array.from({ length: steps }, () => (world.step(), a.at.join()));
}

describe.each(engines)('stepAway on the %s engine', (engine) => {
  it('stays put in a dead end, and does not step onto the threat', () => {
    expect(flight(engine, ['...#'], [2, 0], '1, 0', 3)).toEqual(['2,0', '2,0', '2,0']);
  });

  it('runs to the end of a lane and stays there', () => {
    expect(flight(engine, ['.....'], [2, 0], '0, 0', 4)).toEqual(['3,0', '4,0', '4,0', '4,0']);
  });

  it('leaves the tile of the threat itself by any way there is', () => {
    expect(flight(engine, ['..#'], [1, 0], '1, 0', 2)).toEqual(['0,0', '0,0']);
  });
});
