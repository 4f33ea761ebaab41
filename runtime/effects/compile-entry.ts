import iconNames from '../../schemas/compiled/icons.json';
import type { EntryData } from '../../schemas/generated/pack.ts';
import type { Site } from '../packs/game-format.ts';
import { didYouMean, quote } from '../packs/problems.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Dialect } from './dialect.ts';
import type { Program, Reaction } from './program.ts';
import { compileRule, fillParams, type Owner } from './rules.ts';
import { compileScript } from './scripts.ts';

const ICONS = new Set(iconNames);

/** Compiles what every kind of entry has. Parts that failed validation are passed over. */
export async function compileEntry(
  kind: string,
  data: EntryData,
  site: Site,
  dialect: Dialect,
  sandbox: Sandbox,
): Promise<Program> {
  const sound = <Key extends keyof EntryData>(key: Key): EntryData[Key] | undefined =>
    site.isSound([key]) ? data[key] : undefined;
  const owner: Owner = { dialect, site, kind, params: sound('params') ?? {}, state: sound('state') ?? {} };
  const reactions = new Map<string, Reaction[]>();
  const listen = (event: string, reaction: Reaction): unknown =>
    reactions.set(event, [...(reactions.get(event) ?? []), reaction]);

  let copies = false;
  const canType = site.isSound(['params']) && site.isSound(['state']);
  for (const [index, rule] of (canType && Array.isArray(data.rules) ? data.rules : []).entries()) {
    const reaction = site.isSound(['rules', index]) && compileRule(rule, ['rules', index], owner);
    if (!reaction) continue;
    listen(rule.on, reaction);
    copies ||= rule.do.some(({ op }) => op === 'copy');
  }

  const script = sound('script');
  for (const [event, reaction] of script === undefined ? [] : await compileScript(script, owner, sandbox)) {
    listen(event, reaction);
  }

  const icon = sound('icon');
  if (icon !== undefined && !ICONS.has(icon)) {
    site.report('unknown-icon', ['icon'], `There is no icon ${quote(icon)}.${didYouMean(icon, ICONS)}`);
  }

  return {
    name: data.name,
    description: fillParams(sound('description') ?? '', ['description'], owner),
    icon: icon !== undefined && ICONS.has(icon) ? icon : null,
    state: owner.state,
    reactions,
    copies,
    locate: () => site.locate([]),
  };
}
