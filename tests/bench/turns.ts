import { parse } from 'jsonc-parser';
import { Runner } from '../../runtime/balance/runner.ts';
import { decodeText } from '../../runtime/packs/source.ts';
import { SHIPPED } from '../../runtime/play/shipped.ts';
import { readSource } from '../../cli/read-source.ts';
import { briefed } from '../support/lab.ts';
import { loadClean, pack, scripted } from '../support/packs.ts';
import { boardgameFarkle } from './lab-peers.ts';
import { rates } from './lab-rates.ts';
import { heading, row } from './measure.ts';

const USUAL = { runs: 1, seed: 'bench', bot: 'fair' };

/** Plays as a worker of the lab does, counts and all. The result plays a batch and gives its turns. */
async function player(request, sources = [], batch = 100) {
  const { service } = await briefed({ ...USUAL, ...request }, sources);
  let first = 1 - batch;
  return async () => {
    const { value } = await service.play((first += batch), batch);
    return Number(value[0].tables.runs[''][3][1]);
  };
}

/** Makes the moves of the fair bot's runs again, with no bot and no counting. No bot could be quicker than that. */
async function engineAlone(game, sources) {
  const { outline, appraised } = await briefed({ ...USUAL, game }, sources);
  const library = await loadClean(...sources);
  const engine = library.engine(game);
  const study = engine.study();
  const worths = new Map(appraised.map(({ address, worths }) => [address, worths[0]]));
  const runner = new Runner({ entries: library.entriesOf(game), engine, study }, outline.plan, worths);
  const replays = Array.from({ length: 1_000 }, (_, at) => runner.replay(at + 1));
  let played = 0;
  return () => {
    const { setup, steps } = replays[played++ % replays.length];
    const state = engine.start(setup);
    for (const { move } of steps) engine.apply(state, move);
    return study.turns(state);
  };
}

const SCRIPTS = {
  fives: 'score({ roll }, fx) { fx.addMult(0.5 * roll.faces.filter((face) => face === 5).length); }',
  ones: 'score({ keep }, fx) { fx.addPoints(25 * keep.faces.filter((face) => face === 1).length); }',
  long: 'score({ turn }, fx) { if (turn.keeps > 2) fx.addMult(turn.keeps - 2); }',
  rich: 'bank({ turn }, fx) { if (turn.points >= 1000) fx.addMoney(2); }',
  angry:
    "farkle({ state }, fx) { fx.setState('n', (state.n ?? 0) + 1); }, score({ state }, fx) { fx.addPoints(10 * (state.n ?? 0)); }",
};

function scriptedDice() {
  const dice = Object.entries(SCRIPTS).map(([id, handlers]) =>
    scripted(id, `export default { ${handlers} };`, { rarity: 'legendary' }),
  );
  return pack(Object.assign({}, ...dice));
}

/** Nine copies of every shipped item and boss, so that runs are of the same kind, drawn from ten times as many. */
function tenfold() {
  const files = {};
  const shipped = SHIPPED.find(({ name }) => name === 'lucky-dice').files;
  const count = [...shipped.keys()].filter((path) => !/^(tests|scripts)\//.test(path)).length;
  const originals = [...shipped].filter(([path]) => /^(dice|consumables|bosses|tags|trainings)\//.test(path));
  for (const [path, bytes] of shipped) if (path.startsWith('scripts/')) files[path] = decodeText(bytes);
  for (let made = 0; made < 9 * count; made++) {
    const [path, bytes] = originals[made % originals.length];
    const { softens: _softens, ...data } = parse(decodeText(bytes));
    files[path.replace('.json', `-${made}.json`)] = { ...data, id: `${data.id}-${made}` };
  }
  return pack(files);
}

function largestDicetrix() {
  const difficulty = {
    id: 'largest',
    name: 'Largest',
    board: { width: 24, height: 40 },
    piece: { maxWidth: 8, maxHeight: 8, maxDice: 64 },
    dieTypes: { black: 1 },
    boosterChance: 0.5,
    fallMs: 1_000,
    scoreMultiplier: 1,
  };
  return pack({ 'difficulties/largest.json': difficulty }, { game: 'dicetrix' });
}

export async function benchTurns() {
  const game = 'lucky-dice';
  const mods = [await readSource('content/examples/curiosity-shop')];
  const found = await rates({
    peer: boardgameFarkle(),
    fair: await player({ game }, mods),
    alone: await engineAlone(game, mods),
    scripts: await player({ game, holding: Object.keys(SCRIPTS).map((id) => `mod:${id}`) }, [scriptedDice()]),
    shipped: await player({ game }),
    tenfold: await player({ game }, [tenfold()]),
    careless: await player({ game, bot: 'careless' }),
    strong: await player({ game, bot: 'strong' }, [], 10),
  });

  heading('Lucky Dice turns in whole runs, on one core');
  row("Peer: plain Farkle on boardgame.io's reducer", found.peer, 'a second');
  row('The fair bot, with a mod loaded', found.fair, 'a second');
  row('  against the peer', found.fair / found.peer, 'times');
  row('  its moves alone, with no bot and no counting', found.alone / found.peer, 'times');
  row('With five scripted dice held from the start', found.scripts, 'a second');
  row('  against the peer', found.scripts / found.peer, 'times');
  row('With the shipped entries alone', found.shipped, 'a second');
  row('  with ten times the entries', found.shipped / found.tenfold, 'times slower');
  row('The careless bot', found.careless, 'a second');
  row('The strong bot', found.strong, 'a second');

  const others = await rates({
    dicetrix: await player({ game: 'dicetrix' }, [], 5),
    largest: await player({ game: 'dicetrix', starts: ['largest'], moves: 200 }, [largestDicetrix()], 1),
    set: await player({ game: 'set', starts: 'all' }, [], 10),
  });
  heading('The other games, by the fair bot on one core');
  row('Dicetrix pieces', others.dicetrix, 'a second');
  row('  of up to 64 wild dice, on the largest board', others.largest, 'a second');
  row('Set deals', others.set, 'a second');
}
