/** What a script can do wrong: its name, the body of a handler with `fx`, and what the fault must say. */
export const HARMS = [
  ['an error', 'throw new Error("Oh no");', /Oh no/],
  ['an endless loop', 'for (;;);', /steps/],
  ['endless recursion', 'const deeper = () => deeper() + 1; deeper();', /stack|recurs|deep/],
  ['hoarded memory', 'const all = []; for (;;) all.push(new ArrayBuffer(4e6));', /memory/],
  ['a slow built-in', 'new Array(4e9).indexOf(1);', /too long/],
  ['a flood of logs', 'for (;;) console.log("x".repeat(1e4));', /log|steps|too long/],
  ['a flood of operations', 'for (;;) fx.addMoney(1);', /operations/],
  ['NaN', 'fx.addMoney(0 / 0);', /NaN/],
  [
    'state that is not JSON',
    'const loop = {}; loop.loop = loop; fx.setState("a", loop);',
    /JSON|circular|deep/,
  ],
];
