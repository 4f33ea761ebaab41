import { version } from '../package.json';
import shapes from '../schemas/compiled/hub.js';
import saves from '../schemas/compiled/saves.js';
import { ENDPOINTS, type Endpoint } from '../runtime/play/hub-api.ts';

function contentOf(shape: string): object {
  return shape === 'zip'
    ? { 'application/zip': {} }
    : { 'application/json': { schema: { $ref: `#/components/schemas/${shape}` } } };
}

function operationOf(
  operationId: string,
  { path, summary, query = {}, body, answer, token }: Endpoint,
): object {
  const schema = { type: 'string' };
  return {
    operationId,
    summary,
    parameters: [
      ...(path.match(/(?<=:)\w+/g) ?? []).map((name) => ({ name, in: 'path', required: true, schema })),
      ...Object.entries(query).map(([name, description]) => ({ name, in: 'query', description, schema })),
    ],
    security: token && [{ token: [] }, ...(token === 'optional' ? [{}] : [])],
    requestBody: body && { required: true, content: contentOf(body) },
    responses: {
      200: { description: 'Done.', content: contentOf(answer) },
      default: { description: 'Why not.', content: contentOf('refusal') },
    },
  };
}

export function openApi(): object {
  const paths: Record<string, object> = {};
  for (const [name, endpoint] of Object.entries<Endpoint>(ENDPOINTS)) {
    const path = `/${endpoint.path.replace(/:(\w+)/g, '{$1}')}`;
    paths[path] = { ...paths[path], [endpoint.method]: operationOf(name, endpoint) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Pipwright hub', version },
    servers: [{ url: '.' }],
    paths,
    components: {
      schemas: Object.fromEntries(
        Object.entries({ ...shapes, ...saves }).map(([name, { schema }]) => [name, schema]),
      ),
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    },
  };
}
