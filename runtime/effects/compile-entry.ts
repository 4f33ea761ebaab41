import iconNames from '../../schemas/compiled/icons.json';
import type { EntryData } from '../../schemas/generated/pack.ts';
import { own } from '../../schemas/json.ts';
import { isAssetPath, linkAsset } from '../packs/assets.ts';
import type { Site } from '../packs/game-format.ts';
import { didYouMean, quote } from '../packs/problems.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Dialect } from './dialect.ts';
import type { Program, Reaction } from './program.ts';
import { compileRule, fillParams, type Owner } from './rules.ts';
import { compileScript } from './scripts.ts';
import { fill } from './trace.ts';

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

  const applied = new Set<string>();
  const canType = site.isSound(['params']) && site.isSound(['state']);
  for (const [index, rule] of (canType && Array.isArray(data.rules) ? data.rules : []).entries()) {
    const reaction = site.isSound(['rules', index]) && compileRule(rule, ['rules', index], owner);
    if (!reaction) continue;
    listen(rule.on, reaction);
    for (const { op } of rule.do) applied.add(op);
  }

  const script = sound('script');
  const handlers = script === undefined ? [] : await compileScript(script, owner, sandbox);
  for (const [event, reaction] of handlers) listen(event, reaction);

  const icon = sound('icon');
  const image = icon !== undefined && isAssetPath(icon) ? linkAsset(site, 'icon', icon, 'image') : undefined;
  const voice = sound('sound');
  if (icon !== undefined && image === undefined && !ICONS.has(icon)) {
    site.report('unknown-icon', ['icon'], `There is no icon ${quote(icon)}.${didYouMean(icon, ICONS)}`);
  }

  const description = sound('description') ?? '';
  return {
    name: data.name,
    description: fillParams(description, ['description'], owner, owner.state),
    describe: (state) => fill(description, (name) => own(owner.params, name) ?? own(state, name)),
    icon: image ?? (icon !== undefined && ICONS.has(icon) ? icon : null),
    sound: voice === undefined ? null : linkAsset(site, 'sound', voice, 'audio'),
    state: owner.state,
    reactions,
    copies: applied.has('copy'),
    mayApply: (operation) =>
      applied.has(operation) || handlers.some(([, { mayApply }]) => mayApply(operation)),
    locate: () => site.locate([]),
  };
}
