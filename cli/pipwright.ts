#!/usr/bin/env node
import { enableCompileCache } from 'node:module';
import { Command, CommanderError, InvalidArgumentError, Option, type CommandOptions } from 'commander';
import { version } from '../package.json';
import { LEVELS } from '../runtime/games/study.ts';
import type * as Hosting from './commands/hub.ts';
import type * as Publishing from './commands/publish.ts';
import { parseCount, parseList, parseShard, parseSweep } from './commands/simulate-options.ts';
import { UsageError, plain, printJson } from './output.ts';

// Through the variable, the workers use the cache too.
const { directory } = enableCompileCache();
if (directory) process.env.NODE_COMPILE_CACHE = directory;

/** Each command's code is fetched when it is called, which keeps the others quick to start. */
function lazy<Args extends unknown[]>(
  fetch: () => Promise<(...args: Args) => unknown>,
): (...args: Args) => Promise<void> {
  return async (...args) => void (await (await fetch())(...args));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

function parseFactor(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('A factor is a number above 0.');
}

const program = new Command('pipwright')
  .description('Make, test and share packs. A <pack> is a folder or a zip.')
  .version(version)
  .exitOverride();

const command = (usage: string, description: string, parent = program, options?: CommandOptions): Command =>
  parent
    .command(usage, options)
    .description(description)
    .option('--json', 'print one JSON document and nothing else');

command('dev [dir]', 'serve the editor and the player; with dir, edit that folder on disk')
  .option('--port <number>', 'the port on 127.0.0.1, or 0 for any free one (default: 5170)', parsePort)
  .action(lazy(async () => (await import('./commands/dev.ts')).dev));

command('new <dir>', 'make a starter pack, with schemas and typings for VS Code')
  .option('--game <id>', 'the game that it builds on (default: lucky-dice)')
  .action(lazy(async () => (await import('./commands/new.ts')).create));

command('validate <pack...>', 'list every problem in these packs').action(
  lazy(async () => (await import('./commands/validate.ts')).validate),
);

command('test <pack...>', "run these packs' scenario tests, and check their balance bounds").action(
  lazy(async () => (await import('./commands/test.ts')).test),
);

command('show <kind> <pack:id> [pack...]', 'print an entry after all patches, and who changed what').action(
  lazy(async () => (await import('./commands/show.ts')).show),
);

const reporting = (usage: string, description: string): Command =>
  command(usage, description).option(
    '-o, --output <file>',
    'write the report as .json, .csv or .html; may be given again',
    (file: string, earlier: string[] = []) => [...earlier, file],
  );

reporting('simulate <game> [pack...]', 'have bots play whole runs, and report on the balance')
  .option('--runs <number>', 'how many runs', parseCount(1e9), 1_000)
  .option('--seed <text>', 'with the packs and options, it decides every figure', 'lab')
  .option('--workers <number>', 'how many threads (default: one for each core)', parseCount(256))
  .addOption(new Option('--bot <level>', 'who plays').choices(LEVELS).default('fair'))
  .option('--start <ids>', 'the modes, difficulties or sequences to take turns among, or all', parseList)
  .option('--holding <ids>', 'items that every run begins with', parseList)
  .option(
    '--effects [ids]',
    'play each seed with and without these entries and their peers, or all',
    parseList,
  )
  .option('--pairs', 'also try the measured dice in pairs')
  .option(
    '--against [pack]',
    'compare the packs with this other one (repeat it for several), or with the shipped game',
    (path: string, earlier: unknown) => [...(Array.isArray(earlier) ? earlier : []), path],
  )
  .addOption(
    new Option(
      '--sweep <kind/id.param=from:to:step>',
      'try a param, or another number of an entry, over a range',
    )
      .argParser(parseSweep)
      .conflicts('against'),
  )
  .option('--moves <number>', 'after so many, a run counts as unfinished', parseCount(1e7))
  .option('--turns <number>', 'the same in turns, pieces or deals', parseCount(1e7))
  .option('--shard <i/n>', 'play only this share of the runs, for merge', parseShard)
  .addOption(new Option('--run <number>', 'play only this run').argParser(parseCount(1e9)).conflicts('shard'))
  .option('--replays <dir>', "write the outliers' replays there")
  .action(lazy(async () => (await import('./commands/simulate.ts')).simulate));

reporting('merge <file...>', "put the JSON of a simulation's shards together into one report").action(
  lazy(async () => (await import('./commands/merge.ts')).merge),
);

command('pack <dir>', 'validate a pack and zip it; the same files always give the same bytes')
  .option('-o, --output <zip>', 'where to write it (default: <id>-<version>.zip)')
  .option('--with <pack...>', 'the packs that it depends on, to validate it against')
  .action(lazy(async () => (await import('./commands/pack.ts')).pack));

command(
  'replay <file> [pack...]',
  'play a replay again and check it; a pack stands in for the recorded one with its id',
).action(lazy(async () => (await import('./commands/replay.ts')).replay));

command('site [pack...]', 'export the player with these packs as a static site')
  .option('-o, --output <dir>', 'where to write it', 'site')
  .action(lazy(async () => (await import('./commands/site.ts')).site));

const atHub = (usage: string, description: string): Command =>
  command(usage, description).addOption(
    new Option('--hub <address>', 'the hub').env('PIPWRIGHT_HUB').makeOptionMandatory(),
  );
const publishing = (): Promise<typeof Publishing> => import('./commands/publish.ts');

atHub('sign-up <name>', 'make an account on a hub, and print its token').action(
  lazy(async () => (await publishing()).signUp),
);
atHub('publish <pack>', 'upload a pack to a hub, with the token in PIPWRIGHT_TOKEN').action(
  lazy(async () => (await publishing()).publish),
);
atHub('withdraw <id> <version>', 'take a version of your pack off a hub').action(
  lazy(async () => (await publishing()).withdraw),
);

const hub = program.command('hub').description('run a pack registry with leaderboards, or look after one');
const hosting = (): Promise<typeof Hosting> => import('./commands/hub.ts');
const ofHub = (usage: string, description: string, isDefault = false): Command =>
  command(usage, description, hub, { isDefault }).option(
    '--data <file>',
    'the embedded database, unless DATABASE_URL is set',
    'hub.db',
  );

ofHub('serve', 'serve the hub, with the player and the editor', true)
  .option('--port <number>', 'the port, or 0 for any free one', parsePort, 5180)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--behind-proxy', "take a caller's address from the end of X-Forwarded-For")
  .option('--rate-factor <number>', 'multiplies every rate limit', parseFactor, 1)
  .action(lazy(async () => (await hosting()).serve));
ofHub('take-down <id> <version>', 'delete a version of a pack').action(
  lazy(async () => (await hosting()).takeDown),
);
ofHub('revoke <name>', "end an account's token, and print a new one").action(
  lazy(async () => (await hosting()).revoke),
);
ofHub('backup <file>', 'copy the embedded database, even while the hub runs').action(
  lazy(async () => (await hosting()).backUp),
);

// A reader such as `head` may leave early. The command still finishes, and writes its files.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  const refused = error instanceof UsageError || (error instanceof Error && 'syscall' in error);
  if (!refused && !(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  if (refused) console.error(`error: ${plain(error.message)}`);
  if (process.exitCode === 2 && process.argv.includes('--json'))
    printJson({ error: (error as Error).message });
}
