import { counted } from '../../runtime/effects/numbers.ts';
import { checkPacks } from '../check.ts';
import { allProblems, paint, plain, printJson, printProblems, type JsonOption } from '../output.ts';

export async function validate(paths: string[], { json }: JsonOption): Promise<void> {
  const loaded = await checkPacks(paths);
  if (json) return printJson({ problems: allProblems(loaded) });
  printProblems(loaded);
  for (const { source, manifest, loaded: ok, problems } of loaded.packs) {
    const counts = (['error', 'warning'] as const).flatMap((severity) => {
      const { length } = problems.filter((problem) => problem.severity === severity);
      return length > 0 ? [counted(length, severity)] : [];
    });
    const name = plain(manifest ? `${manifest.id} ${manifest.version}`.trim() : source);
    console.log(
      `${ok ? paint('green', '✓') : paint('red', '✗')} ${name}: ${counts.join(', ') || 'no problems'}`,
    );
  }
}
