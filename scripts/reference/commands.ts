import type { Argument, Command, Option } from 'commander';
import { fillTables, marksOf, type Table } from '../marked-tables.ts';
import { asMarkdown, capitalized, code, descriptionOf, either } from './descriptions.ts';

const sentence = (text: string): string => `${capitalized(asMarkdown(text))}.`;

function argumentText(argument: Argument): string {
  const name = argument.name().toUpperCase() + (argument.variadic ? '…' : '');
  return argument.required ? name : `[${name}]`;
}

const optionText = ({ flags }: Option): string => flags.replace(/<(.*)>/, (_, value: string) => value.toUpperCase());

function usageOf(command: Command): string {
  const required = command.options.filter(({ mandatory }) => mandatory);
  return [
    command.name(),
    ...command.registeredArguments.map(argumentText),
    ...required.map((option) => optionText(option).replace(/, \S+/, '')),
  ].join(' ');
}

/** A default that commander does not apply itself ends the description, as `(default: 20)`. */
function row(command: Command, name: string, declared: Argument | Option, isRequired: boolean): string[] {
  const description = descriptionOf(`"${name}" of "${command.name()}"`, declared.description);
  const [, meaning = description, told] = /^(.*) \(default: (.*)\)$/.exec(description) ?? [];
  const applied = declared.defaultValue as string | number | undefined;
  const fallback = asMarkdown(told ?? (applied === undefined ? '' : JSON.stringify(applied)));
  const choices = either(declared.argChoices?.map(code) ?? []);
  return [
    code(name),
    isRequired ? 'Required' : capitalized(fallback),
    sentence(meaning) + (choices ? ` It takes ${choices}.` : ''),
  ];
}

const HEAD = ['Option', 'Default', 'Meaning'];

/** An option that this many commands have alike stands in the table of shared options. */
const SHARED_BY = 3;

/** A row, with the commands that have it. */
interface Entry {
  readonly name: string;
  readonly cells: readonly string[];
  readonly commands: string[];
}

function entriesOf(commands: readonly Command[]): Map<string, Entry[]> {
  const known = new Map<string, Entry>();
  function enter(command: Command, name: string, cells: string[]): Entry {
    const entry = known.get(cells.join()) ?? { name, cells, commands: [] };
    known.set(cells.join(), entry);
    entry.commands.push(command.name());
    return entry;
  }
  return new Map(
    commands.map((command) => [
      command.name(),
      [
        ...command.registeredArguments.map((each) =>
          enter(command, argumentText(each), row(command, argumentText(each), each, each.required)),
        ),
        ...command.options
          .filter(({ hidden }) => !hidden)
          .map((each) => enter(command, each.long!, row(command, optionText(each), each, each.mandatory))),
      ],
    ]),
  );
}

const isShared = ({ commands }: Entry): boolean => commands.length >= SHARED_BY;

/** Each row is written once on the page. The other commands that have it point there. */
function tableOf(command: string, entries: readonly Entry[]): Table {
  const pointerTo = (entry: Entry): string => {
    const first = entry.commands[0]!;
    if (isShared(entry)) return 'See [shared options](#shared-options).';
    return first === command ? '' : `See [${code(first)}](#${first}).`;
  };
  const having = (pointer: string) => entries.filter((entry) => pointerTo(entry) === pointer);
  const names = (pointer: string) => having(pointer).map(({ name }) => code(name));
  const pointers = [...new Set(entries.map(pointerTo))].filter(Boolean);
  return {
    head: HEAD,
    rows: [
      ...having('').map(({ cells }) => cells),
      ...pointers.map((pointer) => [names(pointer).join(', '), '', pointer]),
    ],
  };
}

/** Gives each command that has no section yet a bare one, after that of the command before it. */
function withSections(page: string, names: readonly string[]): string {
  const sections = page.split(/^(?=## )/m);
  const find = (name: string | undefined) => sections.findIndex((text) => text.startsWith(`## ${name}\n`));
  names.forEach((name, i) => {
    if (find(name) < 0) sections.splice(Math.max(find(names[i - 1]), 0) + 1, 0, `## ${name}\n\n${marksOf(name)}\n\n`);
  });
  return `${sections.map((text) => text.trimEnd()).join('\n\n')}\n`;
}

/** A page with a program's commands in the table `commands`, their shared options in `shared`, and a table for each command. */
export async function commandReference(page: string, { commands }: Command): Promise<string> {
  const names = commands.map((command) => command.name());
  const rows = commands.map((command) => [
    `[${code(usageOf(command))}](#${command.name()})`,
    sentence(descriptionOf(`The command "${command.name()}"`, command.description())),
  ]);
  const entries = entriesOf(commands);
  const shared = [...new Set([...entries.values()].flat())].filter(isShared);
  return fillTables(withSections(page, names), {
    commands: { head: ['Command', 'What it does'], rows },
    shared: { head: HEAD, rows: shared.map(({ cells }) => cells) },
    ...Object.fromEntries(Array.from(entries, ([name, own]) => [name, tableOf(name, own)])),
  });
}
