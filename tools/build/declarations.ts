import { readFileSync, readdirSync } from 'node:fs';
import typescript from 'typescript';
import type { Plugin } from 'vite';

/** The types of the public API, beside its built files. */
export function declarations(): Plugin {
  return {
    name: 'declarations',
    generateBundle() {
      for (const file of readdirSync('api')) {
        const { outputText } = typescript.transpileDeclaration(readFileSync(`api/${file}`, 'utf8'), {
          fileName: file,
        });
        this.emitFile({
          type: 'asset',
          fileName: file.replace(/ts$/, 'd.ts'),
          source: outputText.replaceAll(".ts'", ".js'"),
        });
      }
    },
  };
}
