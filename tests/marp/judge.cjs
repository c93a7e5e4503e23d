// Reads a JSON list of decks, and writes what Marp Core shows on each slide of each: its words and its formulas.

const { Marp } = require('@marp-team/marp-core');

const marp = new Marp({ inlineSVG: false, script: false, emoji: { shortcode: true, unicode: false } });
const formulas = [];
for (const kind of ['marp_math_inline', 'marp_math_block']) {
  marp.markdown.renderer.rules[kind] = (tokens, at) => `<formula ${formulas.push(tokens[at].content) - 1}>`;
}
// Making a theme's CSS takes far longer than reading a deck.
marp.renderStyle = () => '';

function slidesOf(deck) {
  return marp.render(deck, { htmlAsArray: true }).html.map((html) => ({
    formulas: [...html.matchAll(/<formula (\d+)>/g)].map((found) => formulas[found[1]]),
    words: marp.markdown.utils.unescapeAll(
      html
        // Marp puts the header first, and Baize has it after the slide's own words.
        .replace(/(<header>.*?<\/header>)(.*?)(<footer>|<\/section>\s*$)/s, '$2$1$3')
        .replace(/<(?:[^>"]|"[^"]*")*>/g, '')
        .replaceAll('\\', '\\\\'),
    ),
  }));
}

const decks = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
process.stdout.write(JSON.stringify(decks.map(slidesOf)));
