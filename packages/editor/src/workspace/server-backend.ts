import type { Backend, Project, SaveResult, StoredFile, StoredPack } from './backend.ts';
import { keepSocketOpen } from './server-socket.ts';

async function request<T>(path: string, body?: unknown): Promise<T & { error?: string }> {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, body === undefined ? {} : post).catch(() => {
    throw new Error('The edit server does not answer. Is `ethogram edit` still running?');
  });
  return response.json().catch(() => {
    throw new Error(`The edit server answered with status ${response.status}.`);
  });
}

async function demand<T>(path: string, body?: unknown): Promise<T> {
  const answer = await request<T>(path, body);
  if (answer.error !== undefined) throw new Error(answer.error);
  return answer;
}

const server: Backend = {
  load: () => demand<Project>('project'),
  save: (changes) => request<SaveResult>('save', { changes }),
  createPack: (id, files) => demand<StoredPack>('packs', { id, files }),
  drafts: {
    read: () => demand('drafts'),
    write: (records) => demand('drafts', { records }),
    holdPage: (page, held) => keepSocketOpen(`api/pages/${page}`, { open: held }),
  },
  watch(listener) {
    // Not an EventSource: each holds one of the six connections that a browser allows all its tabs to one server.
    keepSocketOpen('api/changes', {
      // Changes may have been missed while the line was down.
      open: () => listener(),
      message(text) {
        const change = JSON.parse(text) as ({ type: 'file' } & StoredFile) | { type: 'project' };
        listener(change.type === 'file' ? change : undefined);
      },
    });
  },
};

/** Nothing on a static host, which answers with a page or not at all. */
export async function findServer(): Promise<Backend | undefined> {
  const project = await request<Project | null>('project').catch(() => undefined);
  return Array.isArray(project?.packs) ? server : undefined;
}
