import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { authoringSchemas } from '../../runtime/effects/authoring/schemas.ts';
import { scriptTypings } from '../../runtime/effects/authoring/typings.ts';
import type { Game } from '../../runtime/games/game.ts';
import { GAMES, findGame } from '../../runtime/games/index.ts';
import { quote, suggestion } from '../../runtime/packs/problems.ts';
import { isLitter } from '../../runtime/packs/source.ts';
import { starterPack } from '../../runtime/play/starter.ts';
import { UsageError, printJson, type JsonOption } from '../output.ts';

const WORKFLOW = `name: Test the pack
on: [push, pull_request]
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - run: npm install --no-save --prefix . "\${PIPWRIGHT:?Set this repository variable to the git or tarball URL of Pipwright}"
        env:
          PIPWRIGHT: \${{ vars.PIPWRIGHT }}
      - run: npx --no pipwright validate .
      - run: npx --no pipwright test .
`;

const text = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** What the pack needs as a repository of its own. The loader passes over all of these. */
const REPOSITORY = {
  '.github/workflows/test.yml': WORKFLOW,
  '.gitignore': 'node_modules\n*.zip\n',
};

export function create(folder: string, options: JsonOption & { game?: string }): void {
  const game = options.game === undefined ? GAMES[0] : findGame(options.game);
  if (!game) {
    const wanted = options.game ?? '';
    throw new UsageError(
      `There is no game ${quote(wanted)}.${suggestion(
        wanted,
        GAMES.map(({ id }) => id),
      )}`,
    );
  }

  const name = basename(resolve(folder))
    .replace(/[-_]+/g, ' ')
    .replace(/(^| )\p{Ll}/gu, (start) => start.toUpperCase());
  const files = { ...starterPack(game.id, name.trim() || 'My Pack'), ...editorSettings(game), ...REPOSITORY };
  const occupied =
    existsSync(folder) && (!statSync(folder).isDirectory() || !readdirSync(folder).every(isLitter));
  if (occupied) throw new UsageError(`${folder} is not an empty folder. Nothing was written.`);

  const written = Object.entries(files).filter(([path]) => !existsSync(join(folder, path)));
  for (const [path, text] of written) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  if (options.json) return printJson({ folder, files: written.map(([path]) => path) });
  console.log(`Made a ${game.name} pack in ${folder}. Next:
  pipwright dev ${folder}     edit it beside a live preview
  pipwright test ${folder}    run its tests
  pipwright pack ${folder}    zip it for players
To see how bots fare with it: pipwright simulate ${game.id} ${folder}`);
}

/** Schemas and typings for VS Code. The loader passes over all of these. */
function editorSettings({ dialect: { vocabulary }, kinds, tests }: Game): Record<string, string> {
  const schemas = authoringSchemas(vocabulary, kinds, tests).map((schema) => ({
    ...schema,
    path: `.pipwright/${schema.name}.schema.json`,
  }));
  return {
    ...Object.fromEntries(schemas.map(({ path, schema }) => [path, text(schema)])),
    '.pipwright/scripts.d.ts': scriptTypings(vocabulary),
    '.vscode/settings.json': text({
      'files.associations': { '*.json': 'jsonc' },
      'json.schemas': schemas.map(({ fileMatch, path }) => ({
        fileMatch: fileMatch.map((glob) => `/${glob}`),
        url: `./${path}`,
      })),
    }),
    'jsconfig.json': text({
      compilerOptions: {
        checkJs: true,
        target: 'ES2023',
        lib: ['ES2023'],
        module: 'ESNext',
        moduleResolution: 'Bundler',
        types: [],
      },
      include: ['scripts', '.pipwright/scripts.d.ts'],
    }),
  };
}
