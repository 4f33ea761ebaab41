// Entries as people name them: `kind/pack:id`, or as much of the end of that as is clear.
import { quote, suggestion } from '../packs/problems.ts';
import { BadRequest } from './job.ts';

export function idOf(address: string): string {
  return address.slice(address.indexOf(':') + 1);
}

export function addressesCalled(name: string, addresses: readonly string[]): string[] {
  return addresses.filter((address) => {
    const [kind, pack, id = ''] = address.split(/[/:]/);
    return [address, `${pack}:${id}`, `${kind}/${id}`, id].includes(name);
  });
}

/** True if the name is no mistake, since one of `all` has it, but none of `some` does. */
export function isOutside(name: string, some: readonly string[], all: readonly string[]): boolean {
  return addressesCalled(name, some).length === 0 && addressesCalled(name, all).length > 0;
}

/** The one of `addresses` that is called so. */
export function findAddress(name: string, addresses: readonly string[], what: string): string {
  const [first, second] = addressesCalled(name, addresses);
  if (first && second) throw new BadRequest(`${quote(name)} could mean ${first} or ${second}.`);
  if (first) return first;
  throw new BadRequest(`There is no ${what} ${quote(name)}.${suggestion(name, addresses.map(idOf))}`);
}
