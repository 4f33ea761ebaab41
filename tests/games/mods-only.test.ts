import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from '../support/packs.ts';

test('no engine, scene or editor code names a shipped item, boss or other entry with an effect', async () => {
  const entries = [...(await load()).entries.values()].filter(
    ({ program, kind }) =>
      program.reactions.size > 0 ||
      ['shop-packs', 'synergies', 'pools', 'rarities', 'combinations'].includes(kind),
  );
  const names = entries.flatMap(({ key, data }) => [key, `'${data.id}'`, `"${data.id}"`]);
  const files = ['runtime', 'editor', 'cli'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`),
  );
  const found = files
    .filter((path) => /\.(ts|vue)$/.test(path))
    .flatMap((path) => {
      const text = readFileSync(path, 'utf8');
      return names.filter((name) => text.includes(name)).map((name) => `${path}: ${name}`);
    });
  expect(entries.length).toBeGreaterThan(10);
  expect(found).toEqual([]);
});
