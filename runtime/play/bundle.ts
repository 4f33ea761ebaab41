// The one kind of file that a player exports: a replay, a profile, or everything.
import fileTypes from '../../schemas/compiled/saves.js';
import type { Bundle, SavedRun } from '../../schemas/generated/pack.ts';
import { isObject, own, type Json } from '../../schemas/json.ts';
import type { FileType } from '../../schemas/schema.ts';
import { mebibytes } from '../packs/limits.ts';
import { decodeText, type PackSource } from '../packs/source.ts';
import { validate } from '../packs/validate.ts';
import { decodeZip, openArchive } from './archive.ts';
import type { Replay, ReplayStep } from './replay.ts';

export const BUNDLE_BYTES = 400 * 2 ** 20;

/** Something stored cannot be used. The message is for the player. */
export class Unreadable extends Error {}

function checked<Value>(value: unknown, type: FileType, formatKey: string): Value {
  const format = isObject(value) ? own(value, formatKey) : undefined;
  if (typeof format === 'number' && format > 1)
    throw new Unreadable('It was made by a later Pipwright. Update Pipwright.');
  validate(type, (value ?? null) as Json, (_code, _path, message) => {
    throw new Unreadable(`It is damaged: ${message}`);
  });
  return value as Value;
}

/** Throws an `Unreadable`. */
export async function readBundle(file: {
  size: number;
  arrayBuffer(): Promise<ArrayBufferLike>;
}): Promise<Bundle> {
  if (file.size > BUNDLE_BYTES) throw new Unreadable(`It is larger than ${mebibytes(BUNDLE_BYTES)}.`);
  const text = decodeText(new Uint8Array(await file.arrayBuffer())) ?? '';
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    if (text.includes('"pipwright"')) throw new Unreadable('It is cut off or damaged.');
  }
  if (isObject(value) && 'pipwright' in value) return checked(value, fileTypes.bundle, 'pipwright');
  throw new Unreadable('It is not a replay, profile or backup that Pipwright exported.');
}

/** Throws an `Unreadable`. */
export function readRun(value: unknown): SavedRun {
  return checked(value, fileTypes.run, 'format');
}

export function replayOf({ game, setup, steps }: SavedRun): Replay {
  return { game, setup, steps: steps as unknown as ReplayStep[] };
}

export function bundleText(
  contents: Omit<Bundle, 'pipwright' | 'archives'>,
  zips: ReadonlyMap<string, Uint8Array>,
): string {
  const archives = Object.fromEntries([...zips].map(([hash, zip]) => [hash, zip.toBase64()]));
  return `${JSON.stringify({ pipwright: 1, ...contents, archives } satisfies Bundle)}\n`;
}

export function zipIn({ archives }: Bundle, hash: string): Uint8Array | undefined {
  const text = own(archives, hash);
  return text === undefined ? undefined : decodeZip(text);
}

/** The packs that a run began with, the game's own among them. Throws an `Unreadable` if one is not there. */
export async function sourcesOf(
  run: SavedRun,
  zipOf: (hash: string) => Promise<Uint8Array | undefined> | Uint8Array | undefined,
): Promise<PackSource[]> {
  const sources: PackSource[] = [];
  for (const ref of run.packs) {
    const source = await openArchive(ref, await zipOf(ref.hash));
    if (source.refusal) throw new Unreadable(source.refusal.message);
    sources.push({ ...source, language: run.language, standsIn: ref.id === run.game });
  }
  return sources;
}
