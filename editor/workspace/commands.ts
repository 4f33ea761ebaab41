import { goTo } from '../../runtime/stage/route.ts';
import { pickAssets } from '../assets/add.ts';
import { duplicate, override } from '../catalog/actions.ts';
import { useCatalog } from '../catalog/catalog.ts';
import { addSetting, settableParams } from '../catalog/settings.ts';
import { subjectAt } from '../forms/subject.ts';
import { choiceOf } from '../language/suggestions.ts';
import { usePreview } from '../preview/preview.ts';
import { saveAsTest } from '../preview/record.ts';
import { convertToScript } from '../rules/convert.ts';
import { pickReplay } from '../start/import.ts';
import type { Choice } from '../ui/choices.ts';
import { copyShareLink, exportPack } from './export.ts';
import { SIDES, VIEWS, useLayout } from './layout.ts';
import { splitPath } from './paths.ts';
import { useWorkspace } from './workspace.ts';

export interface Command extends Choice {
  run(): unknown;
}

/** All that can be done or opened at this moment. */
export function commandsNow(): Command[] {
  const [workspace, catalog, layout, preview] = [useWorkspace(), useCatalog(), useLayout(), usePreview()];
  const path = workspace.openPath ?? '';
  const isOwn = path !== '' && !splitPath(path).pack;
  const [entry, subject, last] = [catalog.entryAt(path), subjectAt(path), workspace.commits.at(-1)];
  const when = (applies: unknown, value: string, run: () => unknown, hint?: string): Command[] =>
    applies ? [{ value, run, hint }] : [];

  return [
    ...when(true, 'New entry, test or file', () => (layout.dialog = 'new')),
    ...when(entry, 'Duplicate this entry', () => entry && duplicate(entry)),
    ...when(entry && !isOwn, 'Override this entry', () => entry && override(entry)),
    ...when(
      isOwn && subject?.data.rules,
      'Convert the rules to a script',
      () => subject && convertToScript(subject),
    ),
    ...when(isOwn, 'Rename or move this file', () => (layout.dialog = 'rename')),
    ...when(isOwn, 'Delete this file', () => workspace.remove(path)),
    ...when(last, 'Undo the last change to files', () => workspace.undo(), last?.label),
    ...when(preview.session, 'Save the preview as a test', saveAsTest),
    ...when(preview.session, 'Start the preview again', () => preview.restart(false)),
    ...VIEWS.flatMap((view) => when(true, `View: ${view}`, () => (layout.view = view))),
    ...SIDES.flatMap((side) => when(true, `Show: ${side}`, () => layout.showSide(side))),
    ...when(true, 'Export zip', exportPack),
    ...when(true, 'Copy share link', copyShareLink),
    ...when(true, 'Publish to a hub', () => (layout.dialog = 'publish')),
    ...when(true, 'Open a replay', pickReplay),
    ...when(true, 'Add images or sounds', () => pickAssets('image', 'audio')),
    ...(entry ? settableParams(entry) : []).flatMap((param) =>
      when(true, `Let players set ${param}`, () => entry && addSetting(entry, param), 'Adds a setting'),
    ),
    ...when(true, 'Open the manual', () => window.open('../manual/')),
    ...when(workspace.game, 'Open the reference', () =>
      window.open(`../manual/reference/${workspace.game?.id}.html`),
    ),
    ...when(true, 'All packs', () => goTo()),
    ...catalog.kinds.flatMap((kind) =>
      when(catalog.entries(kind).length, `Table of ${kind}`, () =>
        layout.showTable(catalog.entries(kind)[0]?.path),
      ),
    ),
    ...workspace.paths.map((value) => ({ value, run: () => workspace.show(value) })),
    ...catalog.entries('any').map((listed) => ({
      ...choiceOf(listed),
      hint: `${listed.kind} of ${listed.pack}`,
      run: () => workspace.show(listed.path),
    })),
  ];
}
