//! The catalogue and the code agree: every id that the code asks for is there, and every text is asked for.

use std::{collections::BTreeSet, fs, path::Path};

/// The text of every Rust file and data file under `folder`.
fn sources(folder: &Path, found: &mut String) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            sources(&path, found);
        } else if path.extension().is_some_and(|extension| extension == "rs" || extension == "toml") {
            *found += &fs::read_to_string(path).unwrap();
        }
    }
}

fn code() -> String {
    let mut code = String::new();
    for folder in ["crates", "src", "campaign"] {
        sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder), &mut code);
    }
    code
}

/// Every message, and every attribute as `message.attribute`.
fn ids() -> BTreeSet<String> {
    let (mut ids, mut message) = (BTreeSet::new(), "");
    for (name, _) in words::ENGLISH.lines().filter_map(|line| line.split_once(" =")) {
        if name.starts_with(|first: char| first.is_ascii_lowercase()) {
            message = name;
            ids.insert(name.to_owned());
        } else if name.starts_with("    .") {
            ids.insert(format!("{message}{}", name.trim()));
        }
    }
    ids
}

/// The strings that follow `opening` in the code, up to their end or their first argument.
fn strings<'a>(code: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    let whole_word = |&(at, _): &(usize, &str)| !code[..at].ends_with(char::is_alphanumeric);
    let starts = code.match_indices(opening).filter(whole_word).map(|(at, _)| code[at + opening.len()..].trim_start());
    starts.filter_map(|rest| rest.strip_prefix('"')?.split(['"', '{']).next())
}

#[test]
fn every_id_in_the_code_is_in_the_catalogue() {
    let (code, ids) = (code(), ids());
    let asked: Vec<&str> = strings(&code, concat!("t", "!(")).filter(|&id| id != "id").collect();
    let missing: Vec<_> = asked.iter().filter(|&&id| !ids.contains(id)).collect();
    assert!(asked.len() > 100 && missing.is_empty(), "{missing:?}");
}

#[test]
fn every_text_in_the_catalogue_is_asked_for() {
    let code = code();
    let families: Vec<&str> = strings(&code, "format!(").filter(|start| start.ends_with(['-', '.'])).collect();
    let is_used = |id: &&String| {
        let quoted = [format!("\"{id}\""), format!("\"{id}.")];
        quoted.iter().any(|text| code.contains(text))
            // The campaign's `noted` is given a message, and asks for its note.
            || id.strip_suffix(".note").is_some_and(|message| code.contains(&format!("\"{message}\"")))
            || families.iter().any(|start| id.starts_with(start))
            // The `story` crate's test holds these to the campaign's files.
            || id.starts_with("story-")
            || words::ENGLISH.contains(&format!("{{ {id} }}"))
    };
    let ids = ids();
    let unused: Vec<_> = ids.iter().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn a_translation_may_hold_texts_that_only_an_earlier_release_had() {
    let file = "language-name = Deutsch\nhint-unknown-ink = Tinte?\nsave-stuck-damaged = { $path }: { $error }\n";
    assert!(words::check(file, |_| true).unwrap().mistakes.is_empty());
    assert_eq!(words::check(&file.replace("ink", "pen"), |_| true).unwrap().mistakes.len(), 1);
}
