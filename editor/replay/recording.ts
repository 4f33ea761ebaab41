// A player's replay, as the preview plays it.
import { shallowRef } from 'vue';
import { manifestField } from '../../runtime/packs/manifest.ts';
import type { PackSource } from '../../runtime/packs/source.ts';
import { replayOf } from '../../runtime/play/bundle.ts';
import type { Loaded } from '../../runtime/play/client.ts';
import type { Stage } from '../../runtime/play/service.ts';
import type { SavedRun } from '../../schemas/generated/pack.ts';
import { engine } from '../preview/engine.ts';

export interface Recording {
  run: SavedRun;
  /** The packs that it was played with, in their order. */
  sources: readonly PackSource[];
}

/** The replay that was opened last, and the id of the home that it was opened in. */
export const opened = shallowRef<Recording & { home: string }>();

const idOf = (source: Pick<PackSource, 'files'>): string | undefined => manifestField(source, 'id');

/** The recorded mods that none of `own` stands for. The pack may depend on them. */
export function otherMods({ run, sources }: Recording, own: readonly PackSource[]): PackSource[] {
  const known = [run.game, ...own.map(idOf)];
  return sources.filter((source) => !known.includes(idOf(source)));
}

/** Loads the replay's packs in their order and with their settings, but with the files of `own`. */
export async function loadRecording(
  { run, sources }: Recording,
  own: readonly PackSource[],
): Promise<{ loaded: Loaded; refusal: string | undefined }> {
  const swapped = sources.map((source) => {
    const { files } = own.find((other) => idOf(other) === idOf(source)) ?? source;
    return { ...source, files };
  });
  const added = own.filter((source) => !sources.some((other) => idOf(other) === idOf(source)));
  const loaded = await engine.load([...swapped, ...added]);
  return { loaded, refusal: await engine.ask(loaded, (service) => service.refuseReplay(replayOf(run))) };
}

/** Only the moves are kept, so that an entry that was switched off runs into its fault again. */
export function stageOfRun(run: SavedRun): Pick<Stage, 'given' | 'seed' | 'test'> {
  const moves = replayOf(run).steps.filter((step) => 'move' in step);
  return { given: run.setup.given ?? {}, seed: run.setup.seed, test: { name: run.name, moves } };
}
