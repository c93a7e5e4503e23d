// A copy of the program that does long work. Its first message is the program, and each later one a question.
import { initSync } from './baize.js';
import * as fonts from './fonts.js';

let serve;

globalThis.host = {
  ...fonts,
  isWorker: () => true,
  serve: given => serve = given,
  answer: (bytes, blobs) => postMessage([bytes, blobs], [bytes.buffer]),
  blobOf: bytes => new Blob([bytes]),
  joined: blobs => new Blob(blobs),
  readBlob: (blob, start, into) => into.set(new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob.slice(start, start + into.length)))),
  allow: secs => postMessage(secs),
  mayStop: () => postMessage('may stop'),
  pause: () => new Promise(resume => setTimeout(resume)),
  failed: console.error,
};

onmessage = ({ data }) => {
  if (!serve) return initSync({ module: data });
  serve(...data);
  postMessage('done');
};
