import { die, load, pack, rule, scripted } from '../support/packs.ts';
import { heading, percentile, row } from './measure.ts';

/** 50 entries, of which five have scripts, and a patch. Each pack builds on the one before. */
function mod(number) {
  const files = {
    'patches/a.json': {
      kind: 'dice',
      target: 'lucky-dice:fire-die',
      merge: { params: { [`p${number}`]: 1 } },
    },
  };
  for (let at = 0; at < 50; at++) {
    const rules = [rule('score', 'addMult', { value: `count(roll.faces, 6) * ${at} + ${number}` })];
    if (at % 10 === 0)
      Object.assign(
        files,
        scripted(`d${at}`, `export default { score(_, fx) { fx.addMult(${at + number}); } };`),
      );
    else files[`dice/d${at}.json`] = die(`d${at}`, { rules });
  }
  return pack(files, { id: `mod-${number}`, dependencies: number > 0 ? { [`mod-${number - 1}`]: '*' } : {} });
}

/** 2,000 dice that need one library of 100 functions. They name one script, or each has its own. */
function sharing(isOneScript) {
  const helpers = Array.from(
    { length: 100 },
    (_, at) => `export const f${at} = (faces) => faces.filter((face) => face > ${at}).length;`,
  );
  const files = { 'scripts/lib.js': helpers.join('\n') };
  for (let at = 0; at < 2_000; at++) {
    const script = `scripts/s${isOneScript ? 0 : at}.js`;
    files[`dice/d${at}.json`] = die(`d${at}`, { script });
    files[script] =
      `import { f3 } from './lib.js'; export default { score({ roll }, fx) { fx.addMult(${at} * f3(roll.faces)); } };`;
  }
  return [pack(files)];
}

const mods = (length) => Array.from({ length }, (_, number) => mod(number));

async function time(sources) {
  const start = performance.now();
  const { packs } = await load(...sources);
  if (!packs.every(({ loaded }) => loaded)) throw new Error('A pack did not load.');
  return performance.now() - start;
}

export async function benchLoading() {
  const [few, many, named, imported] = [[], [], [], []];
  for (let round = 0; round < 7; round++) {
    few.push(await time(mods(10)));
    many.push(await time(mods(100)));
    named.push(await time(sharing(true)));
    imported.push(await time(sharing(false)));
  }
  heading('Loading packs of 50 entries');
  row('10 packs', percentile(few, 0.5), 'ms');
  row('100 packs', percentile(many, 0.5), 'ms');
  row('Ratio (at most 12)', percentile(many, 0.5) / percentile(few, 0.5), 'times');
  row('2,000 dice that name one script', percentile(named, 0.5), 'ms');
  row('2,000 scripts that import one library', percentile(imported, 0.5), 'ms');
}
