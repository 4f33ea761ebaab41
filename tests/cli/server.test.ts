import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../cli/server/server.ts';
import { scratch } from '../support/command.ts';

async function serveFolder() {
  const around = scratch({ 'pack/pack.json': '{}', 'pack/.env': 'secret' });
  const folder = join(around, 'pack');
  const { url, close } = await startServer({ pages: 'dist/web', folder, port: 0 });
  onTestFinished(close);
  const write = (path, replaces, options = {}) =>
    fetch(`${url}api/folder/file?${new URLSearchParams({ path, replaces })}`, {
      method: 'PUT',
      body: 'new',
      ...options,
    });
  return { around, folder, url, write };
}

test('a write succeeds only over the version that the editor has seen', async () => {
  const { folder, url, write } = await serveFolder();
  const files = await (await fetch(`${url}api/folder`)).json();
  expect(files).toMatchObject([{ path: 'pack.json', base64: btoa('{}') }]);

  writeFileSync(join(folder, 'pack.json'), 'theirs');
  expect((await write('pack.json', files[0].version)).status).toBe(409);
  expect(readFileSync(join(folder, 'pack.json'), 'utf8')).toBe('theirs');

  const version = await (await write('dice/a.json', 'none')).text();
  expect(readFileSync(join(folder, 'dice/a.json'), 'utf8')).toBe('new');
  await write('dice/a.json', version, { method: 'DELETE' });
  expect(existsSync(join(folder, 'dice/a.json'))).toBe(false);
});

test('nothing is written outside the folder or into its hidden files', async () => {
  const { around, folder, write } = await serveFolder();
  symlinkSync(around, join(folder, 'out'), 'junction');
  for (const path of ['../x', '..\\x', join(around, 'x'), 'out/x', '.git/hooks/x', '']) {
    expect((await write(path, 'none')).status).toBe(400);
  }
  expect(existsSync(join(around, 'x'))).toBe(false);
});

test('requests from other origins, or under another host name, are refused', async () => {
  const { url, write } = await serveFolder();
  expect((await write('a.json', 'none', { headers: { origin: 'http://other.test' } })).status).toBe(403);
  const response = await new Promise((resolve) =>
    get(`${url}api/folder`, { headers: { host: 'other.test' } }, resolve),
  );
  expect(response.resume().statusCode).toBe(403);
});
