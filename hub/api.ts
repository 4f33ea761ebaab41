// HTTP for the table of endpoints: limits, tokens and refusals.
import { getConnInfo } from '@hono/node-server/conninfo';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import shapes from '../schemas/compiled/hub.js';
import { own, type Json } from '../schemas/json.ts';
import { validate } from '../runtime/packs/validate.ts';
import {
  BODY_BYTES,
  ENDPOINTS,
  HubError,
  type Endpoint,
  type EndpointName,
} from '../runtime/play/hub-api.ts';
import { createHandlers, type Call, type Parts } from './handlers.ts';
import { openApi } from './openapi.ts';
import { rateGuard } from './rates.ts';
import { findCaller, type Caller } from './store/accounts.ts';

export interface ApiOptions {
  behindProxy?: boolean;
  rateFactor?: number;
}

type Env = { Variables: { caller: Caller | undefined } };

async function checkedBody({ req }: Context, { body: shape }: Endpoint): Promise<Uint8Array> {
  if (!shape) return new Uint8Array();
  const bytes = new Uint8Array(await req.arrayBuffer());
  const type = own(shapes, shape);
  if (!type) return bytes;
  validate(type, (await new Response(bytes).json().catch(() => null)) as Json, (_code, _path, message) => {
    throw new HubError(400, message.replace('The file', 'The body'));
  });
  return bytes;
}

export function createApi(parts: Parts, { behindProxy, rateFactor = 1 }: ApiOptions): Hono<Env> {
  const api = new Hono<Env>();
  const handlers = createHandlers(parts);
  const spend = rateGuard(rateFactor);
  // A proxy adds the address that it saw at the end. What comes before is the caller's own word.
  const addressOf = (context: Context): string =>
    (behindProxy && context.req.header('x-forwarded-for')?.split(',').at(-1)?.trim()) ||
    (getConnInfo(context).remote.address ?? '');

  // Any site may call, since a token is never sent unasked as a cookie is.
  api.use(cors({ maxAge: 7_200 }), async (context, next) => {
    await spend('any', addressOf(context));
    if (context.req.url.includes('%00')) throw new HubError(400, 'The address holds a null character.');
    await next();
  });
  api.get('openapi.json', (context) => context.json(openApi()));

  for (const [name, endpoint] of Object.entries<Endpoint>(ENDPOINTS)) {
    const maxSize = own(BODY_BYTES, endpoint.body ?? '') ?? BODY_BYTES.other;
    const handle = handlers[name as EndpointName] as (call: Call) => Promise<object>;
    api.on(
      endpoint.method,
      endpoint.path,
      // The caller is known before any of the body is read.
      async (context, next) => {
        const token = endpoint.token && /^Bearer (.+)/i.exec(context.req.header('authorization') ?? '')?.[1];
        const caller = token ? await findCaller(parts.db, token) : undefined;
        if (!caller && endpoint.token === 'needed')
          throw new HubError(
            401,
            token ? 'That token is wrong, or has been revoked.' : 'This needs a token.',
          );
        await spend(name, caller?.id ?? addressOf(context));
        context.set('caller', caller);
        await next();
      },
      bodyLimit({
        maxSize,
        onError: (context) => context.json({ error: `The body is larger than ${maxSize} bytes.` }, 413),
      }),
      async (context) => {
        const given = { ...context.req.query(), ...context.req.param() };
        const answer = await handle({
          given,
          body: await checkedBody(context, endpoint),
          caller: context.get('caller'),
        });
        if (!(answer instanceof Uint8Array)) return context.json(answer);
        return context.body(answer as Uint8Array<ArrayBuffer>, 200, {
          'content-type': endpoint.answer === 'zip' ? 'application/zip' : 'application/json',
        });
      },
    );
  }
  api.all('*', (context) => context.json({ error: 'There is no such endpoint. See api/openapi.json.' }, 404));
  return api;
}
