//! The rules of the house, which `src/lib.rs` gives, held against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each may import only those after it. The last few are single files.
const LAYERS: [&str; 26] = [
    "cli",
    "app",
    "lecture",
    "topics",
    "figures",
    "class::pages",
    "work",
    "course::pages",
    "page",
    "class",
    "print",
    "ui",
    "store",
    "platform",
    "course",
    "lesson",
    "trick",
    "math",
    "timeline",
    "cards",
    "file_name",
    "bounded",
    "merge",
    "numbering",
    "text",
    "refusal",
];

type Sources = BTreeMap<PathBuf, String>;

/// The Rust files under a folder, less their comments and tests, and with their globs written out.
fn sources(folder: &Path) -> Sources {
    without_globs(&as_written(folder))
}

fn as_written(folder: &Path) -> Sources {
    let mut found = BTreeMap::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(as_written(&path));
        } else if path.extension() == Some("rs".as_ref()) && !path.ends_with("tests.rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            found.insert(path, code.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"));
        }
    }
    found
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// What comes straight after each `prefix`, or for a list in braces, every word of the list.
fn named<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).flat_map(|rest| {
        let is_list = rest.starts_with('{');
        words(rest.split(';').next().unwrap()).take(if is_list { usize::MAX } else { 1 })
    })
}

/// The `mod.rs` that is `super` to a file.
fn index_above(path: &Path) -> PathBuf {
    let module = if path.ends_with("mod.rs") { path.parent().unwrap() } else { path };
    module.with_file_name("mod.rs")
}

/// `crate::trick::` for `src/trick/mod.rs`.
fn prefix_of(index: &Path) -> String {
    let folders = index.parent().unwrap().iter().skip(1);
    folders.fold("crate::".to_owned(), |prefix, folder| format!("{prefix}{}::", folder.display()))
}

/// Whether some code has a name that it can only have imported, since no path or dot leads up to it.
fn has_bare(code: &str, name: &str) -> bool {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    code.match_indices(name).any(|(at, _)| {
        let (before, after) = (&code[..at], &code[at + name.len()..]);
        let is_whole = !before.ends_with(is_in_word) && !after.starts_with(is_in_word);
        let is_reached = before.ends_with("::") || before.ends_with('.') && !before.ends_with("..");
        // A variable may have the name of a module or a function.
        let is_item = name.starts_with(char::is_uppercase) || after.starts_with("::") || after.starts_with(['(', '!']);
        is_whole && is_item && !is_reached
    })
}

/// What a file takes by a glob of the module above it: the modules declared there, and all that is imported there.
fn taken_by_glob(code: &str, index: &str) -> String {
    let mut taken = String::new();
    for statement in index.split_inclusive(';') {
        if let Some((_, module)) = statement.rsplit_once("mod ")
            && let Some(module) = module.strip_suffix(';')
            && has_bare(code, module)
        {
            taken += &format!("\nuse super::{module};");
        } else if let Some((_, import)) = statement.rsplit_once("use ")
            && let Some((root, names)) = import.split_once("::")
            && (names.contains('*') || words(names).any(|name| has_bare(code, name)))
        {
            let is_sibling = index.contains(&format!("mod {root};"));
            taken += &format!("\nuse {}{import}", if is_sibling { "super::" } else { "" });
        }
    }
    taken
}

/// A glob would hide from the tests below what a file depends on.
fn without_globs(sources: &Sources) -> Sources {
    let written_out = |(path, code): (&PathBuf, &String)| {
        let index = index_above(path);
        let has_glob = has_glob_of(code, "super::") || has_glob_of(code, &prefix_of(&index));
        let taken = sources.get(&index).filter(|_| has_glob).map(|index| taken_by_glob(code, index));
        (path.clone(), code.clone() + &taken.unwrap_or_default())
    };
    sources.iter().map(written_out).collect()
}

/// Whether `prefix` is followed by a `*`, alone or in a list.
fn has_glob_of(code: &str, prefix: &str) -> bool {
    let mut imports = code.split(prefix).skip(1).map(|rest| rest.split(';').next().unwrap());
    imports.any(|import| import == "*" || import.starts_with('{') && import.contains(" *"))
}

/// The folder or file at this depth under `src`.
fn part(path: &Path, depth: usize) -> &str {
    path.iter().nth(depth).map_or("", |name| name.to_str().unwrap().trim_end_matches(".rs"))
}

/// The position of the layer that a path is in, be it a file's or a module's.
fn depth_of(folder: &str, within: &str) -> Option<usize> {
    let position = |name: &str| LAYERS.iter().position(|&layer| layer == name);
    position(&format!("{folder}::{within}")).or_else(|| position(folder))
}

#[test]
fn imports_run_down_and_the_lower_layers_know_nothing_of_egui() {
    for (path, code) in sources("src".as_ref()).iter().filter(|(path, _)| !["lib", "main"].contains(&part(path, 1))) {
        let room = part(path, 1);
        let own = depth_of(room, part(path, 2)).unwrap_or_else(|| panic!("{path:?} is in no layer"));
        for other in named(code, "crate::") {
            assert!(depth_of(other, "").is_none_or(|other| other >= own), "{path:?} imports {other}");
        }
        for owner in ["course", "class"] {
            let uses_pages = named(code, &format!("crate::{owner}::")).any(|name| name == "pages")
                || room == owner && named(code, "super::").any(|name| name == "pages");
            assert!(!uses_pages || depth_of(owner, "pages") >= Some(own), "{path:?} imports the pages of {owner}");
        }
        let is_rule_of_class = Some(own) == depth_of("class", "") && part(path, 2) != "worksheet";
        let is_plain = Some(own) >= depth_of("store", "")
            || is_rule_of_class
            || ["topics", "figures"].contains(&room) && ["model", "exercises"].contains(&part(path, 3));
        assert!(
            !is_plain || !code.contains("egui") && !code.contains("page::prelude") && !code.contains("ui::"),
            "{path:?} uses egui"
        );
    }
}

#[test]
fn rules_take_only_rules_from_a_figure_and_the_mathematics_holds_no_table() {
    for (path, code) in sources("src".as_ref()) {
        let room = part(&path, 1);
        if ["topics", "figures"].contains(&room) && part(&path, 3) == "model" {
            for import in code.split("crate::figures::").skip(1) {
                assert_eq!(words(import).nth(1), Some("model"), "{path:?} imports a figure's view");
            }
        }
        assert!(room != "math" || !words(&code).any(|word| word == "Gesture"), "{path:?} reads gestures");
        assert!(room != "math" || !code.contains("Table<"), "{path:?} keeps a table of cards");
    }
}

#[test]
fn a_topic_imports_no_other_and_nothing_outside_the_catalogue_names_one() {
    let sources = sources("src".as_ref());
    let topics: BTreeSet<&str> = sources
        .keys()
        .filter(|path| part(path, 1) == "topics" && part(path, 2) != "mod")
        .map(|path| part(path, 2))
        .collect();
    assert!(topics.len() > 1);
    for (path, code) in sources.iter().filter(|(path, _)| !path.ends_with("topics/mod.rs")) {
        let own = if part(path, 1) == "topics" { part(path, 2) } else { "" };
        let beside = named(code, "super::").filter(|_| !own.is_empty() && part(path, 3) == "mod");
        for other in named(code, "topics::").chain(beside).filter(|&other| other != own) {
            assert!(!topics.contains(other), "{path:?} imports {other}");
        }
        for id in topics.iter().filter(|&&other| other != own).map(|other| other.replace('_', "-")) {
            // A topic may use such a word for a step of its own.
            assert!(!own.is_empty() || !code.contains(&format!("\"{id}\"")), "{path:?} names {id}");
        }
    }
}

#[test]
fn no_two_types_have_one_name() {
    // Each set of rules has its `Move`, and each platform its `Queue`, of which a build has only one.
    let mut homes: BTreeMap<&str, Vec<&Path>> = BTreeMap::new();
    let sources = as_written("src".as_ref());
    for (path, code) in &sources {
        for line in code.lines().filter(|line| !line.starts_with(' ')) {
            let mut words = words(line).skip_while(|word| ["pub", "crate", "super"].contains(word));
            if let (Some("struct" | "enum" | "trait" | "type"), Some(name)) = (words.next(), words.next()) {
                homes.entry(name).or_default().push(path);
            }
        }
    }
    assert!(homes.len() > 500);
    homes.retain(|name, paths| paths.len() > 1 && !["Move", "Queue"].contains(name));
    assert_eq!(homes, BTreeMap::new());
}

#[test]
fn only_the_platform_calls_the_system() {
    for (path, code) in sources("src".as_ref()).iter().filter(|(path, _)| part(path, 1) != "platform") {
        for call in [
            "std::fs",
            " fs::",
            "(fs::",
            "std::thread",
            "Instant::",
            "SystemTime",
            "rfd::",
            "Timestamp::now",
            "DateTime::now",
            ".exists()",
            "etcetera",
            "tempfile",
        ] {
            assert!(!code.contains(call), "{path:?} calls {call}");
        }
    }
}

/// The pairs of modules in one folder that import each other. A folder within it counts as its `mod.rs`.
fn tangles(sources: &Sources) -> Vec<(&Path, &Path)> {
    let imports = |from: &Path, to: &Path| {
        let index = index_above(to);
        let name = part(to, index.iter().count() - 1);
        let (passing_on, from_the_root) = (format!("use {name}::"), prefix_of(&index));
        let passed_on: Vec<&str> = sources.get(&index).into_iter().flat_map(|code| named(code, &passing_on)).collect();
        let mut taken = named(&sources[from], "super::").chain(named(&sources[from], &from_the_root));
        taken.any(|word| word == name || passed_on.contains(&word))
    };
    // The rooms themselves are held to the order of the layers.
    let modules = || sources.keys().map(PathBuf::as_path).filter(|path| sources.contains_key(&index_above(path)));
    let pairs = modules().flat_map(|a| modules().map(move |b| (a, b)));
    pairs.filter(|&(a, b)| a < b && index_above(a) == index_above(b) && imports(a, b) && imports(b, a)).collect()
}

#[test]
fn no_two_files_of_a_folder_import_each_other() {
    assert_eq!(tangles(&sources("src".as_ref())), []);
}

#[test]
fn a_glob_hides_neither_a_sibling_nor_what_the_module_above_imports() {
    let planted = [
        ("mod.rs", "mod hand;\nmod pile;\nmod tally;\npub use hand::Hand;\nuse crate::ui::Button;\nuse egui::Rect;"),
        ("hand.rs", "use super::*;\npub struct Hand;\nfn size() -> usize { pile::size() }"),
        ("pile.rs", "use crate::trick::*;\npub fn size() -> usize { 1 }\nfn top(_: Button, _: Rect) -> Hand { Hand }"),
        ("tally.rs", "use super::*;\nfn count(pile: Count) -> Count { pile.hand(Count::Hand) }"),
    ];
    let path = |name: &str| Path::new("src/trick").join(name);
    let as_written: Sources = planted.into_iter().map(|(name, code)| (path(name), code.to_owned())).collect();
    assert_eq!(tangles(&as_written), []);

    let seen = without_globs(&as_written);
    assert_eq!(tangles(&seen), [(&*path("hand.rs"), &*path("pile.rs"))]);
    let pile = &seen[&path("pile.rs")];
    assert!(named(pile, "crate::").any(|room| room == "ui") && pile.contains("egui"), "{pile}");
    assert_eq!(seen[&path("tally.rs")], as_written[&path("tally.rs")]);
}

#[test]
fn every_phrase_is_said_and_is_given_the_figures_that_it_names() {
    let (mut said, mut written) = (BTreeSet::new(), BTreeSet::new());
    for (path, code) in sources("src".as_ref()).iter().filter(|(path, _)| part(path, 1) != "lesson") {
        let book = std::fs::read_to_string(path.with_file_name("phrases.md")).unwrap_or_default();
        let phrases: BTreeMap<_, _> =
            book.lines().filter_map(|line| line.strip_prefix("- `")?.split_once("`: ")).collect();
        written.extend(phrases.keys().map(|key| path.with_file_name(key)));
        for call in code.split("say!(").skip(1) {
            let mut depth = 0;
            let is_outermost = |c: &char| {
                depth += i32::from("([{".contains(*c)) - i32::from(")]}".contains(*c));
                depth == 0
            };
            let flat: String = call
                .chars()
                .scan(0, |open, c| {
                    *open += i32::from(c == '(') - i32::from(c == ')');
                    (*open >= 0).then_some(c)
                })
                .filter(is_outermost)
                .collect();
            let mut given = flat.split(',').filter_map(|argument| words(argument).next());
            let key = given.next().unwrap();
            let phrase = phrases.get(key).unwrap_or_else(|| panic!("{path:?} says {key}, which is not in its book"));
            let wanted: BTreeSet<&str> = phrase.split('{').skip(1).filter_map(|rest| words(rest).next()).collect();
            assert_eq!(given.collect::<BTreeSet<_>>(), wanted, "{path:?}: {key}");
            said.insert(path.with_file_name(key));
        }
    }
    assert_eq!(written.difference(&said).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_dependency_is_used_and_has_its_notice() {
    let (manifest, notices) = (include_str!("../Cargo.toml"), include_str!("../assets/licences/third-party.md"));
    let code: String = sources("src".as_ref()).into_values().collect();
    let tables =
        manifest.split("\n[").filter(|table| table.starts_with("dependencies]") || table.contains(".dependencies]"));
    // getrandom is named only to turn on its feature for browsers.
    let lines = tables
        .flat_map(|table| table.lines().skip(1))
        .filter(|line| line.contains(" = ") && !line.starts_with("getrandom"));
    for name in lines.filter_map(|line| line.split(' ').next()) {
        assert!(code.contains(&format!("{}::", name.replace('-', "_"))), "{name} is not used");
        assert!(
            notices.lines().any(|line| line.starts_with("## ") && line.contains(&format!(" {name} "))),
            "run .ci/notices for {name}"
        );
    }
}
