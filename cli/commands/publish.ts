import { counted } from '../../runtime/effects/numbers.ts';
import { zipOfPack } from '../../runtime/play/archive.ts';
import { HubError } from '../../runtime/play/hub-api.ts';
import { HubClient, hubAddress } from '../../runtime/play/hub-client.ts';
import { UsageError, paint, placeText, plain, printJson, type JsonOption } from '../output.ts';
import { readSource } from '../read-source.ts';

type Options = JsonOption & { hub: string };

/** The token comes from the environment, where no list of processes shows it. */
function clientOf({ hub }: Options, needsToken = true): HubClient {
  const [address, token] = [hubAddress(hub), process.env.PIPWRIGHT_TOKEN?.trim()];
  if (!address) throw new UsageError(`${hub} is not an address.`);
  if (needsToken && !token)
    throw new UsageError('Set PIPWRIGHT_TOKEN to your token. "pipwright sign-up" gives you one.');
  return new HubClient(address, token);
}

/** Prints the answer, or the refusal. A refused pack makes the exit code 1, and any other refusal 2. */
async function tell<Answer>(
  { json }: Options,
  request: Promise<Answer>,
  said: (answer: Answer) => string,
  explain?: (error: HubError) => void,
): Promise<void> {
  try {
    const answer = await request;
    if (json) printJson(answer);
    else console.log(plain(said(answer)));
  } catch (error) {
    if (!(error instanceof HubError)) throw error;
    if (error.isPassing || !explain) throw new UsageError(error.message);
    process.exitCode = 1;
    if (json) printJson({ error: error.message, problems: error.problems });
    else explain(error);
  }
}

export function signUp(name: string, options: Options): Promise<void> {
  const request = clientOf(options, false).call('signUp', {}, { name });
  return tell(
    options,
    request,
    ({ token }) => `Keep this token, which is not shown again: PIPWRIGHT_TOKEN=${token}`,
  );
}

export async function publish(path: string, options: Options): Promise<void> {
  const client = clientOf(options);
  const source = await readSource(path);
  const request = source.refusal
    ? Promise.reject(new HubError(422, source.refusal.message))
    : client.call('publish', {}, zipOfPack(source.files));
  await tell(
    options,
    request,
    ({ pack, tests }) =>
      `Published ${pack.id} ${pack.version}, after ${counted(tests, 'test')}: ${client.address}#/hub/${pack.id}`,
    ({ message, problems }) => {
      for (const problem of problems)
        console.log(
          `${placeText(source, problem)}: ${paint('red', 'error')}: ${plain(`${problem.message} [${problem.code}]`)}`,
        );
      for (const line of message.split('\n')) console.log(plain(line));
    },
  );
}

export function withdraw(id: string, version: string, options: Options): Promise<void> {
  return tell(
    options,
    clientOf(options).call('withdraw', { id, version }),
    () => `${id} ${version} is withdrawn.`,
  );
}
