// Fetches the site's fonts, for the page and for its workers. `src/platform/browser/fonts.rs` says which it needs.

// What could not be fetched is tried again after this long.
const RETRY_MS = 30_000;

const arrived = new Map(), coming = new Set(), lost = new Set();
let arrivals = 0, wake = () => {};

export const onFontNews = listener => wake = listener;
export const fontArrivals = () => arrivals;
export const fontsAreComing = () => coming.size > 0;
export const fontIsLost = name => lost.has(name);

// A font has its contents in its name, and only their list belongs to one build.
const addressOf = name => new URL(`fonts/${name}${name.endsWith('.json') ? new URL(import.meta.url).search : ''}`, import.meta.url);

function announce() {
  arrivals++;
  wake();
}

function lose(name) {
  lost.add(name);
  setTimeout(() => lost.delete(name) && announce(), RETRY_MS);
}

addEventListener('online', () => {
  lost.clear();
  announce();
});

// A page, unlike a worker, may wait only for text. This charset has one letter for each byte.
function fetchAtOnce(name) {
  const request = new XMLHttpRequest();
  request.open('GET', addressOf(name), false);
  if (globalThis.document) request.overrideMimeType('text/plain; charset=x-user-defined');
  else request.responseType = 'arraybuffer';
  try { request.send(); } catch {}
  if (request.status !== 200) return lose(name);
  const { response } = request;
  return globalThis.document ? Uint8Array.from(response, letter => letter.charCodeAt()) : new Uint8Array(response);
}

async function fetchLater(name) {
  coming.add(name);
  try {
    const response = await fetch(addressOf(name));
    if (response.ok) arrived.set(name, new Uint8Array(await response.arrayBuffer()));
  } catch {}
  if (!arrived.has(name)) lose(name);
  else navigator.serviceWorker?.ready.then(({ active }) => active.postMessage(addressOf(name).href));
  coming.delete(name);
  announce();
}

// The program keeps what it is given.
export function font(name, mustWait) {
  const bytes = arrived.get(name);
  if (arrived.delete(name) || lost.has(name)) return bytes;
  if (mustWait) return fetchAtOnce(name);
  if (!coming.has(name)) fetchLater(name);
}
