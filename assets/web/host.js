// What the page lends to the program. `src/platform/browser/host.rs` says what each function is for.

export const canvas = () => document.querySelector('canvas');
export const isWorker = () => false;
export const mayStop = () => {};
export const hasNoMouse = () => matchMedia('(pointer: coarse)').matches;
export const zoneSeconds = () => -60 * new Date().getTimezoneOffset();
export const pause = () => new Promise(resume => setTimeout(resume));
export let wake = () => {};

export function cover(words) {
  document.querySelector('#cover').hidden = false;
  document.querySelector('progress').hidden = true;
  document.querySelector('#cover p').textContent = words;
}

export function started(askForFrame) {
  wake = askForFrame;
  requestAnimationFrame(() => {
    document.querySelector('#cover').hidden = true;
    canvas().focus();
  });
}

export function failed(reason) {
  console.error(reason);
  cover(`Baize has stopped. Reload the page to continue from your last move. (${reason})`);
}

canvas().addEventListener('webglcontextlost', () => failed('The browser stopped the page’s graphics'));

// Files.

export const blobOf = bytes => new Blob([bytes]);
export const joined = blobs => new Blob(blobs);

export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// More than Baize reads, so that it can refuse a huge file without the page having held it all.
const MOST_BYTES = 17 << 20, MOST_BYTES_OF_LECTURE = 218 << 20;
let files = new Map(), droppedName;

async function take(list) {
  const most = file => /\.(pdf|ron)$/i.test(file.name) ? MOST_BYTES_OF_LECTURE : MOST_BYTES;
  const read = async file => [file.name, new Uint8Array(await file.slice(0, most(file)).arrayBuffer())];
  files = new Map(await Promise.all([...list].map(read)));
  return givenNames().find(name => /\.(md|markdown)$/i.test(name)) ?? givenNames()[0];
}

export const givenNames = () => [...files.keys()];

export function readGiven(name, start, into) {
  const file = files.get(name), part = file?.subarray(start, start + into.length);
  if (!file) return;
  into.set(part);
  // The program has parked it by now.
  if (!part.length && file.length > MOST_BYTES) files.delete(name);
  return part.length;
}

export const choose = () => new Promise(chosen => {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.onchange = () => take(input.files).then(chosen, () => chosen());
  input.oncancel = () => chosen();
  input.click();
});

export function dropped() {
  const name = droppedName;
  droppedName = undefined;
  return name;
}

addEventListener('drop', async ({ dataTransfer: { files: [...all] } }) => {
  // What cannot be read, such as a folder, is then reported as missing.
  if (all.length) droppedName = await take(all).catch(() => all[0].name);
  wake();
}, true);

// A page that is not served over https has no clipboard.
export async function copy(text) {
  try { await navigator.clipboard.writeText(text); } catch { prompt('Copy this:', text); }
}

// The address.

let place = location.hash.slice(1) || undefined;
addEventListener('hashchange', () => {
  place = location.hash.slice(1);
  wake();
});

export const site = () => location.origin + location.pathname;

export function visited() {
  const news = place;
  place = undefined;
  return news;
}

export function showAddress(shown, title, isNew) {
  // Safari throws if the address changes a hundred times in a few seconds.
  try { history[isNew ? 'pushState' : 'replaceState'](null, '', `#${shown}`); } catch {}
  document.title = title;
}

// Lectures.

let isLecturing = false, wantsFullScreen = false, wakeLock;

// The browser keeps Esc for itself when it leaves full screen, so the lecture is told.
function noteWindowed() {
  if (wantsFullScreen && !document.fullscreenElement) {
    for (const type of ['keydown', 'keyup']) canvas().dispatchEvent(new KeyboardEvent(type, { key: 'Escape' }));
  }
}

export async function fillScreen(isWanted) {
  wantsFullScreen = isWanted;
  try {
    await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    noteWindowed();
  }
}

export function keepAwake(isWanted) {
  isLecturing = isWanted;
  wakeLock?.then(lock => lock?.release());
  wakeLock = isWanted ? navigator.wakeLock?.request('screen').catch(() => {}) : undefined;
}

document.addEventListener('fullscreenchange', noteWindowed);
// The browser lets go of the lock whenever the page is hidden.
document.addEventListener('visibilitychange', () => keepAwake(isLecturing));
addEventListener('keydown', event => {
  if (event.key === 'F1' || event.key === 'F5' && isLecturing) event.preventDefault();
}, true);
