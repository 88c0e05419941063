import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { plainEnv } from '../../../test/support/processes.ts';
import { main, workspace } from './command.ts';
import { client } from './edit-client.ts';

// Each condition is the start of a line of bash, which the command's own words follow.
export const PLAINLY = 'exec';
/** No file may grow past 1,024 bytes. As on a disk that fills up, one write is cut short and the next one fails. */
export const FULL_DISK = 'ulimit -f 1; exec';
/** Permissions hold. Root gives up its right to override them, but still owns the files that the test made. */
export const AS_A_USER =
  process.getuid?.() === 0 ? 'exec setpriv --bounding-set=-dac_override --inh-caps=-dac_override' : PLAINLY;

/** The `nth` call of one of the functions of `node:fs` in `names` runs the code `mishap` first. */
function atCall(names: string[], nth: number, mishap: string): string {
  const code = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    let calls = 0;
    for (const name of ${JSON.stringify(names)}) {
      const real = fs[name];
      fs[name] = (...args) => {
        if (++calls === ${nth}) ${mishap};
        return real(...args);
      };
    }
    syncBuiltinESMExports();`;
  return `NODE_OPTIONS=--import=data:text/javascript\\;base64,${btoa(code)} exec`;
}

export const killedAtWrite = (nth: number) =>
  atCall(['writeFileSync', 'renameSync'], nth, "process.kill(process.pid, 'SIGKILL')");
export const failingAtRename = (nth: number) => atCall(['renameSync'], nth, "throw new Error('it is in use.')");

/** A workspace whose command runs under a condition. A call is bash, so it may redirect. */
export function hardWorkspace(files: Record<string, unknown> = {}) {
  const space = workspace(files);
  function startUnder(condition: string, call: string) {
    const child = spawn('bash', ['-c', `${condition} "$0" "$1" ${call}`, process.execPath, main], {
      cwd: space.folder,
      env: plainEnv,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
    onTestFinished(() => void child.kill('SIGKILL'));
    return { output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
  }
  return {
    ...space,
    under: (condition: string, call: string) => startUnder(condition, call).ended,
    async editUnder(condition: string, call: string) {
      const { output } = startUnder(condition, `edit --port 0 --no-open ${call}`);
      const [url] = await vi.waitUntil(() => /http:\S+/.exec(output.stdout), 60_000);
      const api = client(url);
      const [{ key, files: served }] = (await api.project()).packs;
      const baseOf = (path: string) => served.find((file) => file.path === path)?.version ?? null;
      return { ...api, change: (path: string, text: string | null) => ({ pack: key, path, text, base: baseOf(path) }) };
    },
    /** Every file and folder, hidden ones too, with the files' text. */
    contents(top = '.') {
      const paths = readdirSync(space.path(top), { recursive: true, encoding: 'utf8' });
      const textAt = (file: string) => (lstatSync(file).isFile() ? readFileSync(file, 'utf8') : null);
      return Object.fromEntries(paths.map((path) => [path, textAt(join(space.path(top), path))]));
    },
    makeReadOnly(...paths: string[]) {
      for (const path of paths.map(space.path)) {
        chmodSync(path, 0o555);
        onTestFinished(() => chmodSync(path, 0o755));
      }
    },
  };
}
