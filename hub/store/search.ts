// An index of its own, so that one query serves both databases and reads only as far as its page.
import type { PackList, PackListing } from '../../schemas/generated/pack.ts';
import type { Database } from './database.ts';

const PAGE = 24;
const MOST_WORDS = 64;
/** A longer word is found by this much of its start. */
const MOST_LETTERS = 12;
/** Every listed pack has this term. */
const EVERY = '*';

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** Without letter case or accents, and as lists of letters. */
function wordsOf(text: string): string[][] {
  const folded = text
    .normalize('NFKD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ');
  const words = new Set(
    Array.from(segmenter.segment(folded), ({ segment }) => segment.trim()).filter(Boolean),
  );
  return [...words].slice(0, MOST_WORDS).map((word) => [...word].slice(0, MOST_LETTERS));
}

/** Makes a pack findable by its listing and these further words, or without a listing by nothing. */
export async function indexPack(
  db: Database,
  pack: string,
  listing: PackListing | undefined,
  more: string[] = [],
): Promise<void> {
  await db.deleteFrom('terms').where('pack', '=', pack).execute();
  if (!listing) return;
  const words = wordsOf(
    [listing.id, listing.name, listing.owner, listing.description, ...more].join(' ').slice(0, 4_000),
  );
  const starts = words.flatMap((letters) => letters.map((_, at) => letters.slice(0, at + 1).join('')));
  const place = `${Number.MAX_SAFE_INTEGER - listing.published} ${pack}`;
  const terms = new Set([EVERY, `game:${listing.game}`, ...starts]);
  await db
    .insertInto('terms')
    .values([...terms].map((term) => ({ term, place, pack })))
    .execute();
}

export async function search(
  db: Database,
  { q = '', game, after = '' }: Record<string, string | undefined>,
): Promise<PackList> {
  // The longest word is likely the rarest, so it leads.
  const words = wordsOf(q.slice(0, 200))
    .sort((a, b) => b.length - a.length)
    .slice(0, 8);
  const [first = EVERY, ...others] = [
    ...words.map((letters) => letters.join('')),
    ...(game ? [`game:${game}`] : []),
  ];
  let query = db.selectFrom('terms').where('term', '=', first).where('place', '>', after);
  for (const term of others) {
    query = query.where(
      ({ selectFrom }) =>
        selectFrom('terms as other')
          .select('other.place')
          .where('other.term', '=', term)
          .whereRef('other.place', '=', 'terms.place'),
      'is not',
      null,
    );
  }
  const rows = await query
    .select(({ selectFrom }) => [
      'place',
      selectFrom('packs').select('listing').whereRef('packs.id', '=', 'terms.pack').as('listing'),
    ])
    .orderBy('place')
    .limit(PAGE + 1)
    .execute();
  return { packs: listingsIn(rows.slice(0, PAGE)), next: rows[PAGE] && rows[PAGE - 1]?.place };
}

export function listingsIn(rows: readonly { listing: string | null }[]): PackListing[] {
  return rows.flatMap(({ listing }) => (listing === null ? [] : [JSON.parse(listing) as PackListing]));
}
