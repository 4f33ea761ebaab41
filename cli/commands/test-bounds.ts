import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { checkBound, requestFor } from '../../runtime/balance/bounds.ts';
import type { Findings } from '../../runtime/balance/findings.ts';
import { BadRequest } from '../../runtime/balance/job.ts';
import type { Notebook } from '../../runtime/balance/lab.ts';
import { PackFailure } from '../../runtime/balance/lab-worker.ts';
import type { Place } from '../../runtime/packs/problems.ts';
import { MANIFEST, decodeText, type PackSource } from '../../runtime/packs/source.ts';
import { placeFinder } from '../../runtime/packs/text-file.ts';
import type { Loaded } from '../../runtime/play/client.ts';
import type { TestResult } from '../../runtime/play/scenario.ts';
import { withLab } from '../lab.ts';

function placeOfBound(source: PackSource | undefined, index: number): Place {
  const text = decodeText(source?.files.get(MANIFEST) ?? new Uint8Array()) ?? '';
  const tree = parseTree(text);
  const { offset = 0, length = 0 } = (tree && findNodeAtLocation(tree, ['balance', index])) ?? {};
  return placeFinder(MANIFEST, text)(offset, offset + length);
}

/** Checks the balance bounds of each pack that loaded, beside the other packs of its game. */
export async function* testBounds({ packs, sources }: Loaded): AsyncGenerator<TestResult> {
  // Bounds that ask for the same runs share them.
  const jobs = new Map<string, Promise<Findings>>();
  const notebook: Notebook = new Map();
  for (const [at, { manifest, loaded }] of packs.entries()) {
    if (!loaded || !manifest) continue;
    const beside = sources.filter(
      (_, other) => packs[other]?.loaded && packs[other].manifest?.game === manifest.game,
    );
    for (const [index, bound] of (manifest.balance ?? []).entries()) {
      const request = requestFor(manifest.game, bound);
      const id = JSON.stringify(request);
      const job =
        jobs.get(id) ??
        withLab(request, [{ label: manifest.id, sources: beside }], { notebook }, (lab, show) =>
          lab.run(show),
        );
      jobs.set(id, job);
      const verdict = await job
        .then((findings) => checkBound(bound, findings))
        .catch((error: unknown) => {
          if (error instanceof BadRequest || error instanceof PackFailure)
            return { ok: false, message: error.message };
          throw error;
        });
      yield {
        ...placeOfBound(sources[at], index),
        pack: manifest.id,
        name: bound.name,
        logs: [],
        moves: 0,
        ...verdict,
      };
    }
  }
}
