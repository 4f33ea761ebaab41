// Where entries, params, keys of state and files are named. The loader's own linker and compilers find them.
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { compileRule } from '../../runtime/effects/rules.ts';
import { referredKind } from '../../runtime/effects/value-types.ts';
import type { Game } from '../../runtime/games/game.ts';
import { linkValue } from '../../runtime/packs/link.ts';
import { decodeText } from '../../runtime/packs/source.ts';
import { compileScenario } from '../../runtime/play/scenario.ts';
import {
  isObject,
  readPath,
  valueAt,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../../schemas/json.ts';
import { assetPath, findAsset } from '../assets/assets.ts';
import { useCatalog, type Listed } from '../catalog/catalog.ts';
import { notingSite, type NotingSite } from '../catalog/site.ts';
import { dataOf } from '../json/documents.ts';
import { ownerOf, rulesOf } from '../rules/owner.ts';
import { isManifest, roleOf, splitPath } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/workspace.ts';

export type Group = 'params' | 'state';

/** Something that has a name. `home` is the path of the file that defines it. */
export interface Named {
  type: 'entry' | 'file' | Group;
  home: string;
  name: string;
}

/** The stretch of a file that holds a name, and nothing more. */
export interface Mention extends Named {
  path: string;
  start: number;
  end: number;
  defines: boolean;
}

const FILE_FIELDS = ['script', 'icon', 'sound'];
const GROUPS: readonly Group[] = ['params', 'state'];

export function textAt(path: string): string {
  return decodeText(useWorkspace().bytesAt(path) ?? new Uint8Array()) ?? '';
}

const namedEntry = ({ path, id }: Listed): Named => ({ type: 'entry', home: path, name: id });

export function mentionsIn(path: string): Mention[] {
  const { game } = useWorkspace();
  const role = roleOf(splitPath(path).file);
  if (!game) return [];
  return role === 'scripts' ? scriptMentions(path, game) : jsonMentions(path, role, game);
}

function namesakesOf(named: Named): Mention[] {
  const word = named.type === 'file' ? named.name.slice(named.name.lastIndexOf('/') + 1) : named.name;
  const paths = new Set([
    named.home,
    ...useWorkspace().paths.filter(
      (path) => (roleOf(path) || isManifest(path)) && textAt(path).includes(word),
    ),
  ]);
  return [...paths]
    .flatMap(mentionsIn)
    .filter(({ type, name }) => type === named.type && name === named.name);
}

/** In the pack's own files, and at its definition. Entries that share a script share the names that it uses. */
export function mentionsOf(named: Named): Mention[] {
  const places = Map.groupBy(namesakesOf(named), ({ path, end }) => `${end} ${path}`);
  const homes = new Set([named.home]);
  for (const home of homes)
    for (const shared of places
      .values()
      .filter((here) => here.length > 1 && here.some((mention) => mention.home === home)))
      for (const mention of shared) homes.add(mention.home);
  return [...places.values()].flatMap((here) => here.find(({ home }) => homes.has(home)) ?? []);
}

function jsonMentions(path: string, role: string, game: Game): Mention[] {
  const catalog = useCatalog();
  const text = textAt(path);
  const tree = parseTree(text, [], { allowTrailingComma: true });
  const data = dataOf(useWorkspace().bytesAt(path));
  const mentions: Mention[] = [];
  if (!tree) return [];

  /** Finds each place in one string of the file where the pattern's last group holds the name. */
  function note(named: Named, at: JsonPath, pattern: RegExp, isKey = false, defines = false): void {
    const value = tree && findNodeAtLocation(tree, [...at]);
    const node = isKey ? value?.parent?.children?.[0] : value;
    if (node?.type !== 'string') return;
    for (const match of text.slice(node.offset, node.offset + node.length).matchAll(pattern)) {
      const end = node.offset + match.index + match[0].length;
      const isNew = !mentions.some((other) => other.end === end);
      if (match[0].endsWith(named.name) && isNew)
        mentions.push({ ...named, path, start: end - named.name.length, end, defines });
    }
  }
  const word = (name: string, before = '(?<![\\w-])', after = '(?![\\w-])'): RegExp =>
    new RegExp(`${before}${escaped(name)}${after}`, 'g');

  function noteReferences({ references }: NotingSite, within: JsonPath): void {
    for (const { entry, path: at, part } of references)
      note(
        namedEntry(entry),
        [...within, ...at],
        new RegExp(`(?<=["':+ ])${escaped(entry.id)}(?=["'\\\\: ])`, 'g'),
        part === 'key',
      );
  }

  function noteEntry(entry: Listed, part: JsonObject, within: JsonPath): void {
    const site = notingSite(splitPath(path).pack);
    const whole = role === 'patches' ? catalog.dataAfterPatches(entry) : part;
    const owner = ownerOf(game, entry.kind, whole, site);
    linkValue(part, game.kinds[entry.kind]?.schema, [], site);
    for (const [index, rule] of rulesOf(part)) compileRule(rule, ['rules', index], owner);
    noteReferences(site, within);

    const strings = stringPaths(part, []).filter(([key]) => key === 'description' || key === 'rules');
    for (const type of GROUPS) {
      for (const name of Object.keys(owner[type])) {
        const named = { type, home: entry.path, name };
        const placeholder = type === 'params' || !Object.hasOwn(owner.params, name) ? '|\\{\\+?' : '';
        note(named, [...within, type, name], word(name), true, path === entry.path);
        for (const at of strings) {
          const isKey = type === 'state' && at.at(-1) === 'key' && valueAt(part, at) === name;
          note(
            named,
            [...within, ...at],
            isKey ? word(name) : new RegExp(`(?:\\b${type}\\.${placeholder})${escaped(name)}(?!\\w)`, 'g'),
          );
        }
      }
    }
    for (const field of FILE_FIELDS) {
      const name = part[field];
      if (typeof name !== 'string') continue;
      const home = field === 'script' ? catalog.scriptPath(path, name) : findAsset(assetPath(path, name));
      if (home !== undefined) note({ type: 'file', home, name }, [...within, field], /[^"]+/g);
    }
  }

  /** A translation shows the same figures as the texts that it stands for. */
  function notePlaceholders(target: Listed, within: JsonPath): void {
    const { params, state } = catalog.dataAfterPatches(target);
    for (const [name] of [...entriesOf(params), ...entriesOf(state)]) {
      const type = valueAt(params, [name]) === undefined ? 'state' : 'params';
      const pattern = word(name, '\\{\\+?');
      for (const at of stringPaths(valueAt(data, within), within)) {
        note({ type, home: target.path, name }, at, pattern);
        note({ type, home: target.path, name }, at, pattern, true);
      }
    }
  }

  /** Notes a reference that its schema cannot describe, as its kind is written beside it. */
  function noteTarget(kind: string, reference: string, at: JsonPath, isKey = false): Listed | undefined {
    const target = catalog.resolve(kind, reference, splitPath(path).pack);
    if (target) note(namedEntry(target), at, word(target.id, '(?<=[":/])', '(?=")'), isKey);
    return target;
  }

  const entry = catalog.entryAt(path);
  if (isManifest(path)) {
    for (const [key, setting] of entriesOf(data.settings)) {
      const { kind, target, field } = isObject(setting) ? setting : {};
      const home = noteTarget(String(kind), String(target), ['settings', key, 'target'])?.path;
      const [group, name] = readPath(String(field));
      const type = GROUPS.find((other) => other === group);
      if (home !== undefined && type && typeof name === 'string')
        note({ type, home, name }, ['settings', key, 'field'], word(name, `(?<="${type}\\.)`));
    }
    for (const at of stringPaths(data.balance, ['balance'])) {
      if (!['of', 'start', 'holding'].includes(String(at[2]))) continue;
      const [reference = '', kind = 'any'] = String(valueAt(data, at)).split('/').reverse();
      noteTarget(kind, reference, at);
    }
  } else if (role === 'locales') {
    for (const [kind, translations] of entriesOf(data.entries)) {
      for (const [reference] of entriesOf(translations)) {
        const at = ['entries', kind, reference];
        const target = noteTarget(kind, reference, at, true);
        if (target) notePlaceholders(target, at);
      }
    }
  } else if (role === 'tests') {
    const site = notingSite(splitPath(path).pack);
    linkValue(data, game.tests.schema, [], site);
    // A test that does not fit its schema may stop the compiler, and what was found until then is of use.
    if (game.tests.validate(data)) compileScenario(data, site, game);
    noteReferences(site, []);
  } else if (entry && role === 'patches') {
    note(namedEntry(entry), ['target'], word(entry.id, '(?<=[":])'));
    for (const key of ['merge', 'append']) if (isObject(data[key])) noteEntry(entry, data[key], [key]);
  } else if (entry) {
    if (entry.id) note(namedEntry(entry), ['id'], word(entry.id), false, true);
    noteEntry(entry, data, []);
  }
  return mentions;
}

function entriesOf(value: Json | undefined): [string, Json][] {
  return isObject(value) ? Object.entries(value) : [];
}

function escaped(text: string): string {
  return text.replace(/[^\w]/g, (sign) => (sign.charCodeAt(0) < 128 ? `\\${sign}` : sign));
}

function stringPaths(value: unknown, path: JsonPath): JsonPath[] {
  if (typeof value === 'string') return [path];
  if (Array.isArray(value)) return value.flatMap((item, index) => stringPaths(item, [...path, index]));
  return isObject(value)
    ? Object.entries(value).flatMap(([key, item]) => stringPaths(item, [...path, key]))
    : [];
}

/** Scripts are not compiled here, so these are the plain ways to name something in one. */
function scriptMentions(path: string, { dialect }: Game): Mention[] {
  const catalog = useCatalog();
  const text = textAt(path);
  const users = catalog.usersOf(path).flatMap((user) => catalog.entryAt(user.path) ?? []);
  const mentions: Mention[] = [];
  const note = (named: Named, end: number): unknown =>
    mentions.push({ ...named, path, start: end - named.name.length, end, defines: false });

  for (const match of text.matchAll(/\b(params|state)\.(\w+)|\bsetState\(\s*['"](\w+)/g)) {
    const [whole, group = 'state', field, key] = match;
    for (const user of users)
      note({ type: group as Group, home: user.path, name: field ?? key ?? '' }, match.index + whole.length);
  }
  for (const match of text.matchAll(/(?<=['"`])([\w-]+:)?[\w-]+(?=['"`])/g)) {
    const [, name = '', earlier = ''] =
      /\bfx\.(\w+)\(([^()]*)$/.exec(text.slice(Math.max(0, match.index - 200), match.index)) ?? [];
    const type = dialect.operations.get(name)?.args[earlier.split(',').length - 1]?.type;
    const kind = type?.startsWith('ref:')
      ? referredKind(type, users[0]?.kind ?? 'any', /[\w-]+/.exec(earlier)?.[0])
      : match[1] && 'any';
    const entry = kind && catalog.resolve(kind, match[0], splitPath(path).pack);
    if (entry) note(namedEntry(entry), match.index + match[0].length);
  }
  return mentions;
}
