import { advance } from '../../runtime/play/replay.ts';
import { button } from './browser.ts';
import { load } from './packs.ts';

export const library = await load();
export const engine = library.engine('lucky-dice');

/** How the lounge starts something for a new player. */
export function setupOf(start, seed, time = 0) {
  const grant = library
    .career('lucky-dice')
    .grant({ totals: {}, time, unlockAll: false }, { start, choices: {} });
  return { seed: grant.start.seed ?? seed, given: grant.start.given };
}

export const botRun = (setup) => advance(engine, { from: { setup }, steps: [], botMoves: 10_000 });

/** The buttons that make a move, in order. */
export function buttonsFor(move, view) {
  const offer = view.shop?.offers.find(({ key }) => key === move.entry);
  const consumable = view.consumables.find(({ uid }) => uid === move.uid);
  const { type, options } = view.question ?? {};
  const answers = [move.value]
    .flat()
    .map((value) =>
      type === 'dice' ? `Die ${value + 1} shows` : options?.find((option) => option.value === value).label,
    );
  return {
    roll: [/^Roll/],
    keep: [new RegExp(`^${move.faces?.join(' ')}:`), /^Keep/],
    bank: [/^Bank/],
    next: [/^(Collect|Next blind|Leave the rest|Back to the shop|Pass|Start run)/],
    accept: [/^(Accept|Give up)/],
    skip: [/^Skip/],
    endless: ['Go on into Endless'],
    reroll: [/^Reroll/],
    buy: [`Buy ${offer?.name}`],
    take: [`Take ${view.pack?.contents[move.place]?.name}`],
    use: [`Use ${consumable?.name}`],
    answer: Array.isArray(move.value) ? [...answers, 'Done'] : answers,
  }[move.type];
}

/** Makes a move with the mouse, and skips its animation as an impatient player would. */
export async function perform(page, move, view) {
  const before = await page.locator('.game-screen').getAttribute('data-moves');
  const within = view.question ? page.getByRole('dialog') : page.locator('.middle');
  for (const name of buttonsFor(move, view)) await button(within, name).click();
  await page.locator(`.game-screen:not([data-moves="${before}"])`).waitFor();
  await page.getByRole('group', { name: 'Money' }).click();
}

export async function performAll(page, setup, steps) {
  const state = engine.start(setup);
  for (const { move } of steps) {
    await perform(page, move, engine.view(state, []));
    engine.apply(state, move);
  }
}
