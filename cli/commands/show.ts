import { allLoaded } from '../check.ts';
import { withPacks } from '../load.ts';
import {
  UsageError,
  allProblems,
  paint,
  plain,
  printJson,
  printProblems,
  type JsonOption,
} from '../output.ts';

export function show(kind: string, reference: string, paths: string[], { json }: JsonOption): Promise<void> {
  return withPacks(paths, async (loaded, client) => {
    if (!allLoaded(loaded))
      return json ? printJson({ problems: allProblems(loaded) }) : printProblems(loaded);
    const history = await client.ask(loaded, async (service) => service.history(kind, reference));
    if (typeof history === 'string') throw new UsageError(history);
    if (json) return printJson({ ...history, problems: allProblems(loaded) });

    printProblems(loaded);
    printJson(history.entry);
    console.log(paint('dim', plain(`Defined by ${history.definedIn.pack} in ${history.definedIn.file}`)));
    for (const { pack, file, fields } of history.changedBy)
      console.log(plain(`Changed by ${pack} in ${file}: ${fields.join(', ')}`));
  });
}
