import { readFileSync, readdirSync } from 'node:fs';
import { Marked } from 'marked';
import type { Plugin } from 'vite';

const STYLE = readFileSync('tools/build/manual.css', 'utf8');

/** As code forges make them, so that a link to a heading works in both places. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === 'link' && !token.href.includes('://'))
      token.href = token.href.replace(/\.md(#|$)/, '.html$1');
  },
  renderer: {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
  },
});

function pageOf(path: string, text: string): string {
  const top = '../'.repeat(path.split('/').length - 1);
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${/^# (.*)/m.exec(text)?.[1]} · Pipwright</title><link rel="icon" href="data:,"><style>${STYLE}</style>
<nav><a href="${top}index.html">Manual</a> <a href="${top}reference/common.html">Reference</a> <a href="${top}../editor/">Editor</a></nav>
<main>${markdown.parse(text)}</main></html>`;
}

/** The docs as pages beside the editor, so that they are there offline and match the version. */
export function manual(): Plugin {
  return {
    name: 'manual',
    generateBundle() {
      for (const found of readdirSync('docs', { recursive: true, encoding: 'utf8' })) {
        const path = found.replaceAll('\\', '/');
        if (!path.includes('.')) continue;
        const bytes = readFileSync(`docs/${path}`);
        const source = path.endsWith('.md') ? pageOf(path, bytes.toString()) : bytes;
        this.emitFile({ type: 'asset', fileName: `manual/${path.replace(/\.md$/, '.html')}`, source });
      }
    },
  };
}
