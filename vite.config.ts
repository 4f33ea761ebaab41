import vue from '@vitejs/plugin-vue';
import { defineConfig, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { declarations } from './tools/build/declarations.ts';
import { iconFiles } from './tools/build/icons.ts';
import { manual } from './tools/build/manual.ts';

const checks = { bundlerTimings: false };

const pages: UserConfig = {
  base: './',
  plugins: [vue(), iconFiles(), manual()],
  worker: { format: 'es', rolldownOptions: { checks } },
  build: {
    outDir: 'dist/web',
    // Monaco's TypeScript worker is 7 MB, and is fetched only with the editor's first script.
    chunkSizeWarningLimit: 8_000,
    reportCompressedSize: false,
    rolldownOptions: { input: ['index.html', 'editor/index.html'], checks },
  },
};

/** The player alone, as `pipwright site` copies it. */
const site: UserConfig = {
  ...pages,
  plugins: [vue()],
  build: {
    ...pages.build,
    outDir: 'dist/site',
    rolldownOptions: {
      checks,
      input: { index: 'index.html', offline: 'runtime/app/offline.ts' },
      output: {
        entryFileNames: ({ name }) => (name === 'offline' ? 'offline.js' : 'assets/[name]-[hash].js'),
      },
    },
  },
};

// The command is bundled with its libraries, so that it starts fast. Those with files of their own stay outside.
const command: UserConfig = {
  plugins: [declarations()],
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node26',
    rolldownOptions: {
      input: [
        'cli/pipwright.ts',
        'cli/engine-worker.ts',
        'cli/hub-worker.ts',
        'cli/lab-worker.ts',
        'cli/script-worker.ts',
        'api/index.ts',
        'api/player.ts',
      ],
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

const bench: UserConfig = {
  resolve: command.resolve,
  ssr: { noExternal: ['jsonc-parser'] },
  build: { ssr: 'tests/bench/index.ts', outDir: 'dist/bench', target: 'node26' },
};

export default defineConfig(({ mode }) => ({ node: command, bench, site })[mode] ?? pages);
