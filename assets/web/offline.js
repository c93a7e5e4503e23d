// Keeps one whole build for use offline. `.ci/web` fills in its name and its files.
// The page itself comes from the server whenever that answers, so a reload brings the newest build. The page asks for
// every other file by the name of its own build, so a tab that is still open never gets a part of a newer one.
const prefix = `baize ${registration.scope} `, build = 'BUILD', name = prefix + build;
const files = 'FILES'.split(' ').map(file => /\.(js|wasm)$/.test(file) ? `${file}?${build}` : file);
const fontCache = `baize fonts ${registration.scope}`;
const PATIENCE_MS = 3000;

oninstall = event => event.waitUntil(caches.open(name)
  .then(cache => cache.addAll(files.map(file => new Request(file, { cache: 'no-cache' }))))
  .then(() => skipWaiting()));

onactivate = event => event.waitUntil(clients.claim());

// They are needed for as long as another tab is open. Caches are listed from the oldest.
async function dropOlderBuilds() {
  if ((await clients.matchAll({ type: 'window' })).length > 1) return;
  const names = (await caches.keys()).filter(other => other.startsWith(prefix));
  await Promise.all(names.slice(0, Math.max(names.indexOf(name), 0)).map(older => caches.delete(older)));
}

const fromThisBuild = address => caches.match(address, { cacheName: name });

async function newestPage(address) {
  const fresh = await fetch(address, { cache: 'no-cache', signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {});
  return fresh?.ok && !fresh.redirected ? fresh : fromThisBuild('index.html');
}

// A font is kept once it has been fetched. Its name tells its contents, so it serves later builds too.
async function keptFont(address) {
  const kept = await caches.match(address);
  if (kept) return kept;
  const fresh = await fetch(address), cache = await caches.open(address.includes('.json') ? name : fontCache);
  // A full disk must not keep the font from the page.
  if (fresh.ok) await cache.put(address, fresh.clone()).catch(() => {});
  return fresh;
}

// The page names each font that it has fetched, as it may have done so before this was there to see it.
onmessage = event => event.waitUntil(keptFont(event.data).catch(() => {}));

onfetch = event => {
  const address = event.request.url.split('#')[0];
  if (address.startsWith(`${registration.scope}fonts/`)) return event.respondWith(keptFont(address));
  const isPage = [registration.scope, `${registration.scope}index.html`].includes(address.split('?')[0]);
  const found = isPage ? newestPage(address) : fromThisBuild(address).then(kept => kept ?? caches.match(address));
  event.respondWith(found.then(response => response ?? fetch(event.request)));
  if (isPage) event.waitUntil(dropOlderBuilds());
};
