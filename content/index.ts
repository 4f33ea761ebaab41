// The shipped packs and the starters, as text, so that Node and the browser load the same files.
type Texts = Record<string, string>;

const SHIPPED = import.meta.glob<string>(
  ['./*/**/*.{json,js,ts}', '!./starters/**', '!./examples/**', '!./*/tests/**'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);
const STARTERS = import.meta.glob<string>('./starters/**/*.{json,js,ts}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const SHIPPED_GAMES = [...new Set(Object.keys(SHIPPED).map((path) => path.split('/')[1]!))];

function under(texts: Texts, folder: string): Texts {
  const inside = Object.entries(texts).filter(([path]) => path.startsWith(folder));
  return Object.fromEntries(inside.map(([path, text]) => [path.slice(folder.length), text]));
}

export function shippedFiles(game: string): Texts {
  return under(SHIPPED, `./${game}/`);
}

export function starterFiles(game: string): Texts {
  return under(STARTERS, `./starters/${game}/`);
}
