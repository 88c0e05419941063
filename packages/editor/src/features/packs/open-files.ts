import { readPack, type Limits, type PackFiles } from '@ethogram/core';
import { commandsOf } from '../../session/feature.ts';
import { openTab } from '../../session/layout.ts';
import type { Session } from '../../session/session.ts';
import { addPacks } from '../../workspace/add-pack.ts';
import { packId } from '../../workspace/packs.ts';
import { dropMachine } from './drop-machine.ts';

type Listed = [path: string, file: File];

const isClutter = (name: string) => /^(\.|node_modules$|__MACOSX$)/.test(name);
const isManifest = (path: string) => /(^|\/)pack\.jsonc?$/i.test(path);
const tooMany = (name: string, limits: Limits) =>
  new Error(`${name} has more than ${limits.packFiles} files, the limit "packFiles".`);

async function listFolder(root: FileSystemDirectoryEntry, limits: Limits): Promise<Listed[]> {
  const found: Listed[] = [];
  const folders = [root];
  let seen = 0;
  for (const folder of folders) {
    const reader = folder.createReader();
    const more = () => new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    for (let batch = await more(); batch.length > 0; batch = await more()) {
      if ((seen += batch.length) > limits.packFiles) throw tooMany(root.name, limits);
      for (const entry of batch.filter(({ name }) => !isClutter(name))) {
        if (entry.isDirectory) folders.push(entry as FileSystemDirectoryEntry);
        else
          found.push([
            entry.fullPath.slice(1),
            await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail)),
          ]);
      }
    }
  }
  return found;
}

async function readFolder(name: string, all: Listed[], limits: Limits): Promise<PackFiles> {
  const listed = all.filter(([path]) => /\.jsonc?$/i.test(path) && !path.split('/').slice(1).some(isClutter));
  if (!listed.some(([path]) => isManifest(path))) throw new Error(`${name} is not a pack: it has no pack.json.`);
  if (listed.length > limits.packFiles) throw tooMany(name, limits);
  if (listed.reduce((bytes, [, file]) => bytes + file.size, 0) > limits.packBytes)
    throw new Error(`${name} is larger than ${limits.packBytes} bytes, the limit "packBytes".`);
  const files = await Promise.all(
    listed.map(async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())] as const),
  );
  return readPack({ name, files: Object.fromEntries(files) }, { limits });
}

/** A recording is replayed and a machine is imported, so they give no pack. */
async function readFile(session: Session, file: File): Promise<PackFiles | undefined> {
  const { limits } = session.workspace;
  if (file.size <= limits.packBytes && /"ethogram"\s*:\s*"recording"/.test(await file.slice(0, 200).text())) {
    await commandsOf(session).openRecording(session, await file.text(), { name: file.name });
    return undefined;
  }
  if (isManifest(file.name)) throw new Error('That is only pack.json. Drop the folder that holds it.');
  return (await dropMachine(session, file)) ? undefined : readPack(file, { limits });
}

/** Those that can be read are loaded together, and each of the others gets its message. */
async function open(session: Session, reading: Promise<PackFiles | undefined>[]): Promise<void> {
  const read = await Promise.all(reading.map((pack) => pack.catch(session.reportError)));
  const packs = read.filter((pack) => pack !== undefined);
  if (packs.length === 0) return;
  session.toast(`Opened ${addPacks(session.workspace, packs).map(packId).join(', ')}`);
  openTab(session, 'packs');
}

/** What was dropped can be reached only while its event lasts, so this takes hold of it all at once. */
export function openDropped(session: Session, { items }: DataTransfer): Promise<void> {
  const { limits } = session.workspace;
  return open(
    session,
    Array.from(items).flatMap((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory)
        return listFolder(entry as FileSystemDirectoryEntry, limits).then((all) => readFolder(entry.name, all, limits));
      return file ? readFile(session, file) : [];
    }),
  );
}

/** The same by a file dialog, for those who cannot drag. */
export function chooseFiles(session: Session, what: 'zip' | 'machine' | 'folder'): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  const accept = what === 'zip' ? '.zip,.json' : '.json,.js,.mjs,.jsx,.ts,.mts,.tsx';
  Object.assign(input, what === 'folder' ? { webkitdirectory: true } : { accept, multiple: true });
  input.addEventListener('change', () => {
    const files = Array.from(input.files ?? []);
    const listed = files.map((file): Listed => [file.webkitRelativePath, file]);
    const name = listed[0]?.[0].split('/')[0] ?? 'That folder';
    open(
      session,
      what === 'folder'
        ? [readFolder(name, listed, session.workspace.limits)]
        : files.map((file) => readFile(session, file)),
    ).catch(session.reportError);
  });
  input.click();
}
