import { PACK_LIMITS, mebibytes } from './limits.ts';
import { quote, type ProblemCode } from './problems.ts';

export type PackFiles = ReadonlyMap<string, Uint8Array>;

/** A pack as bytes. A changed file is a new array: the loader caches its work by array. */
export interface PackSource {
  /** Where it came from, such as a folder or the name of a zip. */
  name: string;
  /** By path from the pack's top folder, with forward slashes. */
  files: PackFiles;
  /** What the player has chosen for its settings, and for the language of its texts. */
  settings?: Readonly<Record<string, number | string | boolean>>;
  language?: string;
  /** True if it may take the place of the shipped pack with its id. */
  standsIn?: boolean;
  /** True if a test has shown its files to be plain JSON that fits the schemas. They are not checked again. */
  proven?: boolean;
  /** Why it could not be read, if so. */
  refusal?: { code: ProblemCode; message: string };
}

export class PackRefusal extends Error {
  constructor(
    readonly code: ProblemCode,
    message: string,
  ) {
    super(message);
  }

  static ofLink(path: string): PackRefusal {
    return new PackRefusal('unsafe-path', `${quote(path)} is a link. A pack holds only files and folders.`);
  }

  toSource(name: string): PackSource {
    return { name, files: new Map(), refusal: { code: this.code, message: this.message } };
  }
}

export const MANIFEST = 'pack.json';

/** Paths are compared as the file systems of Windows and macOS compare them. */
export function pathKey(path: string): string {
  return path.normalize('NFC').toLowerCase();
}

/** A path as an author may write it, such as `.\scripts\a.js`, as the pack lists it. */
export function tidyPath(written: string): string {
  return written.replaceAll('\\', '/').replace(/^\.?\//, '');
}

export function isScript(path: string): boolean {
  return /\.[jt]s$/i.test(path);
}

/** Files that operating systems, version control and editors leave in a folder. */
export function isLitter(path: string): boolean {
  return /(^|\/)(\.|(__macosx|node_modules)(\/|$)|(thumbs\.db|desktop\.ini)$)|~$/i.test(path);
}

/** False for what a modder keeps beside a pack: settings and typings for tools, and earlier zips of it. */
export function isShipped(path: string): boolean {
  return !/^(jsconfig|tsconfig|package|package-lock)\.json$|\.(d\.ts|zip)$/i.test(path);
}

/** Why a new file cannot have this path, if it cannot. It must be one that every system can store. */
export function pathRefusal(path: string): string | undefined {
  if (/[\\:*?"<>|\p{Cc}]/u.test(path)) return 'A path cannot hold any of \\ : * ? " < > |.';
  if (path.split('/').some((step) => step.trim() === ''))
    return 'Each folder and file in a path needs a name.';
  return isLitter(path) ? 'Packs pass over hidden files and files of this name.' : undefined;
}

/** Counts files as they are found, and refuses before their bytes are read. */
export function sizeGuard(): (bytes: number) => void {
  let files = 0;
  let total = 0;
  return (bytes) => {
    if (++files > PACK_LIMITS.files) {
      throw new PackRefusal('past-limit', `The pack has more than ${PACK_LIMITS.files} files.`);
    }
    if ((total += bytes) > PACK_LIMITS.unpackedBytes) {
      throw new PackRefusal(
        'past-limit',
        `The pack holds more than ${mebibytes(PACK_LIMITS.unpackedBytes)}.`,
      );
    }
  };
}

/** Finds the folder that holds `pack.json`, and makes it the top. */
export function unwrap(files: PackFiles): { wrapper: string; files: PackFiles } {
  const roots = [...files.keys()]
    .filter((path) => pathKey(`/${path}`).endsWith(`/${MANIFEST}`))
    .map((path) => path.slice(0, -MANIFEST.length))
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const [wrapper = ''] = roots;
  const inside = (path: string): boolean => pathKey(path).startsWith(pathKey(wrapper));
  const other = roots.find((root) => !inside(root));
  if (other !== undefined) {
    throw new PackRefusal(
      'several-packs',
      `There are packs in both ${wrapper} and ${other}. Load each by itself.`,
    );
  }
  const depth = wrapper.split('/').length - 1;
  const kept = [...files].filter(([path]) => inside(path));
  return {
    wrapper,
    files: new Map(kept.map(([path, bytes]) => [path.split('/').slice(depth).join('/'), bytes])),
  };
}

export function textSource(name: string, texts: Record<string, string>): PackSource {
  const encoder = new TextEncoder();
  return { name, files: new Map(Object.entries(texts).map(([path, text]) => [path, encoder.encode(text)])) };
}

const decoder = new TextDecoder('utf-8', { fatal: true });

/** The text of a file without its BOM, or undefined if it is not UTF-8. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}
