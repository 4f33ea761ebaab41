import { defineStore } from 'pinia';
import { computed, shallowRef, triggerRef, watch } from 'vue';
import type { FaultReport } from '../../runtime/effects/program.ts';
import type { TraceStep } from '../../runtime/effects/trace.ts';
import type { PackPlace } from '../../runtime/packs/game-format.ts';
import type { Problem } from '../../runtime/packs/problems.ts';
import type { Loaded } from '../../runtime/play/client.ts';
import { TRACE_KEPT, type MoveStep } from '../../runtime/play/replay.ts';
import type { Stage } from '../../runtime/play/service.ts';
import { Session, type Update } from '../../runtime/play/session.ts';
import { newSeed } from '../../runtime/stage/seed.ts';
import { notifyFailure } from '../../runtime/stage/ui/notices.ts';
import type { JsonObject } from '../../schemas/json.ts';
import { useCatalog } from '../catalog/catalog.ts';
import { loadRecording, opened, otherMods, stageOfRun } from '../replay/recording.ts';
import { foreignPath, roleOf, splitPath } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { compileParts } from './bench.ts';
import { engine } from './engine.ts';

/** What is played again after each edit, so that the edit is all that differs. */
interface Take {
  /** Changes when another entry is put in play, or an open test is changed. */
  id: string;
  seed: string;
  /** Undefined until the bot has made the opening. */
  moves: readonly MoveStep[] | undefined;
  /** How many of them are played. The rest are there to step forward to. */
  cursor: number;
  /** The designer's own start, as a test would write it. */
  given?: JsonObject;
}

const movesIn = ({ replay }: Session): MoveStep[] => replay.steps.filter((step) => 'move' in step);

/** Loads the pack as it changes, and keeps a game going with the open entry in play. */
export const usePreview = defineStore('preview', () => {
  const workspace = useWorkspace();
  const latest = shallowRef<Loaded>();
  /** The last version that had no error. */
  const good = shallowRef<Loaded>();
  const stage = shallowRef<Stage>();
  const session = shallowRef<Session>();
  const insight = shallowRef<unknown>(null);
  const trace = shallowRef<readonly TraceStep[]>([]);
  const faults = shallowRef<readonly FaultReport[]>([]);
  const take = shallowRef<Take>();
  /** How many moves have been made in the game on show. */
  const played = shallowRef(0);
  const recording = computed(() => (opened.value?.home === workspace.home?.id ? opened.value : undefined));
  const recordingRefusal = shallowRef<string>();
  /** Where the next take should stop, in place of its end. */
  let wantedCursor: number | undefined;

  /** The path by which the editor opens a place. */
  function pathOf({ pack, file }: Pick<PackPlace, 'pack' | 'file'>): string {
    return pack === good.value?.packs[0]?.manifest?.id ? file : foreignPath(pack, file);
  }

  const isBroken = computed(() => latest.value !== good.value);
  const problems = computed((): Problem[] => [
    ...(latest.value?.packs[0]?.problems ?? []),
    ...(isBroken.value ? [] : faults.value).map(({ name, message, place }): Problem => ({
      ...place,
      file: pathOf(place),
      severity: 'error',
      code: 'script-error',
      message: `${name} failed in the preview, and is switched off there: ${message}`,
    })),
  ]);

  async function load(): Promise<void> {
    const { files, name, home, dependencies } = workspace;
    if (!dependencies) return;
    const sources = [{ name, files }, ...dependencies];
    if (recording.value) sources.push(...otherMods(recording.value, sources));
    const known = latest.value?.sources ?? [];
    if (known.length === sources.length && known.every((old, at) => old.files === sources[at]?.files)) return;
    const loaded = await engine.load(sources);
    if (home !== workspace.home) return;
    latest.value = loaded;
    if (loaded.packs[0]?.loaded) good.value = loaded;
  }

  let staged: { loaded: Loaded; path: string; take: Take } | undefined;

  function takeFor(next: Stage, path: string, game: string): Take {
    const id = JSON.stringify([game, next.given, next.lead, next.test && [next.test.moves, next.seed]]);
    // An entry keeps its take while its id is being typed.
    const isSame = take.value?.id === id || (staged?.path === path && !next.test && !next.lead);
    const fresh = { id, seed: next.seed, moves: next.test?.moves, cursor: Infinity };
    const current = take.value && isSame ? { ...take.value, id } : fresh;
    return { ...current, cursor: wantedCursor ?? current.cursor };
  }

  async function play(): Promise<void> {
    const [loaded, path = '', wanted] = [good.value, workspace.openPath, take.value];
    const { id, game } = loaded?.packs[0]?.manifest ?? {};
    if (!loaded || !id || !game || !workspace.game) return;
    if (staged?.loaded === loaded && staged.path === path && staged.take === wanted) return;

    const { pack = id, file } = splitPath(path);
    // A patch that changes nothing yet has left no mark on its target for the engine to find.
    const target = roleOf(file) === 'patches' ? useCatalog().entryAt(path) : undefined;
    const subject = target ? { kind: target.kind, key: target.key } : { pack, file };
    const own = wanted?.given && compileParts(workspace.game, wanted.given).scenario?.given;
    const shown = await engine.ask(loaded, (service) => service.stage(game, subject, own));
    const report = recording.value;
    const recorded = report && (await loadRecording(report, loaded.sources));
    const isReplay = report && recorded && !recorded.refusal;
    const next = isReplay ? { ...shown, ...stageOfRun(report.run) } : shown;
    const current = takeFor(next, path, game);
    const given = (current.given && !next.refusal && own) || next.given;
    const replay = {
      game,
      setup: { seed: current.seed, given },
      steps: current.moves?.slice(0, current.cursor) ?? next.lead ?? [],
    };
    const started = await Session.start(engine, isReplay ? recorded.loaded : loaded, replay, {
      botMoves: current.moves ? 0 : next.opening,
      explain: true,
    });
    if (loaded !== good.value || wanted !== take.value || report !== recording.value) return;

    if (wanted?.id !== current.id) insight.value = null;
    take.value = { ...current, moves: current.moves ?? movesIn(started) };
    staged = { loaded, path, take: take.value };
    wantedCursor = undefined;
    recordingRefusal.value = recorded?.refusal;
    [stage.value, session.value, played.value] = [next, started, movesIn(started).length];
    [trace.value, faults.value] = [started.latest.frame.trace, started.latest.faults];

    // This may take longer than the game did, so it comes after it.
    const { entry } = next;
    const found = entry && (await engine.ask(loaded, (service) => service.insight(game, entry)));
    if (session.value === started) insight.value = found;
  }

  let state: 'idle' | 'busy' | 'behind' = 'idle';

  /** Keystrokes that arrive while the engine works are taken together, so the preview never falls behind. */
  async function refresh(): Promise<void> {
    if (state !== 'idle') return void (state = 'behind');
    do {
      state = 'busy';
      await load()
        .then(play)
        .catch((error: unknown) => notifyFailure('The preview failed.', error));
    } while (state !== 'busy');
    state = 'idle';
  }

  /** A move that is made after stepping back takes the place of those that followed. */
  function noteUpdate({ frame, faults: more }: Update): void {
    if (take.value && session.value && frame.steps.length > 0) {
      const moves = movesIn(session.value);
      // In place, so that a replay that is under way stays wanted.
      Object.assign(take.value, { moves, cursor: Infinity });
      triggerRef(take);
      played.value = moves.length;
    }
    trace.value = [...trace.value, ...frame.trace].slice(-TRACE_KEPT);
    if (more.length > 0) faults.value = [...faults.value, ...more];
  }

  function retake(changes: Partial<Take>): Promise<void> {
    take.value = take.value && { ...take.value, ...changes };
    return refresh();
  }

  const restart = (withNewSeed: boolean): Promise<void> =>
    retake({ moves: [], cursor: Infinity, ...(withNewSeed && { seed: newSeed() }) });
  const stepTo = (cursor: number): Promise<void> => retake({ cursor });
  const setUp = (given: JsonObject | undefined): Promise<void> => retake({ given });

  /** The start that the game on show has, or that the designer is writing. */
  const given = computed(() => take.value?.given ?? stage.value?.given ?? {});

  function startFrom(fields: JsonObject): Promise<void> {
    return retake({ given: { ...stage.value?.given, ...fields }, moves: [], cursor: Infinity });
  }

  function force(steps: readonly MoveStep[]): Promise<void> {
    return retake({
      moves: [...(take.value?.moves ?? []).slice(0, played.value), ...steps],
      cursor: Infinity,
    });
  }

  /** Shows a test as it stood after so many of its moves. */
  function showTest(path: string, moves: number): Promise<void> {
    wantedCursor = moves;
    opened.value = undefined;
    workspace.show(path);
    return retake({ id: '' });
  }

  /** Starts on the workspace's pack. Returns the way to stop. */
  function follow(): () => void {
    latest.value = good.value = session.value = stage.value = take.value = staged = undefined;
    [trace.value, faults.value, insight.value] = [[], [], null];
    const watched = [() => workspace.files, () => workspace.openPath, () => workspace.dependencies];
    return watch(
      [recording, ...watched],
      ([now], [before]) => {
        if (now !== before) take.value = staged = undefined;
        return refresh();
      },
      { immediate: true },
    );
  }

  return {
    latest,
    good,
    stage,
    session,
    insight,
    trace,
    take,
    played,
    recording,
    recordingRefusal,
    given,
    isBroken,
    problems,
    pathOf,
    follow,
    noteUpdate,
    restart,
    stepTo,
    setUp,
    startFrom,
    force,
    showTest,
  };
});
