import vocabulary from '../../../schemas/lucky-dice/vocabulary.json';
import { defineDialect } from '../../effects/dialect.ts';
import { KINDS } from './content.ts';
import { facts } from './facts.ts';
import { operations } from './operations.ts';

export const dialect = defineDialect(vocabulary, KINDS, facts, operations);
