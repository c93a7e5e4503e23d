// The keeping of work in a real browser's storage. `.ci/browser` runs this.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, readdirSync, readlinkSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { pdfOf } from './pdfs.mjs';
import { Visitor, launchWithProfile, serve, target, visits } from './visitor.mjs';

const { visit, shared } = visits();
const NOT_KEPT = 'Your latest work is not kept yet';
const packed = bytes => deflateSync(bytes).toString('base64url');

function profileFor(t) {
  const folder = mkdtempSync(`${tmpdir()}/baize`);
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

async function deal(visitor, sofar) {
  await visitor.page.bringToFront();
  if (sofar) await visitor.sees(`${sofar} of ${sofar} in Left packet`);
  await visitor.press('d');
  await visitor.sees(`${sofar + 1} of ${sofar + 1} in Left packet`);
}

const watchPersist = () => navigator.storage.persist = async () => window.hasAskedToPersist = true;

visit('a lecture of 9 MB is whole after a reload, beside an older one of the same name', '', { before: watchPersist }, async visitor => {
  const [older, newer] = [pdfOf(3, 'older'), pdfOf(9, 'newer')];
  await visitor.clicks('Help', 'Close');
  for (const [pdf, count] of [[older, 1], [newer, 2]]) {
    await visitor.drop('Slides.pdf', pdf);
    await visitor.until(names => names.filter(name => name === 'Present: Slides').length === count);
  }
  await visitor.isAllKept();
  assert.ok(await visitor.page.evaluate('window.hasAskedToPersist'));
  await visitor.reload();
  await visitor.click('Give a lecture…');
  await visitor.clickFirst('Present: Slides');
  await visitor.sees('Picture: Page 1');
  await visitor.press('Escape');
  await visitor.clicks('End the lecture', 'Give a lecture…');
  await visitor.clickFirst('Edit: Slides');
  await visitor.clicks('Share ▾', 'Save the lecture…', 'Save the lecture');
  await visitor.sees('Saved “Slides”');
  assert.equal((await visitor.stored('pictures')).length, 2);
  await visitor.clicks('Back to Home', 'Open');
  assert.ok((await visitor.download('Download: Slides')).bytes.includes(newer));
});

test('full storage stays on show, loses nothing, and can be cleared', async t => {
  // The copy for use offline would count against the room.
  const context = await launchWithProfile(profileFor(t), { serviceWorkers: 'block' });
  t.after(() => context.close());
  const visitor = await Visitor.open(context, shared.site.address);
  const session = await visitor.context.newCDPSession(visitor.page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(shared.site.address).origin, quotaSize: 5e6 });
  await visitor.drop('First.pdf', pdfOf(3, 'first'));
  await visitor.sees('Present: First');
  await visitor.isAllKept();
  await visitor.drop('Second.pdf', pdfOf(3, 'second'));
  await visitor.sees('storage is full');
  await visitor.go('poker-deal');
  await deal(visitor, 0);
  await visitor.sees(NOT_KEPT);
  assert.equal((await visitor.stored('lectures')).length, 1);

  await visitor.clicks('Lectures', 'Delete: First', 'Close', 'Free space in History…', 'Empty the History…', 'Delete');
  await visitor.until(names => !names.some(name => name.includes(NOT_KEPT)));
  await visitor.reload();
  await visitor.sees('1 of 1 in Left packet');
  await visitor.clicks('Lectures', 'Present: Second');
  await visitor.sees('Picture: Page 1');
  await visitor.leave();
});

const forbid = () => {
  for (const name of ['localStorage', 'indexedDB']) {
    Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });
  }
};

visit('forbidden storage is reported, and the work can still be downloaded', '#poker-deal', { before: forbid }, async visitor => {
  await visitor.sees('does not let the site store');
  await deal(visitor, 0);
  await visitor.click('Download “The poker deal”…');
  assert.ok((await visitor.download('Download')).bytes.includes('DealOff'));
});

// Plain http has no locks.
const withoutLocks = () => delete Navigator.prototype.locks;

visit('three tabs carry on one another’s work, and the progress of the last one left is kept', '#poker-deal',
  { before: withoutLocks }, async first => {
  await deal(first, 0);
  await first.isAllKept();
  const tabs = [first, await first.newTab(`${shared.site.address}#poker-deal`), await first.newTab(`${shared.site.address}#poker-deal`)];
  for (const [sofar, at] of [[1, 1], [2, 2], [3, 0], [4, 2]]) await deal(tabs[at], sofar);
  await tabs[2].isAllKept();
  await Promise.all([first.page.close(), tabs[2].page.close()]);
  const last = tabs[1];
  await last.sees('5 of 5 in Left packet');
  await last.go('dna/lesson');
  await last.type('atgctac');
  await last.press('Enter');
  await last.clicks('Go on', 'Home');
  await last.reload();
  await last.sees('with 1 of 15 ticks');
  assert.deepEqual(await last.stored('history/poker-deal'), []);

  const otherCopy = await last.newTab(`${shared.site.address.replace('some', 'other')}#poker-deal`);
  assert.ok(!(await otherCopy.names()).some(name => name.includes(' in Left packet')));
});

const homework = '(version: 2, topic: "homework", work: (homework: (title: "Week 1", seed: 1, questions: '
  + '[("count-cycles", Easy), ("count-cycles", Medium), ("count-cycles", Hard)])))';

visit('one homework link that is opened twice carries on', `#homework=${packed(homework)}`, {}, async first => {
  await first.click('Your name');
  await first.type('A student');
  await first.click('Begin');
  await first.type('11');
  await first.sees('Your answer is kept.');
  const second = await first.newTab(`${shared.site.address}#homework=${packed(homework)}`);
  await second.sees('A student: 1 of 3 answered');
  await second.type('22');
  await second.sees('Your answer is kept.');
  await first.page.bringToFront();
  await first.sees('A student: 2 of 3 answered');
  await first.go(`homework=${packed(homework)}`);
  await first.click('Hand in…');
  assert.match(`${(await first.download('Download')).bytes}`, /answers: \[\s*"11",\s*"22",\s*"",/);
});

test('the work that format 2 kept in localStorage is brought over, once', async () => {
  const folder = 'tests/fixtures/format-2/data';
  const names = readdirSync(folder, { recursive: true }).filter(name => statSync(`${folder}/${name}`).isFile());
  const items = names.map(name => [`/baize/${name}`, `1790000000000 ${packed(readFileSync(`${folder}/${name}`))}`]);
  const before = { content: `${JSON.stringify(items)}.forEach(item => localStorage.setItem(...item))` };
  const visitor = await Visitor.arrive(shared.browser, `${shared.site.address}#homework/answer`, { before });
  await visitor.sees('A student: 2 of 4 answered');
  await visitor.clicks('Open', 'Delete: Three dealt');
  await visitor.sees('Deleted “Three dealt”');
  await visitor.reload();
  assert.deepEqual(await visitor.stored('saves'), []);
  await visitor.clicks('Lectures', 'Present: Week 3');
  await visitor.sees('Picture: A dot');
  await visitor.leave();
});

test('a move outlives the killing of the browser', async t => {
  const profile = profileFor(t), address = `${shared.site.address}#poker-deal`;
  const killed = await Visitor.open(await launchWithProfile(profile), address);
  for (const sofar of [0, 1, 2]) await deal(killed, sofar);
  await killed.isAllKept();
  const closed = killed.context.waitForEvent('close');
  process.kill(-readlinkSync(`${profile}/SingletonLock`).split('-').pop(), 'SIGKILL');
  await closed;
  const visitor = await Visitor.open(await launchWithProfile(profile), address);
  await visitor.sees('3 of 3 in Left packet');
  await visitor.leave();
});

test('a reload brings a new build, though another tab of the old one is open', async () => {
  const [, old] = readFileSync(`${target}/web/index.html`, 'utf8').match(/start\.js\?(\w+)/);
  let build = old;
  const site = await serve((name, file) => /\.(js|html)$/.test(name) ? `${file}`.replaceAll(old, build) : file);
  const first = await Visitor.arrive(shared.browser, site.address);
  await first.page.evaluate(() => navigator.serviceWorker.ready);
  const second = await first.newTab(site.address);
  build = 'newer';
  await second.reload();
  assert.match(await second.page.locator('script').getAttribute('src'), /newer$/);
  await second.until(() => second.page.evaluate(() => caches.match('baize_bg.wasm?newer').then(Boolean)));
  await site.close();
  await first.page.bringToFront();
  await first.drop('trick.txt', 'cards 1-3\nnote x at 1\ncut any\nclaim x at 3\n');
  await first.sees('The trick fails in 2 of its 3 cases.');
  await first.leave();
});
