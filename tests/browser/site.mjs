// The built site in a real browser. `.ci/browser` runs this.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import { endlessPdf, pdfOf, swellingPdf } from './pdfs.mjs';
import { Visitor, serve, target, visits } from './visitor.mjs';

const program = `${target}/debug/baize`;
const desktop = (...words) => execFileSync(program, words, { encoding: 'utf8' });
const { visit, shared } = visits();

visit('a deal is played, and is still there after a reload and offline', '#poker-deal', {}, async visitor => {
  await visitor.drag('Right packet: ', 'Place for Left packet');
  await visitor.sees('To Left packet: face-down card');
  await visitor.until(async names => names.some(name => name.includes('The prediction comes true')) || visitor.press('Enter'));
  const hand = await visitor.sees('1 of 5 in Hand 1');
  await visitor.reload();
  await visitor.sees('The prediction comes true');
  await visitor.sees(hand);

  await visitor.page.evaluate(() => navigator.serviceWorker.ready);
  await shared.site.close();
  await visitor.reload();
  await visitor.sees('The prediction comes true');
  await visitor.go('poker-deal/checked-by-computer');
  await visitor.sees('25,852,920');
  shared.site = await serve();
});

visit('an answer that was shown earns nothing after a reload, and one that was worked out is remembered', '#dna/lesson', {}, async visitor => {
  await visitor.clicks('TGC', 'ATG', 'GCT', 'CTA', 'TAC', 'Check');
  await visitor.sees('ATG cannot follow TGC');
  await visitor.reload();
  await visitor.clicks('Ask me a question', 'Show me', 'Go on', 'Next step', 'Next step', 'AT');
  await visitor.sees('Right.');
  await visitor.clicks('Go on', 'Home');
  await visitor.reload();
  await visitor.sees('Not done, with 1 of 15 ticks');
  await visitor.sees('Review: 1 today');
});

visit('the address names a section, Back returns, and a bad link says what is wrong', '#dna/walk-it', {}, async visitor => {
  await visitor.click('Lesson');
  await visitor.until(() => visitor.page.url().endsWith('#dna/lesson'));
  await visitor.page.goBack();
  await visitor.until(async () => (await visitor.page.title()).includes('Reading DNA: Follow the arrows'));
  for (const [place, words] of [['dna=eJxAAAA', 'The link is damaged'], [`dna=${'A'.repeat(40_000)}`, 'limit of 32,000']]) {
    await visitor.go(place);
    await visitor.sees(words);
    await visitor.click('Continue');
  }
});

visit('a seed deals the cards that it does on a desktop, and their link opens there', '#circle-designer',
  { viewport: { width: 1024, height: 900 } }, async visitor => {
  await visitor.clicks('Find a circle…', '4', 'One deck', 'Seed: ');
  await visitor.type('7');
  await visitor.click('Start the search');
  await visitor.sees('Found. Every window has a different pattern');
  const cards = readFileSync('tests/fixtures/seed-7.txt', 'utf8').trim();
  await visitor.click('Save');
  const save = await visitor.download('Download');
  assert.ok(save.bytes.includes(cards));
  assert.match(desktop('handout', save.path, '--out', `${save.path}.pdf`, '--json'), /"out"/);

  await visitor.clicks('Print and share', 'Copy a link to this table');
  const link = await visitor.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${shared.site.address}#circle-designer=`));
  const data = mkdtempSync(`${tmpdir()}/baize`), window = spawn(program, [link], { env: { ...process.env, XDG_DATA_HOME: data } });
  try {
    await visitor.until(() => { try { return readFileSync(`${data}/baize/resume/circle-designer.ron`).includes(cards); } catch {} });
  } finally {
    await new Promise(ended => window.on('exit', ended).kill());
    rmSync(data, { recursive: true });
  }
  const other = await Visitor.arrive(shared.browser, link);
  await other.sees('All 24 patterns occur');
  await other.leave();
});

visit('files come in by chooser and by drop, and a handout and a picture download', '', {}, async visitor => {
  await visitor.click('Open');
  const [chooser] = await Promise.all([visitor.page.waitForEvent('filechooser'), visitor.click('Open a file…')]);
  await chooser.setFiles('saves/dna-repeat.ron');
  await visitor.sees('Opened “dna-repeat”');
  await visitor.drop('hand 2.ron', readFileSync('saves/poker-deal-hand-2-wins.ron', 'utf8'));
  await visitor.sees('Opened “hand 2”');

  await visitor.click('Print and share');
  const handout = await visitor.download('Download');
  assert.ok(handout.name.endsWith('.pdf') && handout.bytes.includes('%PDF') && handout.bytes.includes('/Marked true'));
  await visitor.clicks('Print and share', 'Take a picture');
  const picture = await visitor.download('Download');
  assert.ok(picture.name.endsWith('.png') && picture.bytes.includes('PNG') && picture.bytes.length > 10_000);
});

visit('a search runs beside the page, and stopping it ends its worker', '#stack-designer', {}, async visitor => {
  // No stack keeps this promise, so the search does not end by itself.
  const save = readFileSync('saves/stack-designer-outright.ron', 'utf8').replace('BeatsTable(1)', 'AtLeast(3, StraightFlush)');
  await visitor.drop('hard.ron', save);
  await visitor.click('Search for a better stack');
  await visitor.sees('Searching: ');
  const busy = visitor.page.workers();
  await visitor.click('Stop, and keep the best stack');
  await visitor.sees('Search for a better stack');
  await visitor.until(() => busy.some(worker => !visitor.page.workers().includes(worker)));
});

const watchWakeLock = () => navigator.wakeLock.request = async () => {
  window.isAwake = true;
  return { release: () => window.isAwake = false };
};

visit('a lecture is given by touch, on a screen that stays awake', '', { hasTouch: true, before: watchWakeLock }, async visitor => {
  await visitor.clicks('Give a lecture…', 'Present: ');
  await visitor.sees('What one riffle can do');
  assert.ok(await visitor.page.evaluate('isAwake'));
  await visitor.click('Next');
  await visitor.sees('By the end you can');
  await visitor.click('End the lecture');
  await visitor.until(() => visitor.page.evaluate('!isAwake'));
});

visit('the notes have a window of their own, whose keys open nothing in front of the room', '', {}, async visitor => {
  await visitor.clicks('Give a lecture…', 'Present: ');
  const [notes] = await Promise.all([visitor.page.waitForEvent('popup'), visitor.press('n')]);
  await notes.click('button');
  for (const key of ['o', 'e', 'PageDown']) await notes.keyboard.press(key);
  await notes.getByText(/^Step 2 of/).waitFor();
  await notes.waitForFunction(() => document.querySelector('img').naturalWidth && document.querySelector('video').videoWidth);
  await visitor.sees('By the end you can');
  assert.ok(!(await visitor.names()).includes('Close'));
});

visit('slides in Markdown are printed, and that PDF opens as a lecture', '', {}, async visitor => {
  await visitor.drop('week.md', '# Week 3\n\n* One $x^2$\n\n---\n\n```baize\ntopic: poker-deal\nscene: split\n```\n');
  await visitor.clicks('Edit: Week 3', 'Share ▾', 'PDF for students…');
  const pdf = await visitor.download('Download');
  await visitor.click('Back to Home');
  await visitor.drop('Slides.pdf', pdf.bytes);
  await visitor.click('Present: Slides');
  await visitor.sees('Picture: Page 1');
  await visitor.press('PageDown');
  await visitor.sees('Picture: Page 2');
});

visit('slides come with their folders, a picture is never taken for another, and a missing one can be added', '', {}, async visitor => {
  const folder = mkdtempSync(`${tmpdir()}/baize-`), svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  for (const name of ['a', 'b']) {
    mkdirSync(`${folder}/${name}`);
    writeFileSync(`${folder}/${name}/plot.svg`, svg);
  }
  writeFileSync(`${folder}/week.md`, '# Week 3\n\n![](a/plot.svg)\n\n---\n\n![](b/plot.svg)\n');
  const session = await visitor.context.newCDPSession(visitor.page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data: { items: [], files: [folder], dragOperationsMask: 1 } });
  }
  await visitor.sees('has no warnings');

  await visitor.click('Open a PDF or Markdown…');
  const [chooser] = await Promise.all([visitor.page.waitForEvent('filechooser'), visitor.click('Open a file…')]);
  await chooser.setFiles([`${folder}/week.md`, `${folder}/a/plot.svg`]);
  await visitor.sees('has 1 warning');
  rmSync(folder, { recursive: true });
  await visitor.clicks('Read the warnings', 'Step 2: ');
  await visitor.drop('plot.svg', svg);
  await visitor.sees('No warnings');
  await visitor.sees('Step 2 of 2');
});

visit('a lecture is checked, rehearsed from the editor, and still being edited after a reload', '', {}, async visitor => {
  await visitor.drop('week.md', '# Week 3\n\n---\n\nSo $x^2^3$\n\n---\n\nThe end\n');
  await visitor.sees('has 1 warning');
  await visitor.clicks('Read the warnings', 'Step 2: ');
  await visitor.sees('Step 2 of 3');
  await visitor.click('Present from this step');
  await visitor.press('PageDown');
  await visitor.sees('The end');
  await visitor.press('Escape');
  await visitor.click('End the lecture');
  await visitor.sees('Step 3 of 3');
  assert.ok(visitor.page.url().endsWith('#editor'));
  await visitor.click('Duplicate');
  await visitor.sees('Step 4 of 4');
  await visitor.isAllKept();
  await visitor.reload();
  await visitor.sees('Step 4 of 4');
});

visit('a PDF that hangs or exhausts its reader is refused on its slide, and the next one shows', '', {}, async visitor => {
  const slides = [['Endless', endlessPdf(), 'takes longer'], ['Swelling', swellingPdf(), 'cannot be shown'], ['Good', pdfOf(1, ''), 'Picture: Page 1']];
  for (const [name, pdf, words] of slides) {
    await visitor.drop(`${name}.pdf`, pdf);
    await visitor.click(`Present: ${name}`);
    await visitor.sees(words);
    await visitor.press('Escape');
    await visitor.click('End the lecture');
  }
});

visit('homework is set, handed in and marked', '#homework/set', {}, async visitor => {
  await visitor.click('Homework…');
  await visitor.drop('homework.ron', (await visitor.download('Download')).bytes);
  await visitor.click('Your name');
  await visitor.type('A student');
  await visitor.clicks('Begin', 'Hand in…');
  const handed = await visitor.download('Download');
  await visitor.clicks('Home', 'Set and mark', 'Mark', 'Choose the files…');
  const [chooser] = await Promise.all([visitor.page.waitForEvent('filechooser'), visitor.click('Choose…')]);
  await chooser.setFiles([{ name: 'one.ron', buffer: handed.bytes }, { name: 'two.ron', buffer: Buffer.from('(') }]
    .map(file => ({ mimeType: 'text/plain', ...file })));
  await visitor.click('Save a spreadsheet…');
  assert.match((await visitor.download('Download')).bytes.toString(), /A student,marked,0,[^]*damaged/);
});

visit('a written trick is proved by a worker, and its failure is played', '', {}, async visitor => {
  await visitor.drop('trick.txt', 'cards 1-3\nnote x at 1\ncut any\nclaim x at 3\n');
  await visitor.sees('The trick fails in 2 of its 3 cases.');
  await visitor.click('Play the failure');
  await visitor.sees('The trick failed.');
});

visit('workers fill a grid, offer a range, find an order and find a reason', '', {}, async visitor => {
  await visitor.drop('grid.txt', readFileSync('tests/fixtures/tricks/low-down-grid.txt'));
  await visitor.sees('The trick works for 121 of 204 combinations.');
  await visitor.drop('range.txt', 'cards 1-6\nnote x at 1\ncut any 1-2\nclaim place of x is at least 3\n');
  await visitor.sees('from 1 to 4');
  await visitor.drop('order.txt', 'cards AS-3S AH-3H\nfind the order\ncut any\nclaim each 2 differ in colour\n');
  await visitor.sees('Baize found this order');
  await visitor.click('Explore');
  await visitor.sees('the two groups alternate');
});

visit('an estimate is shared among a worker for each core', '', {}, async visitor => {
  const steps = 'riffle\ncut value of top\ntake red to packet\n'.repeat(4);
  await visitor.drop('trick.txt', `cards deck\n${steps}deal 20 to a\nchance total of a is even\n`);
  await visitor.sees('Estimate: ');
  const cores = await visitor.page.evaluate(() => navigator.hardwareConcurrency);
  await visitor.until(() => visitor.page.workers().length >= cores);
  await visitor.sees('Baize played ');
});

const PHONE = { hasTouch: true, viewport: { width: 390, height: 664 } };
// A laptop with a touch screen has a mouse too, so nothing is known of a finger until it comes.
const pretendMouse = () => window.matchMedia = (real => query => real(query.replace('coarse', 'none')))(matchMedia.bind(window));

for (const [device, before] of [['a phone'], ['a screen that also has a mouse', pretendMouse]]) {
  visit(`on ${device} the very first swipe scrolls`, '', { ...PHONE, before }, async visitor => {
    const { y } = await visitor.find('The poker deal');
    await visitor.swipe({ x: 100, y: 600 }, { x: 100, y: 450 });
    assert.ok((await visitor.find('The poker deal')).y < y - 100);
  });

  visit(`on ${device} the very first tap presses`, '#poker-deal', { ...PHONE, before }, async visitor => {
    await visitor.click('Deal one');
    await visitor.sees('To Left packet: face-down card');
  });
}

visit('on a phone the table is above the lesson, and a finger drags', '#poker-deal', PHONE,
  async visitor => {
    await visitor.drag('Right packet: ', 'Place for Left packet');
    await visitor.sees('To Left packet: face-down card');
    const [packet, lesson] = [await visitor.find('Right packet: '), await visitor.find('Step 1')];
    assert.ok(packet.y < lesson.y);
    await visitor.clicks('More', 'Help');
    await visitor.sees('Search Help');
  });

test('without WebGL the page says so', async () => {
  const page = await shared.browser.newPage();
  await page.addInitScript(() => HTMLCanvasElement.prototype.getContext = () => null);
  await page.goto(shared.site.address);
  assert.match(await page.getByRole('status').textContent(), /this browser does not have WebGL/);
  await page.close();
});
