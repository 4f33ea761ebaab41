import { createHash, randomBytes } from 'node:crypto';
import type { Account } from '../../schemas/generated/pack.ts';
import { HubError } from '../../runtime/play/hub-api.ts';
import type { Database } from './database.ts';

export interface Caller {
  id: string;
  name: string;
}

/** A token is 256 random bits, so a slow hash would add nothing. */
const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');
const newToken = (): string => `pw_${randomBytes(32).toString('base64url')}`;

export const accountId = (name: string): string => name.normalize('NFKC').trim().toLowerCase();

export async function createAccount(db: Database, typed: string, time: number): Promise<Account> {
  const name = typed.normalize('NFC').trim().replace(/\s+/g, ' ');
  if (!/^[^\p{C}\p{Default_Ignorable_Code_Point}]{2,32}$/u.test(name))
    throw new HubError(400, 'A name has 2 to 32 characters, all of them visible.');
  const token = newToken();
  const made = await db
    .insertInto('accounts')
    .values({ id: accountId(name), name, token_hash: hashOf(token), active: time })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!made) throw new HubError(409, 'That name is taken.');
  return { name, token };
}

export function findCaller(db: Database, token: string): Promise<Caller | undefined> {
  return db
    .selectFrom('accounts')
    .select(['id', 'name'])
    .where('token_hash', '=', hashOf(token))
    .executeTakeFirst();
}

export async function renewToken(db: Database, id: string): Promise<Account> {
  const token = newToken();
  const account = await db
    .updateTable('accounts')
    .set({ token_hash: hashOf(token) })
    .where('id', '=', id)
    .returning('name')
    .executeTakeFirst();
  if (!account) throw new HubError(404, 'There is no account of that name.');
  return { name: account.name, token };
}
