import { readFileSync } from 'node:fs';
import { mergeFindings, type Findings } from '../../runtime/balance/findings.ts';
import { BadRequest } from '../../runtime/balance/job.ts';
import { UsageError } from '../output.ts';
import { checkOutputs, deliver, sealOf, type JsonReport, type OutputOptions } from './simulate-output.ts';

function readShard(file: string): Findings {
  const text = readFileSync(file, 'utf8');
  try {
    const { findings, seal } = JSON.parse(text) as JsonReport;
    if (findings.outline && seal === sealOf(findings)) return findings;
  } catch {
    // Whatever it is, it is not a shard.
  }
  throw new UsageError(
    `${file} is not JSON that this version of simulate wrote, or it has been changed since.`,
  );
}

export function merge(files: string[], options: OutputOptions): void {
  checkOutputs(options);
  try {
    deliver(mergeFindings(files.map(readShard)), options);
  } catch (error) {
    throw error instanceof BadRequest ? new UsageError(error.message) : error;
  }
}
