import { parse } from 'acorn';

/**
 * The handlers of a script that is known to be sound, read without running it. Undefined unless it imports
 * nothing, and exports an object of plain methods.
 */
export function handlersOf(source: string): string[] | undefined {
  const { body } = parse(source, { ecmaVersion: 'latest', sourceType: 'module' });
  const exported = body.find((node) => node.type === 'ExportDefaultDeclaration')?.declaration;
  if (exported?.type !== 'ObjectExpression' || body.some(({ type }) => type === 'ImportDeclaration'))
    return undefined;
  const names = exported.properties.flatMap((part) =>
    part.type === 'Property' && part.method && !part.computed && part.key.type === 'Identifier'
      ? part.key.name
      : [],
  );
  return names.length === exported.properties.length ? names : undefined;
}
