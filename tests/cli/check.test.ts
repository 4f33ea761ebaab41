// `validate` takes short cuts that a load for play does not, and must still find the same problems.
import { expect, test } from 'vitest';
import { pipwright, scratch } from '../support/command.ts';
import { packTexts, scripted } from '../support/packs.ts';

const patch = (kind, target, change) => ({ 'patches/p.json': { kind, target, ...change } });

test.each([
  [
    'imports, and a script that nothing uses',
    {
      ...scripted(
        'a',
        "import { two } from './Lib.js';\nexport default { score(_, fx) { fx.addMult(two); } };",
      ),
      'scripts/lib.ts': 'export const two: number = 2;',
      'scripts/spare.js': 'export const three = 3;',
    },
    {},
    ['unused-file'],
  ],
  [
    'a script that hangs while it loads, before two with other faults',
    {
      ...scripted('a', 'new Array(4e9).indexOf(1);\nexport default {};'),
      ...scripted('b', 'export default { scor() {} };'),
      ...scripted('c', "\nimport './nowhere.js';\nexport default {};"),
    },
    {},
    ['script-error', 'unknown-event', 'script-error'],
  ],
  [
    'the removal of what only a rule refers to',
    patch('combinations', 'straight', { remove: true }),
    {},
    ['bad-patch'],
  ],
  [
    "a patch that breaks a shipped entry's rule",
    patch('dice', 'fire-die', { merge: { description: 'Hot.', params: { mult: 'high' } } }),
    {},
    ['wrong-type'],
  ],
  ["a dependency on another game's pack", {}, { dependencies: { set: '*' } }, ['wrong-version']],
])('validate finds what a full load does in %s', (_, files, manifest, codes) => {
  const folder = scratch(packTexts(files, manifest));
  const { problems } = pipwright(['validate', folder, '--json']).json();
  expect(problems.map(({ code }) => code)).toEqual(codes);
  expect(problems).toEqual(pipwright(['test', folder, '--json']).json().problems);
});
