import { isShipped, type PackFiles } from '../../runtime/packs/source.ts';
import { writeZip } from '../../runtime/packs/zip.ts';

/** A pack with errors is exported too: the zip may be its only backup. */
export function downloadZip(name: string, files: PackFiles): void {
  const zip = writeZip(new Map([...files].filter(([path]) => isShipped(path))));
  const href = URL.createObjectURL(new Blob([zip], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.zip` }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
