import vocabulary from '../../../schemas/lucky-dice/vocabulary.json';
import { eventsOf } from '../../effects/events.ts';

export const ON = eventsOf(vocabulary);
