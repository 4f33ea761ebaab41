import { availableParallelism } from 'node:os';
import type { Request, Version } from '../runtime/balance/job.ts';
import { Lab, type Notebook, type Progress } from '../runtime/balance/lab.ts';
import { spawnInNode } from './spawn.ts';

const WORKER = 'lab-worker.js';
const BAR_WIDTH = 24;
const STAGES = { appraising: 'Learning what items are worth', playing: 'Playing' };
/** In MB, and ample. Under its own, far higher limit, V8 lets the garbage of a long job pile up. */
function heapFor(versions: readonly Version[]): number {
  const files = versions.flatMap(({ sources }) => sources.flatMap(({ files }) => [...files.values()]));
  const megabytes = files.reduce((sum, bytes) => sum + bytes.length, 0) / 2 ** 20;
  return Math.ceil(768 + versions.length * 64 + files.length / 10 + megabytes * 40);
}

/** Opens a lab that lasts as long as `work`, which is given a way to show its progress. */
export async function withLab<Value>(
  request: Request,
  versions: readonly Version[],
  { workers, notebook }: { workers?: number; notebook?: Notebook },
  work: (lab: Lab, show: (progress: Progress) => void) => Promise<Value>,
): Promise<Value> {
  const count = Math.min(workers ?? availableParallelism(), request.runs);
  const spawn = spawnInNode(new URL(WORKER, import.meta.url), { maxOldGenerationSizeMb: heapFor(versions) });
  const lab = new Lab(spawn, count, request, versions, notebook);
  try {
    return await work(lab, showProgress);
  } finally {
    lab.close();
    rewriteLine('');
  }
}

function showProgress({ stage, done, of }: Progress): void {
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / of)).padEnd(BAR_WIDTH, '░');
  rewriteLine(done < of ? `${bar} ${STAGES[stage]}: ${done} of ${of}` : '');
}

function rewriteLine(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`);
}
