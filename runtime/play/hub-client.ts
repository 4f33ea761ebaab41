import shapes from '../../schemas/compiled/hub.js';
import type { HubRefusal, PackRef } from '../../schemas/generated/pack.ts';
import { own, type Json } from '../../schemas/json.ts';
import { mebibytes } from '../packs/limits.ts';
import type { Problem } from '../packs/problems.ts';
import type { PackSource } from '../packs/source.ts';
import { openArchive } from './archive.ts';
import {
  BODY_BYTES,
  ENDPOINTS,
  HubError,
  type AnswerOf,
  type Endpoint,
  type EndpointName,
} from './hub-api.ts';

const PATIENCE_MS = { get: 30_000, post: 180_000, delete: 30_000 };

/** An address as people type it, as the folder that the hub's pages are in. Undefined if it is none. */
export function hubAddress(typed: string): string | undefined {
  const text = typed.trim();
  const isLocal = /^(localhost|127\.0\.0\.1)\b/.test(text);
  const full = /^https?:\/\//i.test(text) ? text : `${isLocal ? 'http' : 'https'}://${text}`;
  if (!URL.canParse(full)) return undefined;
  const { origin, pathname } = new URL(full);
  return origin + pathname.replace(/\/*$/, '/');
}

export class HubClient {
  constructor(
    readonly address: string,
    readonly token?: string,
  ) {}

  /** `given` has the parameters of the path and of the query. Throws a `HubError`. */
  async call<Name extends EndpointName>(
    name: Name,
    given: Record<string, string | undefined> = {},
    body?: object,
  ): Promise<AnswerOf<Name>> {
    const endpoint: Endpoint = ENDPOINTS[name];
    if (body instanceof Uint8Array && body.length > BODY_BYTES.zip)
      throw new HubError(413, `A hub takes zips of up to ${mebibytes(BODY_BYTES.zip)}.`);
    const { status, bytes } = await this.#fetch(endpoint, given, body);
    const shape = status < 300 ? own(shapes, endpoint.answer) : shapes.refusal;
    if (!shape) return bytes as AnswerOf<Name>;

    const value = (await new Response(bytes).json().catch(() => null)) as Json;
    if (!shape.validate(value))
      throw new HubError(0, `${this.address} does not answer as a hub does (${status}).`);
    if (status < 300) return value as unknown as AnswerOf<Name>;
    const { error, problems } = value as unknown as HubRefusal;
    throw new HubError(status, error, problems as unknown as Problem[] | undefined);
  }

  /** Throws a `HubError` unless what comes has the hash that was asked for. */
  async download(ref: PackRef): Promise<PackSource> {
    const source = await openArchive(ref, await this.call('archive', { hash: ref.hash }));
    if (source.refusal)
      throw new HubError(502, `What the hub sent for ${source.name} does not match its hash.`);
    return source;
  }

  async #fetch(
    { method, path, query = {}, token }: Endpoint,
    given: Record<string, string | undefined>,
    body: object | undefined,
  ): Promise<{ status: number; bytes: Uint8Array<ArrayBuffer> }> {
    const url = new URL(
      `api/${path.replace(/:(\w+)/g, (_, key: string) => encodeURIComponent(given[key] ?? ''))}`,
      this.address,
    );
    for (const key of Object.keys(query)) if (given[key]) url.searchParams.set(key, given[key]);
    const isZip = body instanceof Uint8Array;
    const headers = {
      ...(body && { 'content-type': isZip ? 'application/zip' : 'application/json' }),
      ...(token && this.token && { authorization: `Bearer ${encodeURIComponent(this.token)}` }),
    };
    try {
      const response = await fetch(url, {
        method: method.toUpperCase(),
        headers,
        body: isZip ? (body as Uint8Array<ArrayBuffer>) : JSON.stringify(body),
        credentials: 'omit',
        signal: AbortSignal.timeout(PATIENCE_MS[method]),
      });
      return { status: response.status, bytes: new Uint8Array(await response.arrayBuffer()) };
    } catch {
      throw new HubError(0, `The hub at ${this.address} cannot be reached.`);
    }
  }
}
