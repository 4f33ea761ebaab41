import { expect, test } from 'vitest';
import { TEST, newEntryFiles } from '../../editor/files/templates.ts';
import { GAMES } from '../../runtime/games/index.ts';
import { advance } from '../../runtime/play/replay.ts';
import { runScenario } from '../../runtime/play/scenario.ts';
import { loadClean, pack } from '../support/packs.ts';

const loadNew = (game, kind, scripted) =>
  loadClean(pack(Object.fromEntries(newEntryFiles(game, kind, 'Crème Brûlée', scripted)), { game: game.id }));

const cases = GAMES.flatMap((game) =>
  Object.keys(game.kinds).flatMap((kind) => [false, true].map((scripted) => ({ game, kind, scripted }))),
);

test.each(cases)(
  'a new entry in $kind loads and can be shown (scripted: $scripted)',
  async ({ game, kind, scripted }) => {
    const library = await loadNew(game, kind, scripted);
    const engine = library.engine(game.id);
    const {
      given,
      seed,
      opening,
      lead = [],
    } = engine.showcase(library.entries.get(`${kind}/mod:creme-brulee`));
    const frame = advance(engine, { from: { setup: { seed, given } }, steps: lead, botMoves: opening });
    expect(frame.steps).toHaveLength(lead.length + opening);
    expect(frame.result).toBeNull();
  },
);

test('a new objective, which no round has yet, is shown at work', async () => {
  const game = GAMES.find(({ id }) => id === 'set');
  const library = await loadNew(game, 'objectives', false);
  const engine = library.engine(game.id);
  const { given, seed } = engine.showcase(library.entries.get('objectives/mod:creme-brulee'));
  const state = engine.start({ seed, given });
  while (state.phase === 'play') engine.apply(state, engine.bot(state));
  expect(engine.view(state, []).round).toMatchObject({
    objectives: expect.arrayContaining([expect.objectContaining({ name: 'Crème Brûlée' })]),
    achieved: expect.arrayContaining(['mod:creme-brulee']),
  });
});

test.each(GAMES)('a new test of $name passes', async (game) => {
  const library = await loadNew(game, TEST, false);
  expect(runScenario(library.packs[0].tests[0], library.engine(game.id)).message).toBe('');
});
