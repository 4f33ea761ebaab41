import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { HubError } from '../runtime/play/hub-api.ts';

/** So many in so many seconds. Accounts are counted for `publish` and `submit`, and addresses for the rest. */
export const RATES = {
  any: { points: 600, duration: 60 },
  signUp: { points: 10, duration: 3_600 },
  publish: { points: 30, duration: 3_600 },
  submit: { points: 300, duration: 3_600 },
};

export class TooOften extends HubError {
  constructor(readonly seconds: number) {
    super(429, `That is too often. Try again in ${seconds} seconds.`);
  }
}

/** Returns a function that counts one use of a rate, if there is one of that name, and throws past its limit. */
export function rateGuard(factor: number): (name: string, who: string) => Promise<void> {
  const limiters = new Map(
    Object.entries(RATES).map(([name, { points, duration }]) => [
      name,
      new RateLimiterMemory({ points: Math.ceil(points * factor), duration }),
    ]),
  );
  return async (name, who) => {
    await limiters
      .get(name)
      ?.consume(who)
      .catch(({ msBeforeNext }: RateLimiterRes) => {
        throw new TooOften(Math.ceil(msBeforeNext / 1_000));
      });
  };
}
