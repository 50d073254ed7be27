//! `spellbox check` on recordings: a family's folder of them, or a campaign's.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use ::voices::{BuiltIn, ENDINGS};
use anyhow::ensure;
use rules::campaign::{Campaign, recording_name};
use words::Language;

use crate::{
    app::{
        campaign_folder::Folder,
        languages,
        voices::{self, FOLDER, MOST_FILES},
    },
    terminal::{ErrorLines, print},
};

fn is_voices_folder(path: &Path) -> bool {
    path.is_dir() && path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(FOLDER))
}

/// The folder `voices` that this is, or that holds it as a language's folder.
pub fn top_folder(path: &Path) -> Option<PathBuf> {
    let path = path.canonicalize().ok().filter(|path| path.is_dir())?;
    let top = path.ancestors().take(2).find(|folder| is_voices_folder(folder))?;
    (!Folder::open(&path).is_ok_and(|folder| folder.is_a_campaign())).then(|| top.to_owned())
}

pub fn run(path: &Path, top: &Path) -> anyhow::Result<()> {
    // A language that the family has added lies beside its voices.
    languages::add_found(None, top.parent());
    let is_top = path.canonicalize()? == top;
    let mut folders = if is_top { voices::files(path) } else { vec![path.canonicalize()?] };
    folders.retain(|entry| entry.is_dir() || voices::line_id(entry).is_some());
    ensure!(
        !folders.is_empty(),
        "{} holds no recordings: put them in {FOLDER}/en, or another language's",
        path.display()
    );
    let mut mistakes = Vec::new();
    for folder in folders {
        match voices::language_of(&folder) {
            Some(language) => mistakes.extend(words::speaking(language, || check_language(&folder, language))?),
            None => mistakes
                .push(format!("{}: recordings go in a folder named for their language, such as en", folder.display())),
        }
    }
    let heading = format!("{} has mistakes:", path.display());
    if mistakes.is_empty() { Ok(()) } else { Err(ErrorLines([vec![heading], mistakes].concat()).into()) }
}

/// Prints what is recorded and what is not, and returns the mistakes.
fn check_language(folder: &Path, language: Language) -> anyhow::Result<Vec<String>> {
    let (lines, files) = (game::spoken_lines(), voices::files(folder));
    ensure!(files.len() <= MOST_FILES, "{} may hold {MOST_FILES} files", folder.display());
    let ids: BTreeSet<String> = lines.iter().map(|line| line.id.to_lowercase()).collect();
    let (mut recorded, mut mistakes) = (BTreeMap::new(), Vec::new());
    for file in &files {
        let cause = match voices::line_id(file) {
            None => {
                print(format!("warning: {}", not_a_recording(&file.display().to_string())))?;
                continue;
            }
            Some(id) if !ids.contains(&id) => {
                let nearest = ids.iter().min_by_key(|known| strsim::levenshtein(known, &id));
                format!("no line has this id: did you mean {}?", nearest.map_or("", String::as_str))
            }
            Some(id) => match voices::read(file).map(|_| recorded.insert(id, file)) {
                Ok(None) => continue,
                Ok(Some(other)) => format!("{} is of the same line: keep one", other.display()),
                Err(error) => format!("{error:#}"),
            },
        };
        mistakes.push(format!("{}: {cause}", file.display()));
    }
    print(format!("{} ({language}): {} of the {} lines are recorded.", language.name(), recorded.len(), ids.len()))?;
    for line in lines.iter().filter(|line| !recorded.contains_key(&line.id.to_lowercase())) {
        let stand_in = if BuiltIn::find(language, &line.text).is_some() { "in the box's voice" } else { "silent" };
        print(format!("missing, so {stand_in}: {} = {}", line.id, line.text.replace('\n', " ")))?;
    }
    Ok(mistakes)
}

fn not_a_recording(name: &str) -> String {
    format!("{name} is not played: a recording's name ends in .{}", ENDINGS.join(", ."))
}

/// What there is to say of a campaign's recordings. One with none is told nothing.
pub fn notes_on_campaign(folder: &Folder, campaign: &Campaign) -> Vec<String> {
    let own_words = campaign.said().into_iter().filter(|(_, words)| words.id().is_none());
    let lines: BTreeMap<String, &str> = own_words.map(|(_, words)| (recording_name(words), words.as_str())).collect();
    let used: BTreeSet<&str> =
        lines.values().filter_map(|line| campaign.recordings.of(line)).map(String::as_str).collect();
    let warning = |name: &str| match voices::without_ending(name) {
        None => Some(not_a_recording(name)),
        Some(_) if !used.contains(name) => {
            Some(format!("{name} is not played: no line begins with these words, or another file has them"))
        }
        Some(_) => folder.recording(name).and_then(voices::prepare).err().map(|error| format!("{name}: {error:#}")),
    };
    let mut notes: Vec<_> = folder.voice_files().filter_map(warning).map(|text| format!("warning: {text}")).collect();
    if folder.voice_files().next().is_some() {
        let missing = lines.iter().filter(|(_, line)| campaign.recordings.of(line).is_none());
        notes.extend(missing.map(|(name, line)| format!("missing, so silent: {FOLDER}/{name}.ogg = {line}")));
    }
    notes
}
