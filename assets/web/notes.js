// The presenter's window.
import { canvas, wake } from './host.js';

const STYLE = `
  body { display: grid; grid: auto minmax(0, 3fr) minmax(0, 2fr) / 3fr 2fr; gap: 12px; height: 100vh; box-sizing: border-box; margin: 0;
    padding: 20px; font: 3vh/1.4 system-ui, sans-serif; color: #1c1c1a; background: white; }
  section { overflow: auto; padding: 12px 16px; border-radius: 8px; white-space: pre-wrap; background: #f2f2ef;
    unicode-bidi: plaintext; }
  section:nth-child(-n + 2) { padding: 0; font-size: 6vh; font-weight: 600; background: none; }
  section:nth-child(2) { text-align: right; }
  section:nth-child(6) { background: #fbeeee; }
  section:nth-child(3), section:nth-child(4) { display: flex; flex-direction: column; font-size: 2.2vh; }
  section:nth-child(5):has(img:not([src=""])) { display: grid; grid: auto minmax(0, 1fr) / 1fr 1fr; gap: 0 12px; }
  section:nth-child(5) div { overflow: auto; }
  section:nth-child(5) img { grid-area: 1 / 2 / 3; width: 100%; height: 100%; }
  img[src=""] { display: none; }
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
  const [, , showing, coming, written] = opened.document.querySelectorAll('section');
  const video = Object.assign(opened.document.createElement('video'), { autoplay: true, muted: true });
  video.srcObject = canvas().captureStream(10);
  showing.append(video);
  for (const panel of [coming, written]) panel.append(Object.assign(opened.document.createElement('img'), { alt: '' }));
  opened.document.querySelector('button').onclick = event => event.currentTarget.remove();
  opened.onkeydown = event => {
    if (event.altKey || event.ctrlKey || event.metaKey || ['Tab', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    keys.push(event.key, event.code);
    wake();
  };
  return opened;
}

// After the panels come two pictures: of the next step, and of the notes that a PDF has beside its slide.
export function showNotes(panels) {
  const [, next, , written] = panels.splice(-4);
  if (panels.length) notes ??= openNotes(panels.length / 2);
  if (!panels.length || !notes || notes.closed) {
    notes?.close();
    return notes = undefined;
  }
  notes.document.querySelectorAll('h2, div').forEach((part, at) => {
    if (part.textContent !== panels[at]) part.textContent = panels[at];
  });
  notes.document.querySelectorAll('img').forEach((image, at) => {
    const picture = [next, written][at];
    if (image.getAttribute('src') !== picture) image.src = picture;
  });
  return keys.splice(0);
}

addEventListener('pagehide', () => notes?.close());
