import { inMenuOrder, need, type Game } from '../games/game.ts';
import { holdingAll, type Column, type Study, type Table } from '../games/study.ts';
import { isShipped } from '../packs/entry.ts';
import { quote } from '../packs/problems.ts';
import { BadRequest, type EntryFacts, type Outline, type Plan, type Request } from './job.ts';
import { addressesCalled, findAddress, idOf, isOutside } from './names.ts';
import { Starts, type Loaded } from './starts.ts';

const TURN = 'Turn';

function tablesOf({ progressLabel, tables, turnLabel = TURN }: Study): Table[] {
  const outcome = (type: 'share' | 'change'): Column[] => [
    { id: 'won', label: 'Win rate', type },
    { id: 'progress', label: progressLabel, type: type === 'change' ? 'gain' : 'mean' },
    { id: 'score', label: 'Score', type: type === 'change' ? 'gain' : 'mean' },
  ];
  const whole: Column[] = [
    ...outcome('share'),
    { id: 'turns', label: `${turnLabel}s`, type: 'mean' },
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
        { id: 'rate', label: `${turnLabel}s in 1,000`, type: 'mean' },
      ],
    },
  ];
}

function factsOf(loaded: readonly Loaded[], subjects: ReadonlySet<string>): Outline['entries'] {
  const entries: Outline['entries'] = {};
  for (const { entries: all, study } of loaded) {
    for (const entry of inMenuOrder(all.values())) {
      entries[entry.address] ??= {
        name: entry.program.name,
        kind: entry.kind,
        class: study.classOf(entry),
        shipped: isShipped(entry),
        measurable: subjects.has(entry.address),
        holdable: study.holding({}, entry) !== undefined,
        obstacle: entry.kind === study.obstacleKind,
        acts: entry.program.reactions.size > 0,
      };
    }
  }
  const byName = Map.groupBy(Object.entries(entries), ([, { kind, name }]) => `${kind} ${name}`);
  for (const twins of byName.values().filter(({ length }) => length > 1))
    for (const [address, facts] of twins) facts.name += ` (${address.slice(facts.kind.length + 1)})`;
  return entries;
}

export function outlineOf(
  request: Request,
  game: Game,
  loaded: readonly Loaded[],
): Omit<Outline, 'versions'> {
  const subjects = new Set(loaded.flatMap(({ study }) => study.subjects().map(({ address }) => address)));
  const entries = factsOf(loaded, subjects);
  const { study } = loaded[0]!;
  const all = Object.keys(entries);
  const holdable = all.filter(
    (address) => entries[address]?.holdable && loaded.every((version) => version.entries.has(address)),
  );
  const {
    runs,
    seed,
    bot,
    pairs = false,
    moves = study.mostMoves,
    turns = study.mostTurns,
    focus,
    about,
  } = request;
  const held = (request.holding ?? []).map((name) => {
    if (
      isOutside(
        name,
        holdable,
        all.filter((address) => entries[address]?.holdable),
      )
    )
      throw new BadRequest(`${quote(name)} cannot be held, because not every version has it.`);
    return findAddress(name, holdable, 'entry to hold called');
  });
  checkTogether(held, loaded[0]!);
  const measured = measuredBy(request, [...subjects], all);
  const named = [
    ...measured,
    ...[focus?.address, about, request.meeting].flatMap((name) =>
      name === undefined ? [] : addressesCalled(name, all),
    ),
  ];
  const starts = new Starts(game, loaded);
  const chosen = starts.choose(request.starts, named, request.effects === 'all' ? [...subjects] : []);
  const isPeer = (address: string): boolean => !!entries[address]?.shipped && starts.canMeet(chosen, address);
  const alsoHeld = focus && !game.shopFields?.includes(focus.field) && focus.address;
  const plan: Plan = {
    game: game.id,
    runs,
    seed,
    bot,
    pairs,
    moves,
    turns: turns ?? null,
    starts: chosen,
    holding: [...held, ...holdable.filter((address) => address === alsoHeld && !held.includes(address))],
    effects: effectsOf(request, measured, [...subjects], entries, study, isPeer),
  };
  return {
    plan,
    gameName: game.name,
    words: { start: study.startField, turn: (study.turnLabel ?? TURN).toLowerCase() },
    judgedBy: [...(study.canBeWon ? ['won'] : []), 'progress', ...(study.isForScore ? ['score'] : [])],
    tables: tablesOf(study),
    entries,
    focus: focus?.address ?? null,
    unmeasured: all.filter(
      (address) => address === about && !subjects.has(address) && !plan.starts.includes(address),
    ),
    doubts:
      request.starts && named.length === 0
        ? []
        : starts.inDoubt(chosen, named, (address) => entries[address]!.acts),
  };
}

/** A run has one deck, say, and the later would take the place of the earlier. */
function checkTogether(held: readonly string[], { entries, study }: Loaded): void {
  const all = held.map((address) => need(entries, address));
  const given = holdingAll(study, {}, all);
  const lost = all.find(({ key }) => !Object.values(given).flat().includes(key))?.address;
  if (lost !== undefined)
    throw new BadRequest(`A run cannot have ${quote(idOf(lost))} beside another of its kind.`);
}

/** The entries that the request names for measuring. */
function measuredBy({ effects = [], about }: Request, subjects: string[], all: string[]): string[] {
  const named = (effects === 'all' ? [] : effects).map((name) => {
    if (isOutside(name, subjects, all)) {
      throw new BadRequest(
        `${quote(name)} cannot be measured by itself. Compare two versions of its pack, or sweep one of its numbers.`,
      );
    }
    return findAddress(name, subjects, 'entry to measure called');
  });
  return [...named, ...subjects.filter((address) => address === about)];
}

export function arePeers(a: EntryFacts | undefined, b: EntryFacts | undefined): boolean {
  return !!a && !!b && a.kind === b.kind && a.class === b.class;
}

function effectsOf(
  { effects, alone, pairs, game }: Request,
  named: string[],
  subjects: string[],
  entries: Outline['entries'],
  { pairedKind }: Study,
  isPeer: (address: string) => boolean,
): string[] {
  if (pairs && pairedKind === undefined) throw new BadRequest(`${game} has nothing to try in pairs.`);
  if (effects === 'all') return subjects;
  return subjects.filter((address) => {
    const facts = entries[address];
    if (named.includes(address) || (pairs && named.length === 0 && facts?.kind === pairedKind)) return true;
    return !alone && named.some((other) => arePeers(facts, entries[other])) && isPeer(address);
  });
}
