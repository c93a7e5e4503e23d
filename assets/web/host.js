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
const MOST_IN_FOLDERS = 5000;
// Each file is under its path from what was dropped. `askedAs` has the path that a file with no folder stands for.
let files = new Map(), askedAs = new Map(), droppedName;

const isSlides = path => /\.(md|markdown|qmd|rmd)$/i.test(path);

// The files that are dropped, and then those in the dropped folders, the nearest first.
async function withinFolders(entries) {
  const found = [];
  for (const entry of entries) {
    if (entry.isFile) {
      found.push([entry.fullPath.slice(1), await new Promise((given, failed) => entry.file(given, failed))]);
      continue;
    }
    const reader = entry.createReader(), next = () => new Promise((given, failed) => reader.readEntries(given, failed));
    for (let part; entries.length < MOST_IN_FOLDERS && (part = await next()).length;) {
      entries.push(...part.filter(inner => !inner.name.startsWith('.')));
    }
  }
  return found;
}

async function take(given) {
  const [slidesPath, slides] = given.find(([path]) => isSlides(path)) ?? [];
  // A folder of slides may hold much that they do not show.
  const text = await slides?.slice(0, MOST_BYTES).text();
  const isWanted = ([path, { name }]) =>
    !slides || path === slidesPath || !path.includes('/') || text.includes(name) || text.includes(encodeURI(name));
  // Of two files with one name and no folders, neither is known to be the right one.
  const isClear = ([path]) => !slides || given.filter(([other]) => other === path).length === 1;
  const most = file => /\.(pdf|ron)$/i.test(file.name) ? MOST_BYTES_OF_LECTURE : MOST_BYTES;
  const read = async ([path, file]) => [path, new Uint8Array(await file.slice(0, most(file)).arrayBuffer())];
  [files, askedAs] = [new Map(await Promise.all(given.filter(isWanted).filter(isClear).map(read))), new Map()];
  return slidesPath ?? givenNames()[0];
}

const byName = list => [...list].map(file => [file.name, file]);

// A file that came without its folder stands for the first path that ends in its name, and for no other.
function givenAt(wanted) {
  const parts = [];
  for (const part of wanted.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  const path = parts.join('/'), found = parts.map((_, at) => parts.slice(at).join('/')).find(end => files.has(end));
  if (found === undefined || (askedAs.get(found) ?? path) !== path) return;
  askedAs.set(found, path);
  return found;
}

export const givenNames = () => [...files.keys()];

export function readGiven(path, start, into) {
  const name = givenAt(path), file = files.get(name), part = file?.subarray(start, start + into.length);
  if (!file) return;
  into.set(part);
  // The program has parked it by now.
  if (!part.length && file.length > MOST_BYTES) files.delete(name);
  return part.length;
}

export const choose = () => new Promise(chosen => {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.onchange = () => take(byName(input.files)).then(chosen, () => chosen());
  input.oncancel = () => chosen();
  input.click();
});

export function dropped() {
  const name = droppedName;
  droppedName = undefined;
  return name;
}

addEventListener('drop', async ({ dataTransfer: { files: [...all], items } }) => {
  const entries = [...items].map(item => item.webkitGetAsEntry?.()).filter(Boolean);
  const given = entries.some(entry => entry.isDirectory) ? withinFolders(entries) : Promise.resolve(byName(all));
  // What cannot be read is then reported as missing.
  if (all.length) droppedName = await given.then(take).catch(() => undefined) ?? all[0].name;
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
