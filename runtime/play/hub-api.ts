// What a hub offers. Its server, its OpenAPI description and its client are all made from this table.
import type { HubShapes } from '../../schemas/generated/pack.ts';
import type { Problem } from '../packs/problems.ts';

export interface Endpoint {
  method: 'get' | 'post' | 'delete';
  /** Below `api/`. A step such as `:id` is a parameter. */
  path: string;
  summary: string;
  query?: Record<string, string>;
  /** `zip` and `run` are passed on as bytes. */
  body?: keyof HubShapes | 'zip' | 'run';
  answer: keyof HubShapes | 'zip' | 'bundle';
  /** With `optional`, a token adds to the answer. */
  token?: 'needed' | 'optional';
}

const AFTER = 'The `next` of the page before.';

export const ENDPOINTS = {
  health: {
    method: 'get',
    path: 'health',
    summary: 'Answers if the hub and its database do.',
    answer: 'health',
  },

  signUp: {
    method: 'post',
    path: 'accounts',
    summary: 'Makes an account.',
    body: 'signUp',
    answer: 'account',
  },
  account: {
    method: 'get',
    path: 'account',
    summary: 'Says whose token this is.',
    token: 'needed',
    answer: 'account',
  },
  renewToken: {
    method: 'post',
    path: 'account/token',
    summary: 'Revokes this token, and gives a new one.',
    token: 'needed',
    answer: 'account',
  },
  placements: {
    method: 'get',
    path: 'account/placements',
    summary: "The account's places on the boards that are final.",
    token: 'needed',
    answer: 'placements',
  },

  packs: {
    method: 'get',
    path: 'packs',
    summary: 'Lists packs, the latest first.',
    query: {
      q: 'Words, or their starts, that a pack must have.',
      game: "A game's id.",
      ids: 'Only these packs, apart by commas.',
      after: AFTER,
    },
    answer: 'packList',
  },
  publish: {
    method: 'post',
    path: 'packs',
    summary: 'Validates a pack, runs its tests and publishes it.',
    token: 'needed',
    body: 'zip',
    answer: 'published',
  },
  pack: { method: 'get', path: 'packs/:id', summary: "A pack's page.", answer: 'packPage' },
  plan: {
    method: 'get',
    path: 'packs/:id/plan',
    summary: 'What to download to play its latest version.',
    answer: 'plan',
  },
  withdraw: {
    method: 'delete',
    path: 'packs/:id/versions/:version',
    summary: 'Withdraws a version. It can still be had by its hash.',
    token: 'needed',
    answer: 'packPage',
  },
  archive: {
    method: 'get',
    path: 'archives/:hash',
    summary: 'The zip of the version with this content hash.',
    answer: 'zip',
  },

  boards: { method: 'get', path: 'boards', summary: 'The leaderboards that are open.', answer: 'boardList' },
  board: {
    method: 'get',
    path: 'boards/:board',
    summary: 'A page of a leaderboard.',
    query: { after: AFTER },
    token: 'optional',
    answer: 'boardPage',
  },
  submit: {
    method: 'post',
    path: 'boards/:board/scores',
    summary: "Plays a replay, and keeps its score if that is the account's best.",
    token: 'needed',
    body: 'run',
    answer: 'standing',
  },
  replay: {
    method: 'get',
    path: 'replays/:id',
    summary: 'The replay of an entry, with its packs.',
    answer: 'bundle',
  },
} as const satisfies Record<string, Endpoint>;

export type EndpointName = keyof typeof ENDPOINTS;

export type AnswerOf<Name extends EndpointName> =
  (typeof ENDPOINTS)[Name]['answer'] extends infer Shape extends keyof HubShapes
    ? HubShapes[Shape]
    : Uint8Array<ArrayBuffer>;

const MIB = 2 ** 20;
export const BODY_BYTES = { zip: 16 * MIB, run: 4 * MIB, other: 4_096 };

/** The hub has said no, or with status 0 could not be reached. */
export class HubError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly problems: readonly Problem[] = [],
  ) {
    super(message);
  }

  /** True if the same request may work later. */
  get isPassing(): boolean {
    return [0, 401, 408, 425, 429].includes(this.status) || this.status >= 500;
  }
}
