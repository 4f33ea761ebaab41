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

async function time(count) {
  const sources = Array.from({ length: count }, (_, number) => mod(number));
  const start = performance.now();
  const { packs } = await load(...sources);
  if (!packs.every(({ loaded }) => loaded)) throw new Error('A pack did not load.');
  return performance.now() - start;
}

export async function benchLoading() {
  const [few, many] = [[], []];
  for (let round = 0; round < 7; round++) {
    few.push(await time(10));
    many.push(await time(100));
  }
  heading('Loading packs of 50 entries');
  row('10 packs', percentile(few, 0.5), 'ms');
  row('100 packs', percentile(many, 0.5), 'ms');
  row('Ratio (at most 12)', percentile(many, 0.5) / percentile(few, 0.5), 'times');
}
