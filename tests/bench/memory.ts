import { on } from 'node:events';
import { die, rule, scripted, zipOf } from '../support/packs.ts';
import { heading, inBrowser } from './measure.ts';

const QUARTERS = 4;
/** Without a graphics card, drawing a large window takes most of the time. */
const SMALL = { viewport: { width: 360, height: 640 } };
const MIB = 2 ** 20;

/** Playwright has no session for a worker, so its commands travel inside those of the page. */
async function workerHeap(session, targetId) {
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  async function ask(method) {
    const messages = on(session, 'Target.receivedMessageFromTarget');
    await session.send('Target.sendMessageToTarget', {
      sessionId,
      message: JSON.stringify({ id: 1, method }),
    });
    for await (const [{ message }] of messages) {
      const { id, result, error } = JSON.parse(message);
      if (error) throw new Error(`${method}: ${error.message}`);
      if (id) return result;
    }
  }
  await ask('HeapProfiler.collectGarbage');
  const heap = await ask('Runtime.getHeapUsage');
  await session.send('Target.detachFromTarget', { sessionId });
  return heap;
}

/** What is still held after garbage collection. */
async function weigh(session) {
  const size = ({ usedSize, backingStorageSize }) => (usedSize + backingStorageSize) / MIB;
  // The second pass takes what the finalizers of the first let go.
  for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
  const page = size(await session.send('Runtime.getHeapUsage'));
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  let workers = 0;
  for (const { type, targetId } of (await session.send('Target.getTargets')).targetInfos)
    if (type === 'worker') workers += size(await workerHeap(session, targetId));
  return {
    'page heap, MiB': page,
    'worker heaps, MiB': workers,
    'DOM nodes': nodes,
    listeners: jsEventListeners,
  };
}

/** The first quarter is done once more beforehand, to fill the caches and compile the code. */
async function report(title, page, quarter) {
  const session = await page.context().newCDPSession(page);
  const samples = [];
  for (let count = 0; count <= QUARTERS; count++) {
    await quarter();
    await page.waitForTimeout(1_500);
    samples.push(await weigh(session));
  }
  console.log(`  ${title}`);
  for (const name of Object.keys(samples[0])) {
    const figures = samples.map((sample) => sample[name].toLocaleString('en', { maximumFractionDigits: 1 }));
    console.log(`    ${name.padEnd(20)}${figures.map((figure) => figure.padStart(10)).join('')}`);
  }
  await page.close();
}

/** Runs in the page, where it is far quicker: presses the buttons of a game until it has made so many moves. */
async function playMoves({ game, moves }) {
  const all = (selector) => [...document.querySelectorAll(`.game-screen ${selector}`)];
  const made = () => Number(document.querySelector('.game-screen')?.dataset.moves ?? 0);
  const anyOf = (list) => list[Math.floor(Math.random() * list.length)];
  const press = (...keys) => {
    for (const key of keys)
      for (const type of ['keydown', 'keyup'])
        document.body.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
  };
  const click = (label) => {
    const found = all('button:enabled').filter(
      (button) => label.test(button.ariaLabel ?? button.textContent.trim()) && !button.closest('[inert]'),
    );
    anyOf(found)?.click();
    return found.length > 0;
  };
  const turns = {
    'Lucky Dice'() {
      if (click(/^(Take|Leave the rest|Back to the shop|New run|Play again)/)) return;
      if (all('.question').length > 0) return anyOf(all('.question button')).click();
      if (Math.random() < 0.5 && click(/^Buy/)) return;
      if (!click(/^(Collect|Next blind|Accept|Give up)/)) press('a', anyOf(['r', 'b']));
    },
    Dicetrix() {
      if (!click(/^(Start|Paused|Play again)/))
        press(anyOf(['ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowUp', 'ArrowDown', ' ']));
    },
    Set() {
      if (click(/^(Begin|Play again)/)) return;
      if (all('button').filter(({ ariaLabel }) => ariaLabel?.includes('(hint)')).length < 3)
        return press('h');
      for (const card of all('button[aria-label*="(hint)"]')) card.click();
    },
  };

  for (let done = 0, last = made(), idle = 0; done < moves; last = made()) {
    turns[game]();
    for (let waits = 0; waits < 10 && made() === last; waits++)
      await new Promise((resolve) => setTimeout(resolve));
    done += Math.max(0, made() - last);
    idle = made() === last ? idle + 1 : 0;
    if (idle > 200) throw new Error(`${game} is stuck at: ${document.body.innerText}`);
  }
}

/** Moves in an hour of brisk play. */
const GAMES = { 'Lucky Dice': 1_800, Dicetrix: 10_800, Set: 720 };

async function weighGame(page, game, moves) {
  await page.getByRole('region', { name: game, exact: true }).getByRole('button', { name: 'Play' }).click();
  await page.locator('.game-screen').waitFor();
  await report(`${game}, ${moves.toLocaleString('en')} moves`, page, () =>
    page.evaluate(playMoves, { game, moves: moves / QUARTERS }),
  );
}

const [VISITS, EDITS_A_VISIT] = [120, 20];

async function weighEditor(page) {
  const files = {
    'dice/a-rule.json': die('a-rule', { rules: [rule('score', 'addPoints', { value: 70 })] }),
    ...scripted('a-script', 'export default { score(facts, fx) { fx.addPoints(70); } };'),
  };
  await page.locator('input[type=file][accept]').setInputFiles(zipOf(files));
  const show = (name) => page.getByRole('tab', { name }).click();
  const openFile = (path) => page.getByRole('tree').getByTitle(path, { exact: true }).click();
  const places = [
    async () => {
      await openFile('dice/a-rule.json');
      await show('Table');
      await show('Form');
      await page.getByRole('textbox', { name: 'value', exact: true }).press('End');
    },
    async () => {
      await openFile('scripts/a-script.js');
      await page.locator('.view-lines').getByText('70').dblclick();
      await page.keyboard.press('ArrowRight');
    },
  ];
  const edits = (VISITS * EDITS_A_VISIT).toLocaleString('en');
  await report(`The editor, ${edits} edits in ${VISITS} visits to a form or a script`, page, async () => {
    for (let visit = 0; visit < VISITS / QUARTERS; visit++) {
      await places[visit % places.length]();
      for (let edit = 0; edit < EDITS_A_VISIT; edit++)
        await page.keyboard.press(edit % 2 ? 'Backspace' : String((visit + edit) % 10));
    }
  });
}

export async function benchMemory() {
  heading("Memory held in Chromium after 0, 15, 30, 45 and 60 minutes' worth of use (goal: no growth)");
  await inBrowser(async (newPage, site) => {
    async function opened(url, options) {
      const page = await newPage(options);
      await page.goto(url);
      return page;
    }
    for (const [game, moves] of Object.entries(GAMES))
      await weighGame(await opened(site.player, SMALL), game, moves);
    await weighEditor(await opened(site.editor));
  });
}
