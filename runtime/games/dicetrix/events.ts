import vocabulary from '../../../schemas/dicetrix/vocabulary.json';
import { eventsOf } from '../../effects/events.ts';

export const ON = eventsOf(vocabulary);
