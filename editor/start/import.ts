import { readZip } from '../../runtime/packs/zip.ts';
import { goTo } from '../../runtime/stage/route.ts';
import { notify } from '../../runtime/stage/ui/notices.ts';
import { createDraft } from '../storage/drafts.ts';

/** Each zip becomes a new draft, so an import replaces nothing. */
export async function importZips(zips: readonly File[]): Promise<void> {
  for (const zip of zips) {
    const { files, refusal } = await readZip(zip);
    if (refusal)
      notify({ text: `${zip.name} could not be imported.`, detail: refusal.message, failure: true });
    else goTo('draft', await createDraft(zip.name, files));
  }
}
