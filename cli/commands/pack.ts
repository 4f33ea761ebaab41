import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { counted } from '../../runtime/effects/numbers.ts';
import { isShipped } from '../../runtime/packs/source.ts';
import { zipOfPack } from '../../runtime/play/archive.ts';
import { checkPacks } from '../check.ts';
import { UsageError, allProblems, plain, printJson, printProblems, type JsonOption } from '../output.ts';

interface Options extends JsonOption {
  output?: string;
  with?: string[];
}

export async function pack(
  folder: string,
  { output, json, with: dependencies = [] }: Options,
): Promise<void> {
  if (output !== undefined && !/\.zip$/i.test(output))
    throw new UsageError(`The output must end in .zip, and ${output} does not.`);
  const loaded = await checkPacks([folder, ...dependencies]);
  const problems = allProblems(loaded);
  if (!json) printProblems(loaded);
  const [source] = loaded.sources;
  const [report] = loaded.packs;
  if (!source || !report?.loaded || !report.manifest) {
    const hint = problems.some(({ code }) => code === 'missing-dependency')
      ? ' Name its dependencies with --with.'
      : '';
    return json ? printJson({ problems }) : console.log(`The pack has errors, so no zip was written.${hint}`);
  }

  const file = output ?? `${report.manifest.id}-${report.manifest.version.trim()}.zip`;
  const files = new Map([...source.files].filter(([path]) => isShipped(path)));
  const zip = zipOfPack(files);
  mkdirSync(dirname(file), { recursive: true });
  await writeFileAtomic(file, Buffer.from(zip));
  if (json) printJson({ file, files: files.size, bytes: zip.length, problems });
  else console.log(plain(`Wrote ${file}: ${counted(files.size, 'file')}, ${counted(zip.length, 'byte')}`));
}
