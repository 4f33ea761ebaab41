// Runs in a worker thread, as does all else that reads what a stranger sent.
import valid from 'semver/functions/valid.js';
import type { ListedEntry, PackRef } from '../../schemas/generated/pack.ts';
import { isObject, valueAt } from '../../schemas/json.ts';
import { manifestOf } from '../../runtime/packs/manifest.ts';
import type { Problem } from '../../runtime/packs/problems.ts';
import type { PackSource } from '../../runtime/packs/source.ts';
import { readZipBytes, refOf, zipOfPack } from '../../runtime/play/archive.ts';
import { EngineClient } from '../../runtime/play/client.ts';
import type { Spawn } from '../../runtime/play/connection.ts';
import { HubError } from '../../runtime/play/hub-api.ts';
import type { EntryCard } from '../../runtime/play/report.ts';
import type { Release } from '../store/registry.ts';

const SHOWN = { name: 100, description: 500, readme: 50_000, entries: 500, problems: 200, failures: 10 };
const UPLOAD = 'The upload';

export type Claim = PackRef & Pick<Release, 'needs'>;

function claimOf(source: PackSource): Claim {
  const ref = refOf(source);
  const needs = valueAt(manifestOf(source.files), ['dependencies']);
  const ranges = Object.entries(isObject(needs) ? needs : {})
    .filter(([id]) => /^[\w-]+$/.test(id))
    .map(([id, range]) => [id, String(range)]);
  return {
    ...ref,
    id: /^[\w-]+$/.test(ref.id) ? ref.id : '',
    version: valid(ref.version) ?? '',
    needs: Object.fromEntries(ranges) as Release['needs'],
  };
}

/** Which pack a zip says that it is, as far as that can be read. */
export async function identify(zip: Uint8Array): Promise<Claim> {
  return claimOf(await readZipBytes(UPLOAD, zip));
}

function listed({ kind, key, name, description, icon }: EntryCard, changed: boolean): ListedEntry {
  return {
    kind,
    key,
    name: name.slice(0, SHOWN.name),
    description: description.slice(0, SHOWN.description),
    icon,
    changed,
  };
}

/** Loads a pack beside the zips of those that it needs, and runs its tests. Throws a `HubError`. */
export async function examine(
  spawn: Spawn,
  zip: Uint8Array,
  needed: Uint8Array[],
): Promise<Release & { tests: number }> {
  const source = await readZipBytes(UPLOAD, zip);
  const others = await Promise.all(needed.map((other) => readZipBytes('A dependency', other)));
  const client = new EngineClient(spawn);
  try {
    const loaded = await client.load([source, ...others]);
    const [report] = loaded.packs;
    if (!report?.loaded || !report.manifest) {
      const errors: Problem[] = loaded.packs.flatMap(({ problems }) =>
        problems.filter(({ severity }) => severity === 'error'),
      );
      throw new HubError(422, 'The pack has errors.', errors.slice(0, SHOWN.problems));
    }
    const failures: string[] = [];
    for await (const { ok, file, line, name, message } of client.runTests(loaded, 1)) {
      if (!ok && failures.push(`${file}:${line}: ${name}: ${message}`) === SHOWN.failures) break;
    }
    if (failures.length > 0)
      throw new HubError(422, `Not all of the pack's tests pass.\n${failures.join('\n')}`);

    const { id, name, description = '', game } = report.manifest;
    const { adds, changes } = await client.ask(loaded, (service) => service.contents(id));
    const entries = [
      ...adds.map((entry) => listed(entry, false)),
      ...changes.map((entry) => listed(entry, true)),
    ];
    const [, readme] = [...source.files].find(([path]) => /^readme(\.md|\.txt)?$/i.test(path)) ?? [];
    const facts = {
      name: name.slice(0, SHOWN.name),
      description: description.slice(0, SHOWN.description),
      game,
      readme: new TextDecoder().decode(readme).slice(0, SHOWN.readme),
      entries: entries.slice(0, SHOWN.entries),
    };
    return { ...claimOf(source), facts, zip: zipOfPack(source.files), tests: report.tests };
  } finally {
    client.close();
  }
}
