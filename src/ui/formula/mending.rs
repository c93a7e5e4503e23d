//! Changes a parsed formula where ratex would lay it out otherwise than MathJax and KaTeX do.

use std::mem::take;

use ratex_parser::parse_node::{ArrayTag, Measurement, ProofBranch, StyleStr};
use ratex_parser::{Mode, ParseNode};

use super::letters::{self, LetterStyle};
use super::nodes::{group, is_break, keeping_class, kern, split_at_breaks, stack};

/// Or why it cannot be set.
pub fn mended(nodes: Vec<ParseNode>, is_display: bool) -> Result<Vec<ParseNode>, String> {
    let mut mender = FormulaMender::default();
    let nodes = mender.list(nodes, LetterStyle::default());
    let mut lines: Vec<_> = nodes.split(is_break).map(<[_]>::to_vec).collect();
    while lines.len() > 1 && lines.last().is_some_and(Vec::is_empty) {
        lines.pop();
    }
    let mut whole = if lines.len() == 1 { lines.remove(0) } else { vec![stack(lines, is_display)] };
    for tag in mender.tags {
        whole.extend([kern(2.0), group(tag)]);
    }
    mender.fault.map_or(Ok(whole), Err)
}

#[derive(Default)]
struct FormulaMender {
    /// Those that no row has taken yet.
    tags: Vec<Vec<ParseNode>>,
    fault: Option<String>,
}

/// ratex takes a pixel for an em.
fn mend_length(length: &mut Measurement) {
    if length.unit == "px" {
        *length = Measurement { number: length.number / 16.0, unit: "em".to_owned() };
    }
}

fn is_empty(cell: &ParseNode) -> bool {
    matches!(cell, ParseNode::OrdGroup { body, .. } | ParseNode::Styling { body, .. } if body.iter().all(is_empty))
}

impl FormulaMender {
    fn list(&mut self, nodes: Vec<ParseNode>, style: LetterStyle) -> Vec<ParseNode> {
        let mut mended = Vec::new();
        for node in nodes {
            match node {
                // Each part is coloured by itself, since ratex would set the whole as one ordinary letter.
                ParseNode::Color { mode, color, body, .. } => {
                    let colour = |part| ParseNode::Color { mode, color: color.clone(), body: vec![part], loc: None };
                    mended.extend(self.list(body, style).into_iter().map(|part| match part {
                        ParseNode::Cr { .. } | ParseNode::Kern { .. } | ParseNode::SpacingNode { .. } => part,
                        _ => keeping_class(part, colour),
                    }));
                }
                // An arrow that is typed after its letter.
                arrow if arrow.symbol_text() == Some("\u{20D7}") => {
                    let base = mended.pop().filter(|base| !matches!(base, ParseNode::Accent { .. }));
                    let marks = if base.is_some() { &['\u{20D7}'][..] } else { &[] };
                    mended.push(self.accented(base.unwrap_or(arrow), marks));
                }
                ParseNode::Font { font, body, .. } if matches!(&*body, ParseNode::OrdGroup { body, .. } if body.iter().any(is_break)) =>
                {
                    mended.extend(self.list(ParseNode::ord_argument(*body), style.within(&font)));
                }
                mut node => {
                    self.mend(&mut node, style);
                    mended.extend(split_at_breaks(node));
                }
            }
        }
        mended
    }

    fn accented(&mut self, base: ParseNode, marks: &[char]) -> ParseNode {
        // Each mark is one more level for ratex to go down.
        let (Some(label), [_]) = (marks.first().and_then(|&mark| letters::accent(mark)), marks) else {
            self.fault = Some(r"Baize cannot set a mark on one of its letters. Use a command such as \hat".to_owned());
            return base;
        };
        let (label, base) = (label.to_owned(), Box::new(base));
        ParseNode::Accent { mode: Mode::Math, label, is_stretchy: Some(false), is_shifty: Some(true), base, loc: None }
    }

    fn letter(&mut self, mut node: ParseNode, mut style: LetterStyle) -> ParseNode {
        let mut marks = Vec::new();
        if let ParseNode::TextOrd { mode, text, .. } | ParseNode::MathOrd { mode, text, .. } = &mut node {
            if style.is_typewriter() && matches!(&**text, "--" | "---" | "''" | "``") {
                let apart = text.chars().map(|c| ParseNode::TextOrd { mode: *mode, text: c.into(), loc: None });
                return group(apart.map(|it| style.set(it)).collect());
            }
            match text.chars().next().unwrap_or_default() {
                '\0'..='\x7F' if text.is_ascii() => return style.set(node),
                '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2064}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => {
                    return kern(0.0);
                }
                '\u{2003}' | '\u{3000}' => return kern(1.0),
                space if space.is_whitespace() => return kern(0.25),
                _ => (*text, marks) = letters::composed(text),
            }
            let mut letter = text.chars().next().unwrap_or(' ');
            let is_styled = style.of_unicode(letter).map(|plain| (letter, style) = plain).is_some();
            if is_styled || !marks.is_empty() {
                let (mode, text) = (Mode::Math, letter.to_string());
                let is_variable = letter.is_ascii_alphabetic() || letter.is_lowercase();
                node = if is_variable {
                    ParseNode::MathOrd { mode, text, loc: None }
                } else {
                    ParseNode::TextOrd { mode, text, loc: None }
                };
            }
        }
        let node = keeping_class(node, |node| style.set(node));
        if marks.is_empty() { node } else { self.accented(node, &marks) }
    }

    fn all<'a>(&mut self, lists: impl IntoIterator<Item = &'a mut Vec<ParseNode>>, style: LetterStyle) {
        for list in lists {
            *list = self.list(take(list), style);
        }
    }

    fn each<'a>(&mut self, nodes: impl IntoIterator<Item = Option<&'a mut Box<ParseNode>>>, style: LetterStyle) {
        nodes.into_iter().flatten().for_each(|node| self.mend(node, style));
    }

    fn mend(&mut self, node: &mut ParseNode, style: LetterStyle) {
        use ParseNode::*;
        let taken = |node: &mut ParseNode| std::mem::replace(node, group(Vec::new()));
        match node {
            Atom { .. } | MathOrd { .. } | TextOrd { .. } => *node = self.letter(taken(node), style),
            Font { font, body, .. } => {
                self.mend(body, style.within(font));
                *node = taken(body);
            }
            Text { body, font, .. } => self.all([body], style.within(&font.take().unwrap_or_default())),
            OperatorName { body, .. } => {
                for part in body.iter_mut().filter(|part| part.symbol_text() == Some("-")) {
                    *part = TextOrd { mode: Mode::Text, text: "-".to_owned(), loc: None };
                }
                self.all([body], style.upright());
            }
            // Mathematics inside text has its own fonts.
            Styling { mode: Mode::Text, body, .. } if body.first().is_some_and(|it| it.mode() == Mode::Math) => {
                self.all([body], LetterStyle::default());
            }
            Tag { tag, .. } => {
                let tag = self.list(take(tag), LetterStyle::default());
                self.tags.push(tag);
                *node = kern(0.0);
            }
            Array { .. } => self.array(node, style),
            Enclose { label, body, .. } if label.ends_with("cancel") => {
                self.mend(body, style);
                // ratex sets anything but one letter to the right of its stroke.
                if !matches!(&**body, OrdGroup { body, .. } if matches!(&body[..], [one] if one.is_symbol_node())) {
                    **body = group(vec![kern(-0.2), taken(body), kern(0.2)]);
                }
            }
            Enclose { body, .. } => {
                // What `\bbox` holds.
                if let OrdGroup { body: inside, .. } = &mut **body
                    && let [Styling { style: StyleStr::Text, body: maths, .. }] = &mut inside[..]
                    && matches!(&maths[..], [HtmlMathMl { mathml, .. }] if mathml.is_empty())
                {
                    *inside = take(maths);
                }
                self.mend(body, style);
            }
            Html { attributes, body, .. } => {
                let is_known = |rule: &str| match rule.split_once(':').map(|(name, value)| (name.trim(), value.trim()))
                {
                    Some(("color" | "background" | "background-color", value)) => {
                        ratex_types::Color::parse(value).is_some()
                    }
                    Some((name, _)) => name.starts_with("font-") || name.starts_with("text-decoration"),
                    None => true,
                };
                if let Some(rule) = attributes.values().flat_map(|css| css.split(';')).find(|rule| !is_known(rule)) {
                    self.fault = Some(format!(r"Baize cannot set the style {rule}. Use \color or \phantom"));
                }
                self.all([body], style);
            }
            SpacingNode { text, .. } if text == " " && style.is_typewriter() => *node = kern(0.525),
            Kern { dimension, .. } => mend_length(dimension),
            Rule { shift, width, height, .. } => [width, height].into_iter().chain(shift).for_each(mend_length),
            RaiseBox { dy, body, .. } => {
                mend_length(dy);
                self.mend(body, style);
            }
            GenFrac { numer, denom, bar_size, .. } => {
                bar_size.iter_mut().for_each(mend_length);
                self.each([Some(numer), Some(denom)], style);
            }
            SupSub { base, sup, sub, .. } => self.each([base, sup, sub].map(Option::as_mut), style),
            Sqrt { body, index, .. } => {
                self.each([Some(&mut *body), index.as_mut()], style);
                // An unseen background tells `drawing` how far down the root sign must reach.
                let attributes = [("style".to_owned(), "background:#00000000".to_owned())].into();
                **body = Html { mode: Mode::Math, attributes, body: vec![taken(body)], loc: None };
            }
            XArrow { body, below, .. } => self.each([Some(body), below.as_mut()], style),
            Op { body: Some(body), limits, always_handle_sup_sub, .. } => {
                // `\mathop` has its limits above and below, unless `\nolimits` follows.
                *limits |= always_handle_sup_sub.is_none();
                self.all([body], style);
            }
            CdArrow { label_above, label_below, .. } => {
                self.each([label_above, label_below].map(Option::as_mut), style)
            }
            Accent { base, .. } | AccentUnder { base, .. } | HorizBrace { base, .. } => self.mend(base, style),
            Overline { body, .. }
            | Underline { body, .. }
            | VPhantom { body, .. }
            | Smash { body, .. }
            | Lap { body, .. }
            | VCenter { body, .. } => self.mend(body, style),
            OrdGroup { body, .. }
            | Color { body, .. }
            | Styling { body, .. }
            | Sizing { body, .. }
            | LeftRight { body, .. }
            | Phantom { body, .. }
            | MClass { body, .. }
            | Href { body, .. }
            | HBox { body, .. }
            | Pmb { body, .. }
            | HtmlMathMl { html: body, .. } => self.all([body], style),
            MathChoice { display, text, script, scriptscript, .. } => {
                self.all([display, text, script, scriptscript], style)
            }
            ProofTree { tree, .. } => self.proof(tree, style),
            _ => {}
        }
    }

    fn proof(&mut self, branch: &mut ProofBranch, style: LetterStyle) {
        let labels = [&mut branch.left_label, &mut branch.right_label].into_iter().flatten();
        self.all(labels.chain([&mut branch.conclusion]), style);
        branch.premises.iter_mut().for_each(|premise| self.proof(premise, style));
    }

    /// Its rows get the tags that were written in them, and no numbers.
    fn array(&mut self, node: &mut ParseNode, style: LetterStyle) {
        let ParseNode::Array { body: rows, row_gaps, hlines_before_row, tags, .. } = node else { return };
        // The row after a last `\\`. In small type ratex also keeps the row that `environments` has added.
        let is_small = matches!(rows.iter().flatten().next(), Some(ParseNode::Styling { style: StyleStr::Script, .. }));
        for _ in 0..=usize::from(is_small) {
            if rows.len() > 1 && matches!(&rows[rows.len() - 1][..], [cell] if is_empty(cell)) {
                rows.pop();
                hlines_before_row.truncate(rows.len() + 1);
            }
        }
        row_gaps.iter_mut().flatten().for_each(mend_length);
        let (outer, has_rows) = (self.tags.len(), rows.len() > 1);
        let mut mend_row = |row: &mut Vec<ParseNode>| {
            row.iter_mut().for_each(|cell| self.mend(cell, style));
            ArrayTag::Explicit(if has_rows { self.tags.split_off(outer).concat() } else { Vec::new() })
        };
        *tags = Some(rows.iter_mut().map(&mut mend_row).collect());
    }
}
