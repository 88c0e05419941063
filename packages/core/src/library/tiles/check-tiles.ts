import type { Reporter } from '../../base/diagnostics/reporter.ts';
import { spanInString } from '../../base/diagnostics/span.ts';
import { didYouMean } from '../../base/diagnostics/suggest.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import type { PlacementEntry, SpaceChecker } from '../../language/check/declared-space.ts';
import type { Variable } from '../../language/model/field.ts';
import type { SpacePlan } from '../../language/model/world.ts';
import type { Doc } from '../../packs/document/doc.ts';
import type { Tiles } from './schema.ts';
import { offMap, TileMap, type Terrain } from './tile-map.ts';
import type { TileValue } from './tile-space.ts';

const MOST_TERRAINS = 256;

/** With no `terrains`, those that the legend names; with no legend either, plain ground. */
function terrainsOf({ terrains, legend }: Tiles): Terrain[] {
  const names = new Set(terrains ? Object.keys(terrains) : Object.values(legend ?? {}));
  return Array.from(names.size > 0 ? names : ['ground'], (name, i) => {
    const { passable = true, share = 1, color = `hsl(${(100 + i * 137) % 360} 25% 55%)` } = terrains?.[name] ?? {};
    return { name, passable, share, color };
  });
}

function readRows(doc: Doc<Tiles>, width: number, terrains: Terrain[], reporter: Reporter): Uint8Array {
  const names = terrains.map(({ name }) => name);
  const legend = new Map<string, number>();
  for (const [mark, { value, span, keySpan }] of doc.get('legend')?.entries() ?? []) {
    spend(names.length);
    legend.set(mark, names.indexOf(value));
    if (Array.from(mark).length !== 1)
      reporter.error('bad-legend', `A key of the legend is one character, not "${mark}".`, keySpan);
    if (!names.includes(value)) {
      const hint = didYouMean(value, names) || ` "terrains" has ${names.join(', ')}.`;
      reporter.error('unknown-terrain', `There is no terrain "${value}".${hint}`, span);
    }
  }
  const rows = doc.get('rows')!.items();
  spend(width * rows.length);
  const cells = new Uint8Array(width * rows.length);
  rows.forEach(({ value, span }, y) => {
    spend(2 * value.length, span);
    const marks = Array.from(value);
    if (marks.length !== width) {
      const message = `This row has ${marks.length} tiles, but the first has ${width}. All rows must be equally long.`;
      reporter.error('ragged-map', message, span);
    }
    marks.forEach((mark, x) => {
      if (!legend.has(mark)) {
        const at = value.indexOf(mark);
        spend(at);
        const message = `The legend does not say which terrain "${mark}" is.`;
        reporter.error('unknown-terrain', message, spanInString(span, at, at + mark.length));
        legend.set(mark, 0);
      }
      cells[y * width + x] = legend.get(mark)!;
    });
  });
  return cells;
}

export interface TilesPlan extends SpacePlan {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  readonly patchSize: number;
  readonly terrains: readonly Terrain[];
  /** Missing if the map is generated from the seed. */
  readonly drawn: TileMap | undefined;
  readonly starts: readonly TileValue[];
}

export function checkTiles(doc: Doc<Tiles>, checker: SpaceChecker): TilesPlan | undefined {
  const { reporter, limits } = checker;
  const { errorCount } = reporter;
  const { rows, size = [], wrap = false, patchSize = 6 } = doc.value;
  const terrains = terrainsOf(doc.value);
  const [width = 0, height = 0] = rows ? [Array.from(rows[0] ?? '').length, rows.length] : size;
  const { keySpan } = doc.get('rows') ?? doc.get('size') ?? doc;
  let cells: Uint8Array | undefined;
  if (width === 0) reporter.error('empty-map', 'A map needs "rows" with tiles in them, or a "size".', keySpan);
  else if (width * height > limits.tiles)
    reporter.error('limit', `More than ${limits.tiles} tiles in one map (the limit "tiles").`, keySpan);
  else if (terrains.length > MOST_TERRAINS)
    reporter.error('limit', `A map can have at most ${MOST_TERRAINS} terrains.`, keySpan);
  else if (rows) cells = readRows(doc, width, terrains, reporter);
  else if (!terrains.some(({ share }) => share > 0))
    reporter.error('empty-map', 'A generated map needs a terrain whose "share" is above 0.', keySpan);

  const variables = new Map<string, Variable>();
  for (const [name, declaration] of doc.get('values')?.entries() ?? []) {
    const variable = checker.tileValue(name, declaration);
    variables.set(name, variable);
    if (!['number', 'boolean', 'error'].includes(variable.type.is))
      reporter.error('wrong-type', `The tile value "${name}" must be a number, boolean or timer.`, declaration.span);
  }
  const values = Array.from(variables.values(), (variable) => ({ variable, initial: checker.initial(variable) }));
  if (reporter.errorCount > errorCount) return undefined;

  const drawn = cells && new TileMap(width, wrap, terrains, cells);
  return { type: 'tiles', values: variables, starts: values, width, height, wrap, patchSize, terrains, drawn };
}

function placeProblem({ width, height, drawn }: TilesPlan, [x = 0, y = 0]: readonly number[]): string | undefined {
  if (!Number.isInteger(x) || !Number.isInteger(y)) return `A tile is two whole numbers, not [${x}, ${y}].`;
  return x < 0 || y < 0 || x >= width || y >= height ? offMap(x, y, { width, height }) : drawn?.obstacle(x, y);
}

export function checkTilePlacement(plan: TilesPlan, entry: PlacementEntry, reporter: Reporter): void {
  for (const { value, span } of [entry.get('at') ?? [], entry.get('territory')?.items() ?? []].flat()) {
    const problem = placeProblem(plan, value);
    if (problem) reporter.error('bad-place', problem, span);
  }
}
