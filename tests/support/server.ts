import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const COMMAND = resolve('dist/node/pipwright.js');

/** Runs `pipwright dev` on a free port. */
export async function serve(...args) {
  const server = spawn(process.execPath, [COMMAND, 'dev', '--json', '--port', '0', ...args]);
  const [line] = await once(server.stdout, 'data');
  const exited = once(server, 'exit');
  return { ...JSON.parse(line), stop: () => (server.kill(), exited) };
}
