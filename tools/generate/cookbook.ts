import { readFileSync, readdirSync } from 'node:fs';
import stringify from 'json-stringify-pretty-compact';
import type { EntryData } from '../../schemas/generated/pack.ts';

const PACK = 'content/examples/cookbook';

/** Each recipe's file starts with a comment that says what it shows. */
function recipeOf(path: string): { order: number; text: string } {
  const [comment = '', ...lines] = readFileSync(`${PACK}/${path}`, 'utf8').split('\n');
  const {
    id: _id,
    name: _name,
    icon: _icon,
    order = 0,
    ...entry
  } = JSON.parse(lines.join('\n')) as EntryData;
  const script = entry.script ? `\n\`\`\`js\n${readFileSync(`${PACK}/${entry.script}`, 'utf8')}\`\`\`\n` : '';
  const json = `<!-- prettier-ignore -->\n\`\`\`jsonc\n// ${path}\n${stringify(entry, { maxLength: 110 })}\n\`\`\``;
  return { order, text: `## ${comment.slice('// '.length)}\n\n${json}\n${script}` };
}

export function cookbookFile(): Record<string, string> {
  const paths = readdirSync(PACK, { recursive: true, encoding: 'utf8' }).map((path) =>
    path.replaceAll('\\', '/'),
  );
  const recipes = paths.filter((path) => /^(?!tests\/).+\/.+\.json$/.test(path)).map(recipeOf);
  return {
    'docs/cookbook.md': `<!-- Made from ${PACK} by \`npm run generate\`. Do not edit. -->

# Cookbook

${recipes.length} effects for Lucky Dice, each shown without its \`id\`, \`name\` and \`icon\`. They are the pack \`${PACK}\`, where each has a test.

${recipes
  .sort((a, b) => a.order - b.order)
  .map(({ text }) => text)
  .join('\n')}`,
  };
}
