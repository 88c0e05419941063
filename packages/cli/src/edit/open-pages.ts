// Which of the editor's pages are open, on this server or on another, so that none takes over another's drafts.
// Each has an empty file beside the drafts, named after its server's process and itself.
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import type { WebSocket } from 'ws';
import { reasonOf } from '../shared/failure.ts';
import { note } from '../shared/terminal.ts';
import { draftsFolder } from './drafts.ts';

const pagesFolder = (): string => join(draftsFolder(), 'open-pages');
const ownPages = new Map<WebSocket, string>();

export const isPageName = (page: string): boolean => /^[\w-]{1,64}$/.test(page);

/** Counts a page as open for as long as its socket is. */
export function holdPage(page: string, socket: WebSocket): void {
  const file = join(pagesFolder(), `${process.pid}.${page}`);
  const mark = () => {
    try {
      mkdirSync(pagesFolder(), { recursive: true, mode: 0o700 });
      if ([...ownPages.values()].includes(page)) writeFileSync(file, '');
      else rmSync(file, { force: true });
    } catch (error) {
      note(`Cannot tell other servers which pages are open: ${reasonOf(error)}`);
    }
  };
  ownPages.set(socket, page);
  mark();
  socket.on('close', () => {
    ownPages.delete(socket);
    mark();
  });
}

/** The number of a process is used again once it has ended: by this one, or by any since the machine started. */
function isServed(file: string, pid: number): boolean {
  try {
    return (
      pid > 0 && pid !== process.pid && statSync(file).mtimeMs > Date.now() - uptime() * 1000 && process.kill(pid, 0)
    );
  } catch {
    return false;
  }
}

/** It clears away what stopped servers have left. */
export function openPages(): string[] {
  const open = new Set(ownPages.values());
  for (const name of existsSync(pagesFolder()) ? readdirSync(pagesFolder()) : []) {
    const file = join(pagesFolder(), name);
    const [pid, page = ''] = name.split('.');
    if (isServed(file, Number(pid))) open.add(page);
    else if (Number(pid) !== process.pid || !open.has(page)) rmSync(file, { force: true });
  }
  return [...open];
}
