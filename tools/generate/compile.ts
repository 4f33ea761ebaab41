import { writeGuest } from './guest.ts';
import { writeValidators } from './validators.ts';

await writeValidators();
writeGuest();
