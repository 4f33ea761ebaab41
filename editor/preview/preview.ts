import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { FaultReport } from '../../runtime/effects/program.ts';
import type { TraceStep } from '../../runtime/effects/trace.ts';
import type { Problem } from '../../runtime/packs/problems.ts';
import type { Loaded } from '../../runtime/play/client.ts';
import type { ReplayStep } from '../../runtime/play/replay.ts';
import type { Stage } from '../../runtime/play/service.ts';
import { Session, type Update } from '../../runtime/play/session.ts';
import { newSeed } from '../../runtime/stage/seed.ts';
import { notifyFailure } from '../../runtime/stage/ui/notices.ts';
import type { JsonObject } from '../../schemas/json.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { engine } from './engine.ts';

/** What is played again after each edit, so that the edit is all that differs. */
interface Take {
  /** Changes when another entry is put in play. */
  id: string;
  seed: string;
  /** Undefined until the bot has made the opening. */
  moves: ReplayStep[] | undefined;
  /** What the designer has chosen on top of the entry's own start. */
  given?: JsonObject;
}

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
  let take: Take | undefined;

  const isBroken = computed(() => latest.value !== good.value);
  const problems = computed((): Problem[] => [
    ...(latest.value?.packs[0]?.problems ?? []),
    ...(isBroken.value ? [] : faults.value).map(({ name, message, place }): Problem => ({
      ...place,
      severity: 'error',
      code: 'script-error',
      message: `${name} failed in the preview, and is switched off there: ${message}`,
    })),
  ]);

  async function load(): Promise<void> {
    const { files, name, home } = workspace;
    if (latest.value?.sources[0]?.files === files) return;
    const loaded = await engine.load([{ name, files }]);
    if (home !== workspace.home) return;
    latest.value = loaded;
    if (loaded.packs[0]?.loaded) good.value = loaded;
  }

  let staged: { loaded: Loaded; file: string; take: Take } | undefined;

  async function play(): Promise<void> {
    const [loaded, file = '', wanted] = [good.value, workspace.openPath, take];
    const { id: pack, game } = loaded?.packs[0]?.manifest ?? {};
    if (!loaded || !pack || !game) return;
    if (staged?.loaded === loaded && staged.file === file && staged.take === wanted) return;

    const next = await engine.ask(loaded, (service) => service.stage(game, { pack, file }, wanted?.given));
    // An entry keeps its take while its id is being typed.
    const id = JSON.stringify([game, next.given]);
    const isSame = wanted && (wanted.id === id || staged?.file === file);
    const current: Take = isSame ? { ...wanted, id } : { id, seed: next.seed, moves: undefined };
    const replay = {
      game,
      setup: { seed: current.seed, given: (isSame && next.chosen) || next.given },
      steps: current.moves ?? [],
    };
    const started = await Session.start(engine, loaded, replay, current.moves ? 0 : next.opening);
    if (loaded !== good.value || wanted !== take) return;

    take = { ...current, moves: current.moves ?? [...started.replay.steps] };
    staged = { loaded, file, take };
    [stage.value, session.value] = [next, started];
    [trace.value, faults.value] = [started.latest.frame.trace, started.latest.faults];

    // This may take longer than the game did, so it comes after it.
    const { entry } = next;
    if (!isSame) insight.value = null;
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

  function noteUpdate({ frame, faults: more }: Update): void {
    if (take) take.moves = session.value?.replay.steps.filter((step) => 'move' in step);
    trace.value = [...trace.value, ...frame.trace];
    if (more.length > 0) faults.value = [...faults.value, ...more];
  }

  function restart(withNewSeed: boolean): Promise<void> {
    take = take && { ...take, seed: withNewSeed ? newSeed() : take.seed, moves: [] };
    return refresh();
  }

  function startFrom(given: JsonObject): Promise<void> {
    take = take && { ...take, given };
    return restart(false);
  }

  /** Starts on the workspace's pack. Returns the way to stop. */
  function follow(): () => void {
    latest.value = good.value = session.value = stage.value = take = staged = undefined;
    [trace.value, faults.value, insight.value] = [[], [], null];
    return watch(() => [workspace.files, workspace.openPath], refresh, { immediate: true });
  }

  return {
    latest,
    good,
    stage,
    session,
    insight,
    trace,
    isBroken,
    problems,
    follow,
    noteUpdate,
    restart,
    startFrom,
  };
});
