import { notify } from '../../runtime/stage/ui/notices.ts';
import { freePath } from '../catalog/actions.ts';
import { notingSite } from '../catalog/site.ts';
import type { Subject } from '../forms/subject.ts';
import { commentsAt } from '../json/comments.ts';
import { textBytes } from '../json/text.ts';
import { textAt } from '../language/mentions.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { ownerOf, rulesOf } from './owner.ts';
import { scriptOf } from './to-script.ts';

/** Replaces an entry's rules with a script that does the same. */
export function convertToScript({ path, entry, data, fileWith }: Subject): void {
  const workspace = useWorkspace();
  if (!entry || !workspace.game) return;
  const { rules: written, ...rest } = data;
  const rules = rulesOf(data).map(([, rule]) => rule);
  const site = notingSite();
  const source = scriptOf(rules, ownerOf(workspace.game, entry.kind, data, site));
  if (data.script !== undefined)
    return notify({ text: 'An entry has one script, and this one has it already.' });
  if (site.complaints.length > 0 || !Array.isArray(written) || written.length > rules.length)
    return notify({ text: 'Mend the rules first.', detail: site.complaints[0]?.message });

  const script = freePath(`scripts/${entry.id}`, '.js');
  workspace.commit(
    `The rules are now ${script}.`,
    new Map([
      [
        script,
        textBytes(
          commentsAt(textAt(path), ['rules'])
            .map((comment) => `${comment}\n`)
            .join('') + source,
        ),
      ],
      fileWith({ ...rest, script }),
    ]),
  );
  workspace.show(script);
}
