import { notify } from '../../runtime/stage/ui/notices.ts';
import { freePath } from '../catalog/actions.ts';
import { pickFiles } from '../ui/pick-files.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { placeFor, refuseAsset, type Family } from './assets.ts';

/** Copies files into `assets/`, and resolves to their paths. A name that is taken gets a number. */
export async function addAssets(files: readonly File[]): Promise<string[]> {
  const workspace = useWorkspace();
  const { home } = workspace;
  const paths: string[] = [];
  for (const file of files) {
    const refusal = refuseAsset(file);
    const bytes = refusal ? undefined : new Uint8Array(await file.arrayBuffer());
    if (!bytes || !home || home !== workspace.home) {
      const detail = refusal ?? 'Open the pack that it is for first.';
      notify({ text: `${file.name} could not be added.`, detail, failure: true });
      continue;
    }
    const path = freePath(...placeFor(file.name));
    workspace.commit(`${path} is added.`, new Map([[path, bytes]]));
    paths.push(path);
  }
  return paths;
}

/** Asks for files, and adds them. */
export async function pickAssets(...families: Family[]): Promise<string[]> {
  return addAssets(await pickFiles(families.map((family) => `${family}/*`).join()));
}
