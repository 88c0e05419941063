import type { Creature, Point, World, WorldEvents } from 'ethogram';
import { drawMap } from './draw-map.ts';

const HELP = `Bring meat back to your camp (A). Prey ranges are marked *, and blood trails !.
  n, e, s, w   walk a tile      go X Y   walk to a tile     camp   walk to camp
  search       half an hour     shoot    at what you found  rest   an hour, and bind your wounds
  fight, run   when attacked    map, help, quit`;

const WAYS = new Map<string, Point>(Object.entries({ n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0] } as const));

/** The game owns aim and combat, and rolls its own dice for them. The tundra owns everything the animals do. */
export class Hunt {
  over = false;
  private readonly world: World;
  private readonly hunter: Creature;
  private readonly camp: Point;
  private readonly roll: () => number;
  private lines: string[] = [];
  /** Meters to the animal in the hunter's sights. */
  private range: number | undefined;
  private attacker: Creature | undefined;

  constructor(world: World, roll: () => number) {
    this.world = world;
    this.roll = roll;
    this.hunter = world.get('player')!;
    this.camp = this.hunter.at;
    world.on('emit', (event) => this.hear(event));
  }

  /** Plays one command, and returns what to print. */
  play(line: string): string {
    const [command = '', ...args] = line.trim().toLowerCase().split(/\s+/);
    this.lines = [];
    if (command === 'help') this.say(HELP);
    else if (command === 'map') this.say(drawMap(this.world, this.hunter.at, this.camp));
    else if (command === 'quit') this.end('You give up the hunt.');
    else if (this.attacker) this.defend(command, this.attacker);
    else this.act(command, args.map(Number));
    if (!this.over && command !== 'help') this.say(this.attacker ? 'Fight or run?' : this.status());
    return this.lines.join('\n');
  }

  private act(command: string, [x, y]: number[]): void {
    const way = WAYS.get(command);
    if (way) this.walk([this.hunter.x + way[0], this.hunter.y + way[1]]);
    else if (command === 'go' && Number.isInteger(x) && Number.isInteger(y)) this.walk([x!, y!]);
    else if (command === 'camp') this.walk(this.camp);
    else if (command === 'search') this.search();
    else if (command === 'shoot') this.shoot();
    else if (command === 'rest') {
      if (this.spend('resting', 60)) this.hunter.set({ bleeding: false });
    } else this.say('That is not something you can do. Try "help".');
  }

  private hear({ event, data }: WorldEvents['emit']): void {
    if (event === 'narrative') this.say(data.text as string);
    else if (event === 'found') this.range = data.distance as number;
    else if (event === 'encounter') this.attacker = this.world.get(data.herd as number);
  }

  /** Lets time pass, and says whether it did so undisturbed. */
  private spend(activity: string, minutes: number): boolean {
    this.range = undefined;
    this.hunter.set({ activity });
    for (let i = 0; i < minutes && !this.attacker; i++) this.world.step();
    return !this.attacker;
  }

  private walk(to: Point): void {
    this.hunter.send('walk', { to });
    while (this.spend('traveling', 1) && this.hunter.matches('walking'));
    if (this.attacker) this.hunter.send('walk', { to: this.hunter.at });
    else if (this.hunter.vars.carryingMeat && String(this.hunter.at) === String(this.camp))
      this.end('You are back at camp with meat. You win.');
  }

  private search(): void {
    if (!this.spend('hunting', 29)) return;
    this.hunter.send('search', { minutes: 30 });
    this.world.step();
  }

  private shoot(): void {
    if (this.range === undefined) return this.say('You have nothing in your sights. Search first.');
    const aim = this.roll() * (160 / this.range);
    if (aim > 1.2) {
      this.say('It drops. You take all the meat you can carry.');
      this.hunter.send('kill');
      this.hunter.set({ carryingMeat: true });
    } else if (aim > 0.6) this.hunter.send('wound', { severity: aim - 0.2 });
    else {
      this.say('You miss.');
      this.hunter.send('miss');
    }
    this.spend('hunting', 2);
  }

  private defend(command: string, attacker: Creature): void {
    if (command !== 'fight' && command !== 'run') return;
    const mobility = this.hunter.read('mobility') as number;
    const won = this.roll() < (command === 'run' ? 0.7 * mobility : 0.6 - 0.05 * (attacker.read('size') as number));
    this.attacker = undefined;
    this.hunter.send('answer', { outcome: !won ? 'predatorWon' : command === 'fight' ? 'playerWon' : 'draw' });
    if (won) this.say(command === 'fight' ? 'You kill one of them.' : 'You get clear.');
    else if (mobility < 0.5) return this.end('You are too hurt to get away. The tundra keeps you.');
    else {
      this.say('You are mauled, and lose any meat you had.');
      this.hunter.set({ bleeding: true, carryingMeat: false, mobility: mobility - 0.3 });
    }
    this.spend('traveling', 1);
  }

  private status(): string {
    const { world, hunter } = this;
    const minutes = Math.round((world.read('hour') as number) * 60);
    const clock = [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
    return [
      `Day ${world.read('day') as number}, ${clock}${world.vars.night ? ', night' : ''}`,
      `${world.tile(hunter.at)!.terrain} at ${hunter.x} ${hunter.y}`,
      ...(hunter.vars.bleeding ? ['bleeding'] : []),
      ...(hunter.vars.carryingMeat ? ['carrying meat'] : []),
      ...world.creatures('tension').map(({ vars }) => vars.description as string),
    ].join(' | ');
  }

  private say(line: string): void {
    this.lines.push(line);
  }

  private end(line: string): void {
    this.say(line);
    this.over = true;
  }
}
