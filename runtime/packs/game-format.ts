import type { JsonObject, JsonPath } from '../../schemas/json.ts';
import type { FileType } from '../../schemas/schema.ts';
import type { Part } from './document.ts';
import { placeAt, type Finding, type Place } from './problems.ts';
import type { PackFile } from './text-file.ts';
import type { Report } from './validate.ts';

/** All that the loader knows of a game. */
export interface GameFormat<Program = unknown, Test = unknown> {
  /** Also the id of the game's shipped pack. */
  id: string;
  kinds: Readonly<Record<string, FileType>>;
  /** Kinds that patches may not leave empty. */
  essentialKinds: readonly string[];
  tests: FileType;
  /** Checks what a schema cannot, and prepares the entry for play. References in `data` are linked. */
  compileEntry(kind: string, data: JsonObject, site: Site): Promise<Program>;
  compileTest(data: JsonObject, site: Site): Test;
  /** Where an entry's rules have texts for the player. */
  shownTexts(data: JsonObject): JsonPath[];
  /** Checks the `{names}` of a text that would stand in a field of the entry. */
  checkText(text: string, field: JsonPath, data: JsonObject, report: Report): void;
}

export interface PackPlace extends Place {
  pack: string;
}

/** The surroundings of one entry or test. Paths lead into its data, and follow patches to their files. */
export interface Site {
  /** The file that the entry or test is defined in. */
  file: string;
  report: Report;
  /** Reports something in a file other than the entry's own, such as its script. */
  reportFile(finding: Finding): void;
  /** False if the value there, or anything in it, failed validation and has been reported. */
  isSound(path: JsonPath): boolean;
  /** The `pack:id` that a reference means. Reports it if there is none. The kind may be `any`. */
  resolve(kind: string, reference: string, path: JsonPath, part?: Part): string | undefined;
  /**
   * The data of an entry, after patches, unless it is invalid. The reader is checked again whenever a later
   * pack changes it.
   */
  read(kind: string, key: string): JsonObject | undefined;
  /** What the entry that was once called by this `pack:id` is called now, if that differs. */
  renamed(key: string, path: JsonPath): string | undefined;
  locate(path: JsonPath, part?: Part): PackPlace;
  /** True for what is known to be sound, and has not been patched. */
  isProven?: boolean;
  /** The pack that wrote the value at `path`. */
  filesOf(path: JsonPath): {
    pack: string;
    dependencies: readonly string[];
    find(file: string): PackFile | undefined;
    scripts: readonly PackFile[];
  };
}

/** For data that is in no file of a pack that is being loaded, and only has references to link. */
export function looseSite(report: Report, resolve: Site['resolve']): Site {
  return {
    file: '',
    report,
    resolve,
    reportFile() {},
    isSound: () => true,
    read: () => undefined,
    renamed: () => undefined,
    locate: () => ({ ...placeAt(''), pack: '' }),
    filesOf: () => ({ pack: '', dependencies: [], find: () => undefined, scripts: [] }),
  };
}
