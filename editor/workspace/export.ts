import { isShipped, type PackFiles } from '../../runtime/packs/source.ts';
import { writeZip } from '../../runtime/packs/zip.ts';
import { notify } from '../../runtime/stage/ui/notices.ts';
import { usePreview } from '../preview/preview.ts';
import { useWorkspace } from './workspace.ts';

/** A pack with errors is exported too: the zip may be its only backup. */
export function exportPack(): void {
  const workspace = useWorkspace();
  const parts = [workspace.field('id') ?? 'pack', workspace.field('version')];
  downloadZip(parts.filter(Boolean).join('-'), workspace.files);
  if (usePreview().isBroken)
    notify({ text: 'The zip has all your files, but players cannot load it until its errors are fixed.' });
}

function downloadZip(name: string, files: PackFiles): void {
  const zip = writeZip(new Map([...files].filter(([path]) => isShipped(path))));
  const href = URL.createObjectURL(new Blob([zip], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.zip` }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
