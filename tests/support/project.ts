import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratch } from './command.ts';

const FOLDERS = ['api', 'cli', 'content', 'docs', 'editor', 'hub', 'runtime', 'schemas', 'tools'];

/** A copy of the source, to change and build. */
export function projectCopy() {
  const copy = scratch();
  for (const part of [...FOLDERS, 'index.html', 'package.json', 'tsconfig.json', 'vite.config.ts'])
    cpSync(part, join(copy, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  return copy;
}

/** Builds a copy, and gives the addresses of its pages. */
export async function buildAndServe(copy) {
  execFileSync('npm run build', { cwd: copy, shell: true });
  const server = spawn(process.execPath, ['dist/node/pipwright.js', 'dev', '--json', '--port', '0'], {
    cwd: copy,
  });
  onTestFinished(() => server.kill());
  return JSON.parse((await once(server.stdout, 'data'))[0]);
}
