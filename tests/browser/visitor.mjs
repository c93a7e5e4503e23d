// Someone at a browser, who finds things by the names that a screen reader would hear.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { extname, resolve } from 'node:path';
import { after, before, test } from 'node:test';

export const target = resolve(process.env.CARGO_TARGET_DIR ?? 'target');
const { chromium } = createRequire(`${target}/browser/`)('playwright-core');

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

// A plain server, with the site in two folders. `edit` may change a file on its way.
export async function serve(edit = (name, file) => file) {
  const server = createServer(async ({ url }, response) => {
    const found = url.split('?')[0].match(/^\/(?:some|other)\/folder\/((?:fonts\/)?[\w.-]*)$/), name = found?.[1] || 'index.html';
    const file = found && await readFile(`${target}/web/${name}`).catch(() => {});
    response.writeHead(file ? 200 : 404, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' });
    response.end(file ? edit(name, file) : '');
  });
  await new Promise(listening => server.listen(0, '127.0.0.1', listening));
  const close = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}/some/folder/`, close };
}

const options = (...more) => ({
  executablePath: process.env.CHROMIUM ?? execSync('command -v chromium').toString().trim(),
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking', '--disable-quic', ...more],
});
const USUAL = { viewport: { width: 1024, height: 700 }, permissions: ['clipboard-read', 'clipboard-write'] };

export const launch = (...more) => chromium.launch(options(...more));
// A browser whose storage is on the disk, in this folder.
export const launchWithProfile = (folder, more) => chromium.launchPersistentContext(folder, { ...options(), ...USUAL, ...more });

// Gives a file of tests its browser and its site. Every visit also checks that nothing went wrong in the page, and
// that no other host was asked for anything.
export function visits() {
  const shared = {};
  before(async () => [shared.browser, shared.site] = await Promise.all([launch(), serve()]));
  after(() => Promise.all([shared.browser.close(), shared.site.close()]));
  const visit = (name, place, options, act) => test(name, async () => {
    const visitor = await Visitor.arrive(shared.browser, shared.site.address + place, options);
    try { await act(visitor); } finally { await visitor.leave(); }
  });
  return { visit, shared };
}

export class Visitor {
  static async arrive(browser, address, { before, ...options } = {}) {
    const context = await browser.newContext({ ...USUAL, ...options });
    if (before) await context.addInitScript(before);
    return Visitor.open(context, address, [], options.hasTouch);
  }

  static async open(context, address, faults = [], hasTouch = false) {
    context.setDefaultTimeout(60_000);
    const visitor = Object.assign(new Visitor(), { context, page: await context.newPage(), faults, hasTouch });
    visitor.page.on('pageerror', error => faults.push(error.message));
    visitor.page.on('console', line => line.type() === 'error' && faults.push(line.text()));
    context.on('request', request => /^(blob|http:\/\/127\.0\.0\.1):/.test(request.url()) || faults.push(request.url()));
    await visitor.page.goto(address);
    await visitor.start();
    return visitor;
  }

  newTab(address) {
    return Visitor.open(this.context, address, this.faults);
  }

  // Waits until the page would no longer ask before it is left.
  isAllKept() {
    return this.until(() => this.page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true }))));
  }

  stored(folder) {
    return this.page.evaluate(folder => host.storedIn(`/baize/${folder}`), folder);
  }

  async start() {
    await this.page.locator('#cover').waitFor({ state: 'hidden' });
    await this.page.locator('#read-aloud').dispatchEvent('click');
    await this.page.locator('#tree > *').first().waitFor();
  }

  async reload() {
    await this.isAllKept();
    await this.page.reload();
    await this.start();
  }

  async leave() {
    await this.context.close();
    assert.deepEqual(this.faults, []);
  }

  frames(count = 4) {
    return this.page.evaluate(async count => { while (count--) await new Promise(requestAnimationFrame); }, count);
  }

  names() {
    return this.page.locator('#tree > *').allTextContents();
  }

  // The bound only turns a hang into a failure.
  async until(isSo) {
    for (const end = Date.now() + 120_000; Date.now() < end && !this.faults.length; await this.frames()) {
      const found = await isSo(await this.names());
      if (found) return found;
    }
    assert.fail(`Waited for ${isSo}, and saw:\n${[...await this.names(), ...this.faults].join('\n')}`);
  }

  sees(words) {
    const isSo = names => names.find(name => name.includes(words));
    return this.until(Object.assign(isSo, { toString: () => words }));
  }

  // The last thing with this name, or else the first whose name starts so.
  async find(wanted, isFirst = false) {
    await this.until(Object.assign(names => names.some(name => name.startsWith(wanted)), { toString: () => wanted }));
    await this.frames();
    return this.page.evaluate(([wanted, isFirst]) => {
      const all = [...document.querySelector('#tree').children];
      const last = isFirst ? undefined : all.findLast(it => it.textContent === wanted);
      const found = last ?? all.find(it => it.textContent.startsWith(wanted));
      const { left, top, width, height } = found.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    }, [wanted, isFirst]);
  }

  clickFirst(name) {
    return this.click(name, true);
  }

  async click(name, isFirst) {
    const { x, y } = await this.find(name, isFirst);
    // Any sooner, it would be the second half of a double click.
    if (Math.hypot(x - this.clicked?.x, y - this.clicked?.y) < 12) await this.page.waitForTimeout(450);
    this.clicked = { x, y };
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames();
  }

  async clicks(...names) {
    for (const name of names) await this.click(name);
  }

  async drop(name, contents) {
    const dataTransfer = await this.page.evaluateHandle(([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(bytes), letter => letter.charCodeAt())], name));
      return transfer;
    }, [name, Buffer.from(contents).toString('base64')]);
    await this.page.dispatchEvent('canvas', 'drop', { dataTransfer });
    await this.frames();
  }

  async drag(from, to) {
    await this.swipe(await this.find(from), await this.find(to));
  }

  async swipe(start, end) {
    const along = share => ({ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share });
    const session = await this.context.newCDPSession(this.page);
    for (const [step, share] of [[0, 0], [1, 0.3], [1, 0.7], [1, 1], [2, 1]]) {
      await (this.hasTouch
        ? session.send('Input.dispatchTouchEvent',
          { type: ['touchStart', 'touchMove', 'touchEnd'][step], touchPoints: step < 2 ? [along(share)] : [] })
        : session.send('Input.dispatchMouseEvent',
          { type: ['mousePressed', 'mouseMoved', 'mouseReleased'][step], button: 'left', clickCount: 1, ...along(share) }));
      await this.frames(2);
    }
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  async type(text) {
    await this.press('Control+a');
    await this.page.keyboard.type(text);
    await this.frames();
  }

  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.click(button)]);
    return { name: file.suggestedFilename(), path: await file.path(), bytes: await readFile(await file.path()) };
  }

  async go(place) {
    await this.page.evaluate(place => location.hash = place, place);
    await this.frames();
  }
}
