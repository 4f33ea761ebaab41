import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports run down this list and never up. */
const LAYERS = [
  'api',
  'editor',
  'cli',
  'hub',
  'runtime/app',
  'runtime/stage',
  'runtime/balance',
  'runtime/play',
  'runtime/games',
  'runtime/effects',
  'runtime/sandbox',
  'runtime/packs',
  'content',
  'schemas',
];
const from = (layer) => LAYERS.indexOf(layer);

function layerRules(layer, index) {
  const forbid = (applies, regex, message) => (applies ? [{ regex, message }] : []);
  const above = [...LAYERS.slice(0, index), 'tests', 'tools'].map((name) => name.split('/').at(-1));
  const headless = index >= from('runtime/balance');
  const knowsNoGame =
    ['editor', 'cli', 'hub', 'runtime/app', 'runtime/balance'].includes(layer) ||
    (index > from('runtime/games') && layer.startsWith('runtime'));
  const patterns = [
    ...forbid(
      true,
      `^(\\.\\./)+(runtime/)?(${above.join('|')})/`,
      `${layer} may import only the layers below it.`,
    ),
    ...forbid(!['cli', 'hub'].includes(layer), '^node:', 'Only cli/ and hub/ may use Node.'),
    ...forbid(layer !== 'editor', '^monaco-editor', 'Only the editor may load Monaco.'),
    ...forbid(headless, '^(vue|pinia|konva)', 'The engine runs without a page.'),
    ...forbid(knowsNoGame, '^\\..*/(lucky-dice|dicetrix|set)[/.]', `${layer} knows no game.`),
  ];
  const dynamic = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression > Literal[value=/${regex.replaceAll('/', '\\u002F')}/]`,
    message,
  }));
  const rules = {
    'no-restricted-imports': ['error', { patterns }],
    'no-restricted-syntax': ['error', ...dynamic],
  };
  if (index >= from('runtime/games') && layer !== 'content') {
    rules['no-restricted-globals'] = ['error', 'window', 'document', 'process', 'performance', 'setTimeout'];
  }
  if (['runtime/games', 'runtime/effects'].includes(layer)) {
    const message = 'A game depends on its packs, seed and moves alone.';
    rules['no-restricted-properties'] = [
      'error',
      { object: 'Math', property: 'random', message },
      { object: 'Date', property: 'now', message },
    ];
  }
  return { files: [`${layer}/**/*.{ts,vue}`], rules };
}

export default defineConfig(
  { ignores: ['dist', 'schemas/compiled'] },
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/essential'],
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { parser: typescript.parser },
    },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      'no-alert': 'error',
      'vue/no-v-html': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{api,cli,editor,hub,runtime,schemas,tools}/**/*.{ts,vue}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ExpressionStatement > CallExpression[callee.object.name="fc"]',
          message: 'Await it, or the test ends before the property is checked.',
        },
      ],
    },
  },
  LAYERS.map(layerRules),
);
