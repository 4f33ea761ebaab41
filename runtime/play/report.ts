// What the worker tells the outside about loaded packs, as plain data.
import type { Manifest } from '../../schemas/generated/pack.ts';
import { pathText, type JsonObject } from '../../schemas/json.ts';
import type { Playable } from '../effects/program.ts';
import { cardOf, type Card } from '../games/card.ts';
import { inMenuOrder } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { formerKeysOf } from '../packs/entry.ts';
import type { Problem } from '../packs/problems.ts';
import type { SettingReport } from '../packs/settings.ts';
import { pathKey } from '../packs/source.ts';
import type { GameLibrary } from './library.ts';

export interface PackReport {
  source: string;
  manifest: Manifest | undefined;
  loaded: boolean;
  problems: Problem[];
  tests: number;
  settings: SettingReport[];
  languages: string[];
}

export interface EntryCard extends Card {
  kind: string;
  formerKeys: string[];
}

export interface EntryHistory {
  entry: JsonObject;
  definedIn: { pack: string; file: string };
  changedBy: { pack: string; file: string; fields: string[] }[];
}

export interface GameListing {
  id: string;
  name: string;
  /** What the player can start: modes, difficulties or the like. */
  starts: EntryCard[];
}

export function gameListings({ entries }: GameLibrary): GameListing[] {
  return GAMES.map(({ id, name, startKind, isOnMenu = () => true }) => {
    const starts = [...entries.values()].filter(
      ({ kind, pack }) => kind === startKind && pack.manifest.game === id,
    );
    return { id, name, starts: inMenuOrder(starts).filter(isOnMenu).map(entryCard) };
  });
}

export function packReports({ packs }: GameLibrary): PackReport[] {
  return packs.map((pack) => ({ ...pack, tests: pack.tests.length }));
}

export function entryCard(entry: Playable): EntryCard {
  return { ...cardOf(entry), kind: entry.kind, formerKeys: formerKeysOf(entry) };
}

/** What a pack adds, and what it changes in other packs. */
export function packContents(
  { entries }: GameLibrary,
  id: string,
): { adds: EntryCard[]; changes: (EntryCard & { fields: string[] })[] } {
  const all = [...entries.values()];
  const isOwn = ({ pack }: Pick<Playable, 'pack'>): boolean => pack.manifest.id === id;
  return {
    adds: all.filter(isOwn).map(entryCard),
    changes: all
      .filter((entry) => !isOwn(entry) && entry.edits.some(isOwn))
      .map((entry) => ({
        ...entryCard(entry),
        fields: [...new Set(entry.edits.filter(isOwn).map(({ field }) => pathText(field)))],
      })),
  };
}

export function entryHistory({ data, pack, document, edits }: Playable): EntryHistory {
  const changes = new Map<unknown, EntryHistory['changedBy'][number]>();
  for (const edit of edits) {
    const change = changes.get(edit.document) ?? {
      pack: edit.pack.manifest.id,
      file: edit.document.file,
      fields: [],
    };
    change.fields.push(pathText(edit.field));
    changes.set(edit.document, change);
  }
  return {
    entry: data,
    definedIn: { pack: pack.manifest.id, file: document.file },
    changedBy: [...changes.values()],
  };
}

/** The entry that a file defines, scripts or patches. */
export function entryOfFile({ entries }: GameLibrary, pack: string, file: string): Playable | undefined {
  const script = pathKey(file);
  for (const entry of entries.values()) {
    if (entry.edits.length === 0 && entry.scripts.length === 0 && entry.document.file !== file) continue;
    const authors = [entry, ...entry.edits].filter((author) => author.pack.manifest.id === pack);
    if (authors.some(({ document }) => document.file === file)) return entry;
    if (authors.length > 0 && entry.scripts.includes(script)) return entry;
  }
  return undefined;
}
