// `npm run bench` runs every part, and `npm run bench -- turns effects` only those named.
import { cpus } from 'node:os';
import { benchCommands, benchFirstLoad } from './commands.ts';
import { benchDicetrix } from './dicetrix.ts';
import { benchEffects } from './effects.ts';
import { benchHub } from './hub.ts';
import { benchLab } from './lab.ts';
import { benchLoading } from './loading.ts';
import { benchMemory } from './memory.ts';
import { benchPreview } from './preview.ts';
import { benchSet } from './set.ts';
import { benchTurns } from './turns.ts';

const PARTS = {
  turns: benchTurns,
  effects: benchEffects,
  lab: benchLab,
  preview: benchPreview,
  dicetrix: benchDicetrix,
  set: benchSet,
  loading: benchLoading,
  hub: benchHub,
  memory: benchMemory,
  commands: benchCommands,
  'first-load': benchFirstLoad,
};
const wanted = process.argv.slice(2);

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
for (const [name, run] of Object.entries(PARTS))
  if (wanted.length === 0 || wanted.includes(name)) await run();
