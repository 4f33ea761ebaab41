import { PACK_LIMITS } from '../../packs/limits.ts';
import { PackRefusal, type PackSource } from '../../packs/source.ts';
import { readZip } from '../../packs/zip.ts';

const PATIENCE_MS = 120_000;

/** Stops reading once it is past the limit of a zip, which `readZip` then refuses. */
async function bodyOf(response: Response): Promise<Uint8Array<ArrayBuffer>[]> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body?.getReader();
  for (let size = 0; reader && size <= PACK_LIMITS.zipBytes;) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  void reader?.cancel();
  return chunks;
}

/** Sends no cookies. If the zip cannot be had, the source carries a refusal. */
export async function fetchPack(address: string): Promise<PackSource> {
  const refuse = (message: string): PackSource =>
    new PackRefusal('unreadable-pack', message).toSource(address);
  if (!/^https?:\/\//i.test(address)) return refuse('The address must start with https://.');
  try {
    const response = await fetch(address, {
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      cache: 'no-cache',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (!response.ok) return refuse(`The server answered ${response.status}.`);
    return await readZip(new File(await bodyOf(response), address));
  } catch {
    return refuse(
      'The server cannot be reached over HTTPS, or lets no other site read the file. Download the zip, and drop it here.',
    );
  }
}
