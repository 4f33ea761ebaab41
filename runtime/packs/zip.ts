import type { Entry as ZipEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import crc32 from 'crc-32';
import { Inflate, zipSync } from 'fflate';
import { PACK_LIMITS, mebibytes } from './limits.ts';
import { quote } from './problems.ts';
import { PackRefusal, isLitter, sizeGuard, unwrap, type PackFiles, type PackSource } from './source.ts';

/** A zip that may not have been read yet, as a browser `File` is. */
export interface ZipFile {
  name: string;
  size: number;
  arrayBuffer(): Promise<ArrayBufferLike>;
}

const STORED = 0;
const DEFLATED = 8;
/** Deflate grows about a thousandfold at most, so one slice can overshoot a false size by only 16 MB. */
const SLICE_BYTES = 16_384;

/** Never throws for a bad zip: the source carries the refusal, and the loader reports it. */
export async function readZip(zip: ZipFile): Promise<PackSource> {
  let bytes = new Uint8Array<ArrayBufferLike>(new ArrayBuffer(0));
  try {
    if (zip.size > PACK_LIMITS.zipBytes) {
      throw new PackRefusal('past-limit', `The zip is larger than ${mebibytes(PACK_LIMITS.zipBytes)}.`);
    }
    bytes = new Uint8Array(await zip.arrayBuffer());
    const files = new Map([...(await survey(bytes))].map(([path, entry]) => [path, unpack(bytes, entry)]));
    return { name: zip.name, files: unwrap(files).files };
  } catch (error) {
    if (error instanceof PackRefusal) return error.toSource(zip.name);
    return new PackRefusal('unreadable-pack', whyUnreadable(bytes)).toSource(zip.name);
  }
}

/** How other things start that people take for a pack's zip. */
const LOOKALIKES: [start: RegExp, name: string][] = [
  [/^Rar!/, 'a RAR archive'],
  [/^7z/, 'a 7-Zip archive'],
  [/^(\p{Cc}\x8b|BZh|.7zXZ|[^]{257}ustar)/u, 'a tar archive'],
  [/^\s*<(!doctype|html)/i, 'a web page'],
];

function whyUnreadable(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 262));
  if (start.startsWith('PK')) return 'The zip is cut off or damaged. Download or make it again.';
  const [, name] = LOOKALIKES.find(([pattern]) => pattern.test(start)) ?? [];
  return `This is not a zip file${name ? `, but ${name}` : ''}. A pack is a folder or a .zip.`;
}

/** Reads the directory alone, so that a zip past the limits is refused before it takes any memory. */
async function survey(bytes: Uint8Array): Promise<Map<string, ZipEntry>> {
  const count = sizeGuard();
  const entries = new Map<string, ZipEntry>();
  const { Uint8ArrayReader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-custom.js');
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { filenameValidation: 'tolerant' });
  for await (const entry of reader.getEntriesGenerator()) {
    const path = entry.filename.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
    if (/^(\/|[a-z]:)|(^|\/)\.\.(\/|$)/i.test(path)) {
      throw new PackRefusal('unsafe-path', `The path ${quote(entry.filename)} leaves the pack.`);
    }
    if (entry.directory || path === '' || path.endsWith('/') || isLitter(path)) continue;
    if (entry.symlink) throw PackRefusal.ofLink(path);
    if (entries.has(path)) throw new PackRefusal('duplicate-file', `The zip holds ${quote(path)} twice.`);
    if (entry.encrypted || ![STORED, DEFLATED].includes(entry.compressionMethod)) {
      const cause = entry.encrypted ? 'has a password' : 'is compressed in an unusual way';
      throw new PackRefusal(
        'unreadable-pack',
        `The zip ${cause}. Zip the pack again with the default settings.`,
      );
    }
    count(entry.uncompressedSize);
    entries.set(path, entry);
  }
  return entries;
}

// zip.js opens a stream for each file, which is 100 times slower than this on a pack's many small ones.
function unpack(zip: Uint8Array, entry: ZipEntry): Uint8Array {
  const header = new DataView(zip.buffer, entry.offset, 30);
  const start = entry.offset + header.byteLength + header.getUint16(26, true) + header.getUint16(28, true);
  const packed = zip.subarray(start, start + entry.compressedSize);
  const file = new Uint8Array(entry.uncompressedSize);
  if (entry.compressionMethod === STORED) file.set(packed);
  else {
    let filled = 0;
    const inflate = new Inflate((chunk) => {
      file.set(chunk, filled); // throws if the file is larger than the zip said
      filled += chunk.length;
    });
    for (let at = 0; at < packed.length; at += SLICE_BYTES) {
      inflate.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    }
  }
  if (crc32.buf(file) >>> 0 !== entry.crc32) throw new Error('The checksum is wrong.');
  return file;
}

/** The same files always give the same bytes. */
export function writeZip(files: PackFiles): Uint8Array<ArrayBuffer> {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  // Zips store local time, so a local date is the one that is the same in every time zone.
  return zipSync(Object.fromEntries(sorted), { mtime: new Date(2000, 0, 1, 12) });
}
