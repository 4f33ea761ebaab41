import { writeValidators } from './validators.ts';

await writeValidators();
