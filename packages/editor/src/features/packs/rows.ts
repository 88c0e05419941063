import { kindOfPath } from '@ethogram/tools/authoring';
import type { Pack } from '../../workspace/packs.ts';

const MOST_IN_A_FOLDER = 300;
const SEARCH_TEXT_FROM = 3;
const TOP_FOLDERS = ['species', 'behaviors', 'traits', 'worlds', 'scenarios'];

export interface Row {
  id: string;
  is: 'pack' | 'folder' | 'file' | 'more';
  pack: Pack;
  /** Of a folder, with its last slash; of a pack, empty. */
  path: string;
  label: string;
  level: number;
  open?: boolean;
  /** Where the search was found, for a file whose name does not hold it. */
  foundAt?: number;
}

export const stemOf = (path: string): string => path.replace(/^.*\/|\.\w+$/g, '');

const rank = (name: string, level: number) => (level === 2 ? (TOP_FOLDERS.indexOf(name.slice(0, -1)) + 9) % 9 : 0);

/** The pack and the ending count only for what is written like a path, or "on" would find every `.json`. */
function isInPath(wanted: string, pack: string, path: string): boolean {
  const searched = /[./\\]/.test(wanted) ? `${pack}/${path}` : path.replace(/\.\w+$/, '');
  return searched.toLowerCase().includes(wanted.replaceAll('\\', '/'));
}

/** The rows that show. Subfolders start shut, and `toggled` holds the ids of those that are the other way. */
export function rowsOf(pack: Pack, title: string, search: string, toggled: ReadonlySet<string>): Row[] {
  const wanted = search.trim().toLowerCase();
  const foundAt = new Map<string, number>();
  const paths = Object.keys(pack.files).filter((path) => {
    if (isInPath(wanted, title, path)) return true;
    const offset = wanted.length < SEARCH_TEXT_FROM ? -1 : pack.files[path]!.toLowerCase().indexOf(wanted);
    return offset >= 0 && foundAt.set(path, offset);
  });
  const isSmall = paths.length <= 30;

  function branch(is: Row['is'], path: string, label: string, level: number, inside: string[]): Row[] {
    const id = `${pack.key} ${path}`;
    if (is === 'file') return [{ id, is, pack, path, label, level, foundAt: foundAt.get(path) }];
    const open = wanted !== '' || (level < 3 || isSmall) !== toggled.has(id);
    const children = new Map<string, string[]>();
    for (const file of open ? inside : []) {
      const name = /^[^/]*\/?/.exec(file.slice(path.length))![0];
      if (children.has(name)) children.get(name)!.push(file);
      else children.set(name, [file]);
    }
    const names = [...children.keys()].sort(
      (a, b) =>
        Number(b.endsWith('/')) - Number(a.endsWith('/')) ||
        rank(a, level + 1) - rank(b, level + 1) ||
        a.localeCompare(b),
    );
    const rest = names.length - MOST_IN_A_FOLDER;
    const more: Row = {
      id: `${id} more`,
      is: 'more',
      pack,
      path,
      label: `Search to see ${rest} more`,
      level: level + 1,
    };
    const below = names.slice(0, MOST_IN_A_FOLDER).flatMap((name) => {
      if (name.endsWith('/')) return branch('folder', path + name, name.slice(0, -1), level + 1, children.get(name)!);
      return branch('file', path + name, kindOfPath(path + name) ? stemOf(name) : name, level + 1, []);
    });
    return [{ id, is, pack, path, label, level, open }, ...below, ...(rest > 0 ? [more] : [])];
  }

  return wanted && paths.length === 0 ? [] : branch('pack', '', title, 1, paths);
}
