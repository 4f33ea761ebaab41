import { jobRunner } from '../hub/judge/tasks.ts';
import { spawnInNode } from './spawn.ts';

const ENGINE = 'engine-worker.js';

export default jobRunner(spawnInNode(new URL(ENGINE, import.meta.url)));
