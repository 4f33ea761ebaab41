import { inMenuOrder, need, type Entries, type Game } from '../games/game.ts';
import type { Column, Study, Table } from '../games/study.ts';
import { isShipped } from '../packs/entry.ts';
import { quote, suggestion } from '../packs/problems.ts';
import { BadRequest, type EntryFacts, type Outline, type Plan, type Request } from './job.ts';

/** The one of `addresses` that is called so, in full or by its end. */
export function findAddress(name: string, addresses: readonly string[], what: string): string {
  const [first, second] = addresses.filter((address) => namesOf(address).includes(name));
  if (first && second) throw new BadRequest(`${quote(name)} could mean ${first} or ${second}.`);
  if (first) return first;
  const ids = addresses.map((address) => address.slice(address.indexOf(':') + 1));
  throw new BadRequest(`There is no ${what} ${quote(name)}.${suggestion(name, ids)}`);
}

function namesOf(address: string): string[] {
  const [kind, pack, id = ''] = address.split(/[/:]/);
  return [address, `${pack}:${id}`, `${kind}/${id}`, id];
}

function tablesOf({ progressLabel, tables }: Study): Table[] {
  const outcome = (type: 'share' | 'change'): Column[] => [
    { id: 'won', label: 'Win rate', type },
    { id: 'progress', label: progressLabel, type: type === 'change' ? 'gain' : 'mean' },
    { id: 'score', label: 'Score', type: type === 'change' ? 'gain' : 'mean' },
  ];
  const whole: Column[] = [
    ...outcome('share'),
    { id: 'turns', label: 'Turns', type: 'mean' },
    { id: 'unfinished', label: 'Unfinished', type: 'share' },
  ];
  return [
    { id: 'runs', title: 'Runs', rows: '', columns: whole },
    { id: 'changes', title: 'Change from the first version', rows: '', columns: outcome('change') },
    { id: 'starts', title: 'By start', rows: 'Start', columns: whole },
    { id: 'effects', title: 'What each entry adds', rows: 'Entry', columns: outcome('change') },
    {
      id: 'pairs',
      title: 'The strongest pairs',
      rows: 'Pair',
      columns: [
        ...outcome('change').slice(0, 2),
        { id: 'synergy', label: `${progressLabel} beyond the two apart`, type: 'gain' },
      ],
    },
    ...tables,
    {
      id: 'triggers',
      title: 'Trigger rates',
      rows: 'Entry',
      columns: [
        { id: 'fired', label: 'Runs in which it fired', type: 'share' },
        { id: 'rate', label: 'Turns in 1,000', type: 'mean' },
      ],
    },
  ];
}

/** `loaded` has the entries and the study of each version. */
export function outlineOf(
  request: Request,
  game: Game,
  loaded: readonly { entries: Entries; study: Study }[],
): Omit<Outline, 'versions'> {
  const entries: Record<string, EntryFacts> = {};
  const subjects = new Set<string>();
  for (const { entries: all, study } of loaded) {
    for (const { address } of study.subjects()) subjects.add(address);
    for (const entry of inMenuOrder(all.values())) {
      entries[entry.address] ??= {
        name: entry.program.name,
        kind: entry.kind,
        class: study.classOf(entry),
        shipped: isShipped(entry),
        holdable: study.holding({}, entry) !== undefined,
        acts: subjects.has(entry.address) && entry.program.reactions.size > 0,
      };
    }
  }

  const { study, entries: first } = loaded[0]!;
  const shared = Object.keys(entries).filter((address) =>
    loaded.every((version) => version.entries.has(address)),
  );
  const starts = shared.filter((address) => entries[address]?.kind === game.startKind);
  const holdable = shared.filter((address) => entries[address]?.holdable);
  const { runs, seed, bot, pairs = false, moves = study.mostMoves, focus } = request;
  const startAbout = starts.find((address) => address === request.about);
  const usual = starts.find((address) => game.isOnMenu?.(need(first, address)) ?? true) ?? starts[0];
  // Where no run is won, the starts are difficulties, and all of them are of interest.
  const lone = startAbout ?? (study.canBeWon ? usual : undefined);
  const chosen = request.starts ?? (lone === undefined ? 'all' : [lone]);
  const held = (request.holding ?? []).map((name) => findAddress(name, holdable, 'entry to hold called'));
  const plan: Plan = {
    game: game.id,
    runs,
    seed,
    bot,
    pairs,
    moves,
    starts: chosen === 'all' ? starts : chosen.map((name) => findAddress(name, starts, study.startField)),
    holding: [...held, ...holdable.filter((address) => address === focus && !held.includes(address))],
    effects: effectsOf(request, [...subjects], entries, study),
  };
  if (plan.starts.length === 0) throw new BadRequest(`The versions have no ${study.startField} in common.`);
  return { plan, gameName: game.name, canBeWon: study.canBeWon, tables: tablesOf(study), entries };
}

export function arePeers(a: EntryFacts | undefined, b: EntryFacts | undefined): boolean {
  return !!a && !!b && a.kind === b.kind && a.class === b.class;
}

function effectsOf(
  { effects = [], alone, pairs, game, about }: Request,
  subjects: string[],
  entries: Outline['entries'],
  { pairedKind }: Study,
): string[] {
  if (pairs && pairedKind === undefined) throw new BadRequest(`${game} has nothing to try in pairs.`);
  if (effects === 'all') return subjects;
  const named = effects.map((name) => findAddress(name, subjects, 'entry to measure called'));
  if (about !== undefined && subjects.includes(about)) named.push(about);
  return subjects.filter((address) => {
    const facts = entries[address];
    if (named.includes(address) || (pairs && named.length === 0 && facts?.kind === pairedKind)) return true;
    return !alone && facts?.shipped && named.some((other) => arePeers(facts, entries[other]));
  });
}
