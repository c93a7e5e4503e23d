// A copy of the program that does long work. Its first message is the program, and each later one a question.
import { initSync } from './baize.js';
import * as fonts from './fonts.js';

let serve;

globalThis.host = {
  ...fonts,
  isWorker: () => true,
  serve: given => serve = given,
  answer: bytes => postMessage(bytes, [bytes.buffer]),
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
