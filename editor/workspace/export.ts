import { isShipped, type PackFiles } from '../../runtime/packs/source.ts';
import { writeZip } from '../../runtime/packs/zip.ts';
import { shareLink } from '../../runtime/stage/share-link.ts';
import { download } from '../../runtime/stage/ui/download.ts';
import { notify, notifyFailure } from '../../runtime/stage/ui/notices.ts';
import { usePreview } from '../preview/preview.ts';
import { useWorkspace } from './workspace.ts';

function shippedFiles(): PackFiles {
  return new Map([...useWorkspace().files].filter(([path]) => isShipped(path)));
}

/** The link opens the player that is served beside this editor. */
export async function copyShareLink(): Promise<void> {
  try {
    if (usePreview().isBroken) throw new Error('Players cannot load the pack until its errors are fixed.');
    const player = new URL('../', location.href);
    await navigator.clipboard.writeText(shareLink(shippedFiles(), player.href));
    notify({ text: 'The share link is copied.', detail: `It opens the player at ${player.host}.` });
  } catch (error) {
    notifyFailure('No share link was copied.', error);
  }
}

/** A pack with errors is exported too: the zip may be its only backup. */
export function exportPack(): void {
  const workspace = useWorkspace();
  const parts = [workspace.field('id') ?? 'pack', workspace.field('version')];
  download(`${parts.filter(Boolean).join('-')}.zip`, writeZip(shippedFiles()), 'application/zip');
  if (usePreview().isBroken)
    notify({ text: 'The zip has all your files, but players cannot load it until its errors are fixed.' });
}
