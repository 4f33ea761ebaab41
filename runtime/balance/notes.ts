// What a reader must know so as not to misread the figures.
import { quote } from '../packs/problems.ts';
import type { Outline } from './job.ts';
import { idOf } from './names.ts';
import type { TallyData } from './tally.ts';

const MOST_NAMES = 5;
const MOST_STARTS = 3;
const NEARLY_ALL = 0.95;

function namesOf(addresses: readonly string[], { entries }: Outline): string {
  const names = [...new Set(addresses.map((address) => entries[address]?.name ?? address))];
  const more = names.length - MOST_NAMES;
  return new Intl.ListFormat('en-GB').format(
    more > 1 ? [...names.slice(0, MOST_NAMES), `${more} more`] : names,
  );
}

function onWhatIsLeftOut(outline: Outline, tallies: readonly TallyData[]): string[] {
  const unseen = outline.doubts.filter(
    ({ address }) => !tallies.some(({ tables }) => tables.triggers?.[address]),
  );
  return [...Map.groupBy(unseen, ({ start }) => start)].slice(0, MOST_STARTS).map(([start, group]) => {
    const names = namesOf(
      group.map(({ address }) => address),
      outline,
    );
    if (start === undefined) return `No run met ${names}.`;
    const other = `the ${outline.words.start} ${quote(idOf(start))}`;
    const way = group[0]?.isPlayable
      ? `Play ${other} for that.`
      : `That takes ${other}, which not every version has.`;
    return `These runs leave out ${names}. ${way}`;
  });
}

function isTooEasy({ tables }: TallyData): boolean {
  const [runs = 0, wins] = tables.runs?.['']?.[0] ?? [];
  return Number(wins) > NEARLY_ALL * runs;
}

function onWhatIsCompared({ focus, versions }: Outline): string[] {
  if (focus !== null || versions.length < 2) return [];
  const parts = versions.map(
    ({ label, mods }) => `${quote(label)} is ${mods.join(', ') || 'the shipped game'}`,
  );
  return [`${parts.join(', and ')}.`];
}

export function notesOn(outline: Outline, tallies: readonly TallyData[]): string[] {
  const { plan } = outline;
  const notes = [...onWhatIsCompared(outline), ...onWhatIsLeftOut(outline, tallies)];
  const unmeasured = [
    ...outline.unmeasured,
    ...plan.effects.filter((address) => !tallies.some(({ tables }) => tables.effects?.[address])),
  ];
  if (unmeasured.length > 0)
    notes.push(
      `These runs cannot be played both with and without ${namesOf(unmeasured, outline)}, so the figures are of the game as it is.`,
    );
  if (plan.effects.length > 0 && tallies.every(isTooEasy))
    notes.push(
      'Nearly every run is won anyway, which hides what an entry adds to that. A weaker bot shows more.',
    );
  return notes;
}
