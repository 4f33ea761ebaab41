import { idFromName } from '../../runtime/play/starter.ts';
import { notify } from '../../runtime/stage/ui/notices.ts';
import { freePath } from '../catalog/actions.ts';
import { editedBytes } from '../json/documents.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { withShortReferences } from './bench.ts';
import { engine } from './engine.ts';
import { usePreview } from './preview.ts';

/** Saves what the preview has played as a scenario test, which expects what came of it. */
export async function saveAsTest(): Promise<void> {
  const workspace = useWorkspace();
  const { session, stage } = usePreview();
  if (!session) return;
  const { replay } = session;
  if (replay.setup.broken?.length || replay.steps.some((step) => 'broken' in step))
    return notify({ text: 'An entry has failed in the preview, so there is nothing right to expect.' });

  const steps = await engine.ask(session.loaded, async (service) => service.record(replay));
  const subject = stage?.entry?.name ?? workspace.name;
  const { seed, given = {} } = replay.setup;
  const path = freePath(`tests/${idFromName(subject) ?? 'recorded'}`, '.json');
  const test = { name: `${subject} plays as recorded`, seed, ...withShortReferences({ given, steps }) };
  workspace.change(new Map([[path, editedBytes(undefined, test)]]));
  notify({ text: `Saved as ${path}.`, action: { label: 'Open', run: () => workspace.show(path) } });
}
