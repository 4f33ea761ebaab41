import { icons } from '@iconify-json/game-icons';
import type { Plugin } from 'vite';

/** One file for each icon, so that a page fetches only those that it shows. */
export function iconFiles(): Plugin {
  return {
    name: 'icon-files',
    generateBundle() {
      for (const [name, { body, width = icons.width, height = icons.height }] of Object.entries(
        icons.icons,
      )) {
        const source = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
        this.emitFile({ type: 'asset', fileName: `icons/${name}.svg`, source });
      }
    },
  };
}
