import vocabulary from '../../../schemas/set/vocabulary.json';
import { eventsOf } from '../../effects/events.ts';

export const ON = eventsOf(vocabulary);
