// Installs and builds whatever is missing or out of date. It is JavaScript because it runs before any install.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const INSTALLED = 'node_modules/.installed-from';
const BUILT = 'dist/.built-from';
const LOCK = 'package-lock.json';
const SOURCES = [
  'api',
  'cli',
  'content',
  'docs',
  'editor',
  'hub',
  'runtime',
  'schemas',
  'tools',
  'index.html',
  'package.json',
  'vite.config.ts',
  LOCK,
];

/** @param {string[]} paths @returns {string} */
function fingerprint(paths) {
  const hash = createHash('sha256');
  /** @param {string} path */
  const add = (path) => {
    if (path === join('schemas', 'compiled') || !existsSync(path)) return;
    if (statSync(path).isDirectory()) for (const name of readdirSync(path).sort()) add(join(path, name));
    else hash.update(path).update(readFileSync(path));
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/** @param {string} stamp @param {string[]} paths @returns {boolean} */
function isCurrent(stamp, paths) {
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(paths);
}

/** Its output goes to standard error, which leaves standard output to the command that follows. @param {string} args */
function npm(args) {
  const { status } = spawnSync(`npm ${args}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// npm runs this with --installed as the last step of an install.
if (process.argv.includes('--installed')) {
  if (existsSync('node_modules')) writeFileSync(INSTALLED, fingerprint([LOCK]));
} else if (!isCurrent(INSTALLED, [LOCK])) {
  npm('ci --include=dev');
}

if (!isCurrent(BUILT, SOURCES) || !existsSync('schemas/compiled')) {
  npm('run --silent build');
  writeFileSync(BUILT, fingerprint(SOURCES));
}
