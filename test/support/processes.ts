import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Writes files by path. Text and bytes are written as they are, and anything else as JSON. */
export function writeFiles(folder: string, files: Record<string, unknown>): string {
  mkdirSync(folder, { recursive: true });
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    const raw = typeof data === 'string' || data instanceof Uint8Array;
    writeFileSync(join(folder, path), raw ? data : JSON.stringify(data, null, 2));
  }
  return folder;
}

/** Node would read further certificates at each start, and the programs of the tests call no other host. */
export const plainEnv = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Starts Node. `output` fills as it prints, and `ended` gives it with the exit status. */
export function startNode(args: string[], cwd: string, env: NodeJS.ProcessEnv = plainEnv) {
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  return { child, output, ended };
}

/** Starts `ethogram edit` on a free port, and waits for its address. Without a folder for `drafts`, they end with it. */
export async function startEditor(main: string, args: string[], cwd: string, drafts?: string) {
  const env = { ...plainEnv, ETHOGRAM_DRAFTS: drafts ?? mkdtempSync(join(tmpdir(), 'ethogram-drafts-')) };
  const { child, output, ended } = startNode([main, 'edit', '--port', '0', '--no-open', ...args], cwd, env);
  if (!drafts) void ended.then(() => rmSync(env.ETHOGRAM_DRAFTS, { recursive: true, force: true }));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /http:\S+/.exec(output.stdout);
      if (address) resolve(address[0]);
    });
    void ended.then(({ status, stderr }) => reject(new Error(`ethogram edit ended with ${status}:\n${stderr}`)));
  });
  const stop = () => {
    child.kill();
    return ended;
  };
  return { url, output, stop };
}
