// Someone at a browser, who finds things by the names that a screen reader would hear.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { basename, extname, resolve } from 'node:path';

export const target = resolve(process.env.CARGO_TARGET_DIR ?? 'target');
const { chromium } = createRequire(`${target}/browser/`)('playwright-core');

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

// A plain server, with the site in a folder of its own.
export async function serve() {
  const server = createServer(async ({ url }, response) => {
    const name = url.endsWith('/') ? 'index.html' : basename(url);
    const file = url.startsWith('/some/folder/') && await readFile(`${target}/web/${name}`).catch(() => {});
    response.writeHead(file ? 200 : 404, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' });
    response.end(file || '');
  });
  await new Promise(listening => server.listen(0, '127.0.0.1', listening));
  const close = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}/some/folder/`, close };
}

export const launch = (...more) => chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync('command -v chromium').toString().trim(),
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking', '--disable-quic', ...more],
});

export class Visitor {
  static async arrive(browser, address, { before, ...options } = {}) {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const context = await browser.newContext({ viewport: { width: 1024, height: 700 }, permissions, ...options });
    context.setDefaultTimeout(60_000);
    if (before) await context.addInitScript(before);
    const visitor = Object.assign(new Visitor(), { context, page: await context.newPage(), faults: [], hasTouch: options.hasTouch });
    visitor.page.on('pageerror', error => visitor.faults.push(error.message));
    visitor.page.on('console', line => line.type() === 'error' && visitor.faults.push(line.text()));
    context.on('request', request => /^(blob|http:\/\/127\.0\.0\.1):/.test(request.url()) || visitor.faults.push(request.url()));
    await visitor.page.goto(address);
    await visitor.start();
    return visitor;
  }

  async start() {
    await this.page.locator('#cover').waitFor({ state: 'hidden' });
    await this.page.locator('#read-aloud').dispatchEvent('click');
    await this.page.locator('#tree > *').first().waitFor();
  }

  async reload() {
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
  async find(wanted) {
    await this.sees(wanted);
    await this.frames();
    return this.page.evaluate(wanted => {
      const all = [...document.querySelector('#tree').children];
      const found = all.findLast(it => it.textContent === wanted) ?? all.find(it => it.textContent.startsWith(wanted));
      const { left, top, width, height } = found.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    }, wanted);
  }

  async click(name) {
    const { x, y } = await this.find(name);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames();
  }

  async clicks(...names) {
    for (const name of names) await this.click(name);
  }

  async drop(name, contents) {
    const dataTransfer = await this.page.evaluateHandle(([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    }, [name, [...Buffer.from(contents)]]);
    await this.page.dispatchEvent('canvas', 'drop', { dataTransfer });
    await this.frames();
  }

  async drag(from, to) {
    const [start, end] = [await this.find(from), await this.find(to)];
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
