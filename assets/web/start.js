// Loads the program and starts it. `.ci/web` fills in its size.
import start from './baize.js';
import * as fonts from './fonts.js';
import * as page from './host.js';
import * as notes from './notes.js';
import * as reader from './reader.js';
import * as storage from './storage.js';
import * as workers from './workers.js';

const BYTES = PROGRAM_BYTES;

async function load() {
  const response = await fetch('./baize_bg.wasm');
  if (!response.ok) throw Error(`the server answered ${response.status}`);
  const progress = document.querySelector('progress');
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, onward) {
      progress.value += chunk.length / BYTES;
      onward.enqueue(chunk);
    },
  }));
  // A plain server may not know the type.
  return WebAssembly.compileStreaming(new Response(counted, { headers: { 'Content-Type': 'application/wasm' } }));
}

if (!['webgl2', 'webgl'].some(kind => document.createElement('canvas').getContext(kind))) {
  page.cover('Baize draws with WebGL, but this browser does not have WebGL or has turned it off. '
    + 'Turn on graphics acceleration in the browser’s settings, or try another browser.');
} else {
  try {
    globalThis.host = { ...page, ...fonts, ...notes, ...reader, ...storage, ...workers };
    fonts.onFontNews(() => page.wake());
    const [program] = await Promise.all([load(), storage.load()]);
    workers.employ(program);
    await start({ module_or_path: program });
    navigator.serviceWorker?.register('offline.js').catch(console.warn);
  } catch (error) {
    page.cover(`Baize could not load: ${error.message}. Check the connection, or try a newer browser.`);
  }
}
