import { availableParallelism } from 'node:os';
import type { Request, Version } from '../runtime/balance/job.ts';
import { Lab, type Progress } from '../runtime/balance/lab.ts';
import { spawnInNode } from './spawn.ts';

const WORKER = 'lab-worker.js';
const BAR_WIDTH = 24;
const STAGES = { appraising: 'Learning what items are worth', playing: 'Playing' };

/** Opens a lab that lasts as long as `work`, which is given a way to show its progress. */
export async function withLab<Value>(
  request: Request,
  versions: readonly Version[],
  workers: number | undefined,
  work: (lab: Lab, show: (progress: Progress) => void) => Promise<Value>,
): Promise<Value> {
  const count = Math.min(workers ?? availableParallelism(), request.runs);
  const lab = new Lab(spawnInNode(new URL(WORKER, import.meta.url)), count, request, versions);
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
