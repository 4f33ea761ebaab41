import type { JsonPath } from '../../schemas/json.ts';
import type { FileType } from '../../schemas/schema.ts';
import { Document } from './document.ts';
import type { Finding } from './problems.ts';
import type { PackFile } from './text-file.ts';
import { validate, type Report } from './validate.ts';

/** A file after parsing and schema validation. */
export interface CheckedFile {
  document: Document;
  type: FileType;
  findings: readonly Finding[];
  /** The paths that failed. The empty path means that nothing in the file can be trusted. */
  faulty: readonly JsonPath[];
}

const cache = new WeakMap<Uint8Array, CheckedFile>();

export function checkFile(file: PackFile, type: FileType, proven = false): CheckedFile {
  const cached = cache.get(file.bytes);
  if (cached?.type === type && cached.document.file === file.path) return cached;

  const document = new Document(file, proven);
  const findings = [...document.findings];
  let faulty: JsonPath[] = document.whole ? [] : [[]];
  if (document.whole && !proven)
    faulty = validate(type, document.value ?? null, reporter(document, findings));
  const checked = { document, type, findings, faulty };
  cache.set(file.bytes, checked);
  return checked;
}

export function reporter(document: Document, findings: Finding[], other?: string): Report {
  return (code, path, message, part) =>
    void findings.push({
      ...document.locate(path, part),
      code,
      message,
      ...(other !== undefined && { other }),
    });
}
