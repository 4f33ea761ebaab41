import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium, type Browser } from 'playwright-core';
import which from 'which';

const SETTING = 'PIPWRIGHT_CHROMIUM';
const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map(
    (name) => `${process.env[name]}\\Google\\Chrome\\Application\\chrome.exe`,
  ),
];

function find(): string | undefined {
  const onPath = COMMANDS.flatMap((command) => which.sync(command, { nothrow: true }) ?? []);
  return [...onPath, ...PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

function install(command: string): string | undefined {
  console.error(`No Chromium was found. Running: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  return find();
}

/** The browser for tests and benchmarks: from the setting, the PATH or the usual places, or else installed. */
export function chromiumPath(): string {
  const chosen = process.env[SETTING];
  if (chosen && !existsSync(chosen)) throw new Error(`${SETTING} is ${chosen}, and there is no such file.`);
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const path =
    chosen ||
    find() ||
    (canUseApt && install('apt-get update -qq && apt-get install -y -qq chromium')) ||
    install('npx playwright-core install chromium');
  if (!path)
    throw new Error(`Chromium could not be installed. Install it or Chrome, or set ${SETTING} to its path.`);
  return path;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumPath(), args: ['--disable-gpu', '--disable-quic'] });
}
