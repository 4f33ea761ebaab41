import { findNodeAtOffset, getNodePath, parseTree } from 'jsonc-parser';
import { computed, inject, provide, type ComputedRef, type InjectionKey } from 'vue';
import { nearMatchIn, type Problem } from '../../runtime/packs/problems.ts';
import type { JsonObject, JsonPath } from '../../schemas/json.ts';
import type { Schema } from '../../schemas/schema.ts';
import { fileFor } from '../catalog/actions.ts';
import { useCatalog, type Listed } from '../catalog/catalog.ts';
import { withPatch } from '../catalog/override.ts';
import { dataOf, editedBytes, isEditable } from '../json/documents.ts';
import { applyFix, fixOf, offsetAt } from '../language/fixes.ts';
import { textAt } from '../language/mentions.ts';
import { schemaOf } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import type { Complaint } from './form.ts';

/** What the form of the open file edits. For a patch, that is its target as the patch leaves it. */
export interface Subject {
  path: string;
  schema: Schema;
  data: JsonObject;
  entry: Listed | undefined;
  /** For a patch: the entry's data without it. */
  base: JsonObject | undefined;
  /** The change to the file that gives it other data. */
  fileWith(data: JsonObject): [path: string, bytes: Uint8Array];
}

/** Undefined if the file has no schema, or cannot be read whole. */
export function subjectAt(path: string): Subject | undefined {
  const [workspace, catalog] = [useWorkspace(), useCatalog()];
  const [bytes, schema] = [workspace.bytesAt(path), schemaOf(workspace.game, path)];
  if (!bytes || !schema || !isEditable(bytes)) return undefined;
  const [data, entry] = [dataOf(bytes), catalog.entryAt(path)];
  const target = entry && entry.path !== path && !data.remove && workspace.game?.kinds[entry.kind];
  if (!target)
    return {
      path,
      schema,
      data,
      entry,
      base: undefined,
      fileWith: (next) => [path, editedBytes(bytes, next)],
    };
  const base = catalog.dataAfterPatches(entry, path);
  return {
    path,
    schema: target.schema,
    data: withPatch(base, data),
    entry,
    base,
    fileWith: (next) => fileFor(entry, next, path),
  };
}

const SUBJECT: InjectionKey<ComputedRef<Subject | undefined>> = Symbol('subject');

export function provideSubject(path: () => string): ComputedRef<Subject | undefined> {
  const subject = computed(() => subjectAt(path()));
  provide(SUBJECT, subject);
  return subject;
}

export function useSubject(): ComputedRef<Subject | undefined> {
  return inject(
    SUBJECT,
    computed(() => undefined),
  );
}

/** The problems of a file, each with the field of the form that it is about. */
export function complaintsOf(
  { path, base }: Subject,
  problems: readonly Problem[],
): (Complaint & { at: string })[] {
  const own = problems.filter(({ file }) => file === path);
  const text = own.length > 0 ? textAt(path) : '';
  const tree = parseTree(text, [], { allowTrailingComma: true });
  return own.map((problem) => {
    const node = tree && findNodeAtOffset(tree, offsetAt(text, problem.line, problem.column));
    const written: JsonPath = node ? getNodePath(node) : [];
    const [part, key = '', index, ...rest] = written;
    const list = part === 'append' ? base?.[key] : undefined;
    const at = !base
      ? written
      : Array.isArray(list) && typeof index === 'number'
        ? [key, index + list.length, ...rest]
        : written.slice(1);
    const fix = fixOf(problem) && {
      label: `Use ${nearMatchIn(problem.message)}`,
      run: () => applyFix(problem),
    };
    return { at: at.join(), message: problem.message, fix };
  });
}
