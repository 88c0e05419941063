import type { Argument, Command, Option } from 'commander';
import { fillTables, marksOf, type Table } from '../marked-tables.ts';
import { asMarkdown, capitalized, code, descriptionOf, either } from './descriptions.ts';
import { isSame } from './sections.ts';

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

/** An argument or option that this many commands have alike stands in the table of shared options. */
const SHARED_BY = 3;

/** An argument or an option of one command. */
interface Entry {
  readonly command: string;
  /** What a row that points to it calls it, such as `--output`. */
  readonly name: string;
  readonly cells: readonly string[];
}

function entriesOf(command: Command): Entry[] {
  const args = command.registeredArguments.map((each) => ({
    name: argumentText(each),
    cells: row(command, argumentText(each), each, each.required),
  }));
  const options = command.options
    .filter(({ hidden }) => !hidden)
    .map((each) => ({ name: each.long!, cells: row(command, optionText(each), each, each.mandatory) }));
  return [...args, ...options].map((entry) => ({ ...entry, command: command.name() }));
}

/** The table `shared`, and one for each command. A row is written once, and the other commands that have it point there. */
function optionTables(commands: readonly Command[]): Record<string, Table> {
  const entries = commands.flatMap(entriesOf);
  const alike = ({ cells }: Entry) => entries.filter((other) => isSame(other.cells, cells));
  const isShared = (entry: Entry) => alike(entry).length >= SHARED_BY;

  /** Where the row is written, unless that is in its own command's table. */
  function homeOf(entry: Entry): string | undefined {
    if (isShared(entry)) return '[shared options](#shared-options)';
    const { command } = alike(entry)[0]!;
    return command === entry.command ? undefined : `[${code(command)}](#${command})`;
  }

  function tableOf(name: string): Table {
    const all = entries.filter(({ command }) => command === name);
    const own = all.filter((entry) => !homeOf(entry));
    const pointers = [...new Set(all.flatMap((entry) => homeOf(entry) ?? []))].map((home) => {
      const names = all.filter((entry) => homeOf(entry) === home).map((entry) => code(entry.name));
      return [names.join(', '), '', `See ${home}.`];
    });
    return { head: HEAD, rows: [...own.map(({ cells }) => cells), ...pointers] };
  }

  const shared = entries.filter((entry) => isShared(entry) && alike(entry)[0] === entry);
  const isOption = ({ name }: Entry) => name.startsWith('-');
  const argumentsFirst = [...shared.filter((entry) => !isOption(entry)), ...shared.filter(isOption)];
  return {
    shared: { head: HEAD, rows: argumentsFirst.map(({ cells }) => cells) },
    ...Object.fromEntries(commands.map((command) => [command.name(), tableOf(command.name())])),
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
  return fillTables(withSections(page, names), {
    commands: { head: ['Command', 'What it does'], rows },
    ...optionTables(commands),
  });
}
