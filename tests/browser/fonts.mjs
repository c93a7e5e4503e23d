// The site's fonts for other scripts. `.ci/browser` runs this.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { Visitor, serve, visits } from './visitor.mjs';

const { shared } = visits();
const wordsOf = ({ path }) => execFileSync('pdftotext', [path, '-'], { encoding: 'utf8' });
const fontsOf = ({ path }) => execFileSync('pdffonts', [path], { encoding: 'utf8' });

// A visit to a site of its own, with the families of the fonts that its server has given out.
function visitCounting(name, place, act) {
  test(name, async () => {
    const families = new Set(), site = await serve((name, file) => {
      if (name.startsWith('fonts/')) families.add(name.match(/^fonts\/(\w+)/)[1]);
      return file;
    });
    const visitor = await Visitor.arrive(shared.browser, site.address + place);
    try { await act(visitor, families, site); } finally { await site.close(); await visitor.leave(); }
  });
}

// How many pixels of the slide are dark, and how many are green.
async function ink({ page }) {
  const shot = await page.screenshot({ clip: { x: 100, y: 100, width: 800, height: 450 } });
  return page.evaluate(async bytes => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    canvas.drawImage(picture, 0, 0);
    const { data } = canvas.getImageData(0, 0, picture.width, picture.height), ink = { dark: 0, green: 0 };
    for (let at = 0; at < data.length; at += 4) {
      ink.dark += data[at] + data[at + 1] + data[at + 2] < 300;
      ink.green += data[at + 1] > data[at] + 30 && data[at + 1] > data[at + 2] + 60;
    }
    return ink;
  }, [...shot]);
}

// Boxes would give both slides the same ink, and gaps would give them none.
async function seesLetters(visitor) {
  await visitor.click('Present: Week');
  await visitor.sees('一一一');
  const light = await visitor.until(() => ink(visitor).then(it => it.dark > 100 && it.green > 100 && it.dark));
  await visitor.press('PageDown');
  await visitor.until(async () => (await ink(visitor)).dark > 2 * light);
  await visitor.press('Escape');
  await visitor.click('End the lecture');
}

visitCounting('a font is fetched when a letter needs it, and is still there offline', '', async (visitor, families, site) => {
  await visitor.page.evaluate(() => navigator.serviceWorker.ready);
  await visitor.drop('plain.md', '# Möbius λ ♠\n');
  await visitor.sees('Present: Möbius');
  assert.deepEqual([...families], []);

  await visitor.drop('week.md', '---\ntitle: Week\n---\n\n一一一一一一 ✅\n\n---\n\n露露露露露露\n');
  await seesLetters(visitor);
  assert.deepEqual([...families].sort(), ['NotoColorEmoji', 'NotoSansCJKSC', 'list']);

  await visitor.isAllKept();
  await site.close();
  await visitor.reload();
  await visitor.click('Lectures');
  await seesLetters(visitor);
});

visitCounting('a worker fetches the fonts for its PDF', '', async visitor => {
  await visitor.drop('week.md', '# Week\n\nخلط الأوراق\n\nफेंटना\n\n카드 셔플\n\n👍🏽 🇮🇳 $\\text{牌}$\n');
  await visitor.click('PDF…: Week');
  const pdf = await visitor.download('Download');
  for (const words of ['خلط الأوراق', 'फेंटना', '카드 셔플', '👍🏽', '🇮🇳']) assert.ok(wordsOf(pdf).includes(words), words);
  assert.match(fontsOf(pdf), /NotoSansArabic[^]*NotoSansDevanagari[^]*NotoSansCJKkr/);
  assert.doesNotMatch(wordsOf(pdf), /lack/);
});

visitCounting('a handout that the page prints waits for its font', '#poker-deal', async visitor => {
  // The page's own request is never answered, so the font is not there when it prints.
  await visitor.page.evaluate(() => window.fetch = () => new Promise(() => {}));
  await visitor.clicks('Print and share', 'Heading: ');
  await visitor.press('Control+a');
  await visitor.page.keyboard.insertText('கலைத்தல்');
  await visitor.sees('கலைத்தல்');
  const pdf = await visitor.download('Download');
  assert.ok(wordsOf(pdf).includes('கலைத்தல்') && fontsOf(pdf).includes('NotoSansTamil'));
});
