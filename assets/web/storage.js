// The data folder, in IndexedDB. The program reads files at once, so each tab holds a copy of the folder.
// A large PDF is a blob, of which the copy has only a handle.
// Every commit changes the folder's state, and is refused if the tab that planned it had not seen the last one.
// So tabs need no locks, which plain http does not have.
import { wake } from './host.js';

// Each copy of the site on one host has a folder of its own.
const NAME = `baize ${new URL('.', location).pathname}`;
const STORES = ['info', 'bytes', 'revision'];

// By path: { millis, revision, bytes }. A file that has only been lent has no revision.
const files = new Map();
const tabs = new BroadcastChannel(NAME);
// The state of the folder that the copy is of, and how often that has changed.
let seenState = '', changesSeen = 0;
let database, planned = [], latestTask = Promise.resolve(), hasAskedToPersist = false;

const answer = request => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

const ended = transaction => new Promise((resolve, reject) => {
  transaction.oncomplete = resolve;
  transaction.onabort = () => reject(transaction.error);
});

// One at a time, so that the copy is always of one revision.
function inTurn(task) {
  const turn = latestTask.then(task);
  latestTask = turn.catch(() => {});
  return turn;
}

async function connect() {
  if (!database) {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => STORES.forEach(store => request.result.createObjectStore(store));
    database = await answer(request);
    // The user has cleared the site's data, or the browser has lost the connection.
    database.onclose = database.onversionchange = disconnect;
  }
  return database;
}

function disconnect() {
  database?.close();
  database = undefined;
}

async function begin(mode) {
  // With less than strict durability, a browser that is killed can lose what it has called written.
  const transaction = (await connect()).transaction(STORES, mode, { durability: 'strict' });
  const [info, bytes, counter] = STORES.map(store => transaction.objectStore(store));
  const [revision = 0, count] = await Promise.all([counter.get('now'), info.count()].map(answer));
  return { transaction, info, bytes, counter, revision, state: stateOf(revision, count) };
}

// A write raises the revision. A commit that only removes files shows in their number instead: it must store nothing,
// since then a browser allows it even when the storage is full.
const stateOf = (revision, count) => count ? `${revision} ${count}` : '';

function see(state) {
  seenState = state;
  changesSeen++;
}

async function readAgain() {
  const { info, bytes, state } = await begin('readonly');
  if (state === seenState) return;
  const [paths, infos] = await Promise.all([info.getAllKeys(), info.getAll()].map(answer));
  const read = async (path, at) => files.get(path)?.revision === infos[at].revision
    ? [path, files.get(path)]
    : [path, { ...infos[at], bytes: await answer(bytes.get(path)) }];
  const stored = await Promise.all(paths.map(read));
  for (const [path, file] of files) if (file.revision) files.delete(path);
  for (const [path, file] of stored) files.set(path, file);
  see(state);
  wake();
}

// Where storage is forbidden there is nothing to read, and the first commit says why.
export const load = () => inTurn(readAgain).catch(disconnect);

tabs.onmessage = load;
// A tab that the browser has put to sleep hears no messages.
for (const type of ['focus', 'pageshow', 'visibilitychange']) addEventListener(type, load);

export const revision = () => changesSeen;
export const storedBlob = path => files.get(path)?.bytes instanceof Blob ? files.get(path).bytes : undefined;
export const stored = path => storedBlob(path) ? undefined : files.get(path)?.bytes;
const sizeOf = path => storedBlob(path)?.size ?? stored(path).length;
export const storedInfo = path => files.has(path) ? Float64Array.of(files.get(path).millis, sizeOf(path)) : undefined;
export const storedIn = folder => [...files.keys()].filter(path => path.slice(0, path.lastIndexOf('/')) === folder);
export const lend = (path, bytes, millis) => files.set(path, { bytes, millis });

export const planWrite = (path, bytes, millis) => planned.push([path, { bytes, millis }]);
export const planRemoval = path => planned.push([path]);
export const planMove = (from, to) => files.has(from) && planned.push([from], [to, files.get(from)]);

async function write(changes, plannedOn) {
  const { transaction, info, bytes, counter, revision: found, state } = await begin('readwrite');
  if (state !== plannedOn) {
    await readAgain();
    return false;
  }
  // It is the time, so that a folder which has been cleared does not give old numbers again.
  const revision = changes.some(([, file]) => file) ? Math.max(found + 1, Date.now()) : found;
  try {
    for (const [path, file] of changes) {
      if (file) {
        info.put({ millis: file.millis, revision }, path);
        bytes.put(file.bytes, path);
      } else {
        info.delete(path);
        bytes.delete(path);
      }
    }
    if (revision !== found) counter.put(revision, 'now');
  } catch (error) {
    transaction.abort();
    throw error;
  }
  const count = info.count();
  transaction.commit?.();
  await ended(transaction);
  for (const [path, file] of changes) file ? files.set(path, { ...file, revision }) : files.delete(path);
  see(stateOf(revision, count.result));
  tabs.postMessage(revision);
  askToPersist();
  return true;
}

export function commit() {
  const [changes, plannedOn] = [planned.splice(0), seenState];
  return inTurn(() => write(changes, plannedOn)).catch(error => {
    disconnect();
    if (error?.name === 'QuotaExceededError') throw "the browser's storage is full";
    if (error?.name === 'SecurityError' || !globalThis.indexedDB) throw 'this browser does not let the site store anything';
    throw `the browser's storage failed (${error?.message ?? 'it gave no reason'})`;
  });
}

// Or the browser may clear the folder when it wants room. Firefox asks the user, so this waits until they have acted.
function askToPersist() {
  if (hasAskedToPersist || navigator.userActivation?.hasBeenActive === false) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(console.warn);
}

// Where storage is forbidden, merely naming it throws.
export function localItems() {
  try { return Object.entries(localStorage).flat(); } catch { return []; }
}

let hasUnkeptWork = false;
export const guardAgainstLeaving = isSo => hasUnkeptWork = isSo;
addEventListener('beforeunload', event => hasUnkeptWork && event.preventDefault());
