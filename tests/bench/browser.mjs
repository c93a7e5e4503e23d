// Times the first frame of the site that `.ci/web` built, each time in a new browser with nothing cached.
import { launch, serve } from '../browser/visitor.mjs';

const [site, times] = [await serve(), []];
for (let start = 0; start < 9; start++) {
  const browser = await launch(), page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(site.address, { waitUntil: 'commit' });
  // The cover goes once the first frame is drawn.
  const shown = await page.waitForFunction(() => document.querySelector('#cover')?.checkVisibility() === false && performance.now());
  times.push(Math.round(await shown.jsonValue()));
  await browser.close();
}
site.close();
times.sort((a, b) => a - b);
console.log(`First frame (goal: 2,000 ms): a median of ${times[4]} ms, from ${times[0]} to ${times[8]}`);
