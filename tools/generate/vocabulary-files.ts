import { readFileSync } from 'node:fs';
import type { Vocabulary } from '../../schemas/generated/pack.ts';
import { readSchemas } from './schema-files.ts';
import { newAjv } from './validators.ts';

export async function readVocabulary(folder: string): Promise<Vocabulary> {
  const isVocabulary = newAjv().compile<Vocabulary>((await readSchemas('schemas')).vocabulary ?? false);
  const vocabulary: unknown = JSON.parse(readFileSync(`${folder}/vocabulary.json`, 'utf8'));
  if (isVocabulary(vocabulary)) return vocabulary;
  throw new Error(`${folder}/vocabulary.json: ${JSON.stringify(isVocabulary.errors)}`);
}
