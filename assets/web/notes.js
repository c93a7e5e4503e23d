// The presenter's window.
import { canvas, wake } from './host.js';

const STYLE = `
  body { display: grid; grid: auto minmax(0, 3fr) minmax(0, 2fr) / 3fr 2fr; gap: 12px; height: 100vh; box-sizing: border-box; margin: 0;
    padding: 20px; font: 3vh/1.4 system-ui, sans-serif; color: #1c1c1a; background: white; }
  section { overflow: auto; padding: 12px 16px; border-radius: 8px; white-space: pre-wrap; background: #f2f2ef; }
  section:nth-child(-n + 2) { padding: 0; font-size: 6vh; font-weight: 600; background: none; }
  section:nth-child(2) { text-align: right; }
  section:nth-child(6) { background: #fbeeee; }
  section:has(video, img) { display: flex; flex-direction: column; font-size: 2.2vh; }
  video, img { flex: 1; min-height: 0; object-fit: contain; }
  h2 { margin: 0; font-size: 2.2vh; color: #666; }
  button { position: fixed; inset: 0; border: 0; font: inherit; background: white; }`;

let notes, keys = [];

function openNotes(count) {
  const opened = open('', '', 'popup,width=900,height=600');
  if (!opened) return alert('The notes open in a second window. Allow pop-ups for this site, and try again.');
  opened.document.title = 'Baize: presenter';
  opened.document.head.append(Object.assign(opened.document.createElement('style'), { textContent: STYLE }));
  opened.document.body.innerHTML = '<section><h2></h2><div></div></section>'.repeat(count)
    + '<button>Move this window to a screen that the room cannot see.<br>Then click in it for your notes.</button>';
  const [, , showing, coming] = opened.document.querySelectorAll('section');
  const video = Object.assign(opened.document.createElement('video'), { autoplay: true, muted: true });
  video.srcObject = canvas().captureStream(10);
  showing.append(video);
  coming.append(Object.assign(opened.document.createElement('img'), { alt: '' }));
  opened.document.querySelector('button').onclick = event => event.currentTarget.remove();
  opened.onkeydown = event => {
    if (event.altKey || event.ctrlKey || event.metaKey || ['Tab', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    keys.push(event.key, event.code);
    wake();
  };
  return opened;
}

// After the panels comes the picture of the next step.
export function showNotes(panels) {
  const [, picture] = panels.splice(-2);
  if (panels.length) notes ??= openNotes(panels.length / 2);
  if (!panels.length || !notes || notes.closed) {
    notes?.close();
    return notes = undefined;
  }
  notes.document.querySelectorAll('h2, div').forEach((part, at) => {
    if (part.textContent !== panels[at]) part.textContent = panels[at];
  });
  const image = notes.document.querySelector('img');
  if (image.getAttribute('src') !== picture) image.src = picture;
  return keys.splice(0);
}

addEventListener('pagehide', () => notes?.close());
