//! Small pieces of a parsed formula.

use std::mem::take;

use ratex_parser::parse_node::{AlignSpec, AlignType, AtomFamily, Measurement};
use ratex_parser::{Mode, ParseNode};

pub fn group(body: Vec<ParseNode>) -> ParseNode {
    ParseNode::OrdGroup { mode: Mode::Math, body, semisimple: None, loc: None }
}

pub fn kern(ems: f64) -> ParseNode {
    ParseNode::Kern { mode: Mode::Math, dimension: Measurement { number: ems, unit: "em".to_owned() }, loc: None }
}

pub fn is_break(node: &ParseNode) -> bool {
    matches!(node, ParseNode::Cr { .. })
}

/// The lines of a formula that has `\\` outside any environment.
pub fn stack(lines: Vec<Vec<ParseNode>>, is_display: bool) -> ParseNode {
    let left = AlignSpec { align_type: AlignType::Align, align: Some("l".to_owned()), pregap: None, postgap: None };
    ParseNode::Array {
        mode: Mode::Math,
        body: lines.into_iter().map(|line| vec![group(line)]).collect(),
        row_gaps: Vec::new(),
        hlines_before_row: Vec::new(),
        cols: (!is_display).then(|| vec![left]),
        col_separation_type: None,
        hskip_before_and_after: None,
        add_jot: Some(true),
        arraystretch: 1.0,
        tags: None,
        leqno: None,
        is_cd: None,
        loc: None,
    }
}

/// It decides the spaces around a node. Ordinary nodes have none.
fn class_of(node: &ParseNode) -> Option<&str> {
    Some(match node {
        ParseNode::Atom { family: AtomFamily::Bin, .. } => "mbin",
        ParseNode::Atom { family: AtomFamily::Rel, .. } | ParseNode::XArrow { .. } => "mrel",
        ParseNode::Atom { family: AtomFamily::Open, .. } => "mopen",
        ParseNode::Atom { family: AtomFamily::Close, .. } => "mclose",
        ParseNode::Atom { family: AtomFamily::Punct, .. } => "mpunct",
        ParseNode::Atom { family: AtomFamily::Inner, .. } | ParseNode::LeftRight { .. } => "minner",
        ParseNode::Op { .. } | ParseNode::OperatorName { .. } => "mop",
        ParseNode::MClass { mclass, .. } | ParseNode::DelimSizing { mclass, .. } => mclass,
        ParseNode::SupSub { base, .. } => class_of(base.as_ref()?)?,
        ParseNode::HtmlMathMl { html, .. } => class_of(html.first()?)?,
        _ => return None,
    })
}

/// Changes a node, and keeps the spaces around it.
pub fn keeping_class(node: ParseNode, change: impl FnOnce(ParseNode) -> ParseNode) -> ParseNode {
    let (class, mode, changed) = (class_of(&node).map(str::to_owned), node.mode(), change(node));
    match class {
        Some(mclass) if class_of(&changed).is_none() => {
            ParseNode::MClass { mode, mclass, body: vec![changed], is_character_box: true, loc: None }
        }
        _ => changed,
    }
}

/// `\large a \\ b` is two lines of the formula, and not one box of two lines.
pub fn split_at_breaks(mut node: ParseNode) -> Vec<ParseNode> {
    fn body_of(node: &mut ParseNode) -> Option<&mut Vec<ParseNode>> {
        if let ParseNode::Styling { body, .. } | ParseNode::Sizing { body, .. } = node { Some(body) } else { None }
    }
    let Some(body) = body_of(&mut node).filter(|body| body.iter().any(is_break)).map(take) else { return vec![node] };
    let line = |line: &[ParseNode]| {
        let (parts, end) = line.split_at(line.iter().position(is_break).unwrap_or(line.len()));
        let mut piece = node.clone();
        body_of(&mut piece).into_iter().for_each(|body| *body = parts.to_vec());
        [&[piece], end].concat()
    };
    body.split_inclusive(is_break).flat_map(line).collect()
}
