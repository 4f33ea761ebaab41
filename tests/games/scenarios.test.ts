import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readSource } from '../../cli/read-source.ts';
import { GAMES } from '../../runtime/games/index.ts';
import { textSource } from '../../runtime/packs/source.ts';
import { GameLibrary } from '../../runtime/play/library.ts';
import { runScenario } from '../../runtime/play/scenario.ts';
import { SHIPPED } from '../../runtime/play/shipped.ts';
import { starterPack } from '../../runtime/play/starter.ts';
import { sandbox } from '../support/packs.ts';

const sources = [
  ...(await Promise.all(GAMES.map(({ id }) => readSource(`content/${id}`)))),
  ...GAMES.map(({ id }) => textSource(`the starter of ${id}`, starterPack(id, 'Starter'))),
  ...(await Promise.all(
    readdirSync('content/examples').map((name) => readSource(`content/examples/${name}`)),
  )),
];

for (const source of sources) {
  const library = await GameLibrary.load([source], sandbox, { authoring: true });
  const [{ problems, tests, manifest }] = library.packs;

  describe(source.name, () => {
    test('has no problems', () => expect(problems.filter(({ code }) => code !== 'design-note')).toEqual([]));

    test.each(tests.map((scenario) => [scenario.name, scenario]))('%s', (_, scenario) => {
      expect(runScenario(scenario, library.engine(scenario.game)).message).toBe('');
    });

    if (manifest.id !== manifest.game) return;
    test('puts every entry that has an effect into a test', () => {
      const inPlay = new Set(tests.flatMap((scenario) => entriesIn(scenario, library.engine(scenario.game))));
      const active = [...library.entries.values()].filter(
        ({ pack, program }) => pack.manifest.id === manifest.id && program.reactions.size > 0,
      );
      expect(active.map(({ key }) => key).filter((key) => !inPlay.has(key))).toEqual([]);
    });
  });
}

function entriesIn({ seed, given }, engine) {
  return [
    ...engine.start({ seed, given }).effects.instances.map(({ entry }) => entry),
    ...JSON.stringify(given).split('"'),
  ];
}

test.each(SHIPPED)('$name loads the same when its files are checked', async (shipped) => {
  const files = new Map([...shipped.files].map(([path, bytes]) => [path, bytes.slice()]));
  const checked = await GameLibrary.load([{ name: shipped.name, files }], sandbox, { authoring: true });
  const dataIn = (library) => [...library.entriesOf(shipped.name).values()].map(({ linked }) => linked);
  expect(checked.packs[0].loaded).toBe(true);
  expect(dataIn(checked)).toEqual(dataIn(await GameLibrary.load([], sandbox)));
});
