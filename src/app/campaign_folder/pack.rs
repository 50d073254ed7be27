//! Reads a pack of monsters: a folder or a zip file with a `trials.toml`, and any pictures that it names.

use std::{
    cell::RefCell,
    path::{Path, PathBuf},
};

use anyhow::Context;
use art::arena::{Backdrop, Figure};
use game::monsters::{Drawing, Look, Monster};
use rules::trials::{
    MOST_CARDS, MOST_TRIES, Verdict,
    pack::{self, Entry, FILE},
};
use toml_fields::{Mistakes, quoted};

use super::{
    Folder, compared, entries_of_folders_named, is_other_archive, is_zip, library,
    picture::{self, Use},
    without_second_ending,
};
use crate::{devices::shielded, terminal::ErrorLines};

/// Where the box looks for packs, and writes its own.
pub const FOLDER: &str = "trials";
const MOST_PACKS: usize = 24;

pub fn is_main_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(FILE))
}

/// The folders and zip files in each place's `trials`, or that folder itself if it is a pack.
pub fn find_packs(places: &[PathBuf]) -> Vec<PathBuf> {
    let entries = entries_of_folders_named(FOLDER, places).into_iter().filter(|path| !path.is_symlink());
    let as_pack = |path: PathBuf| match path.parent() {
        Some(folder) if is_main_file(&path) => Some(folder.to_owned()),
        _ => (is_zip(&path) || is_other_archive(&path) || Folder::open(&path).is_ok_and(|it| it.is_a_pack()))
            .then_some(path),
    };
    entries.filter_map(as_pack).take(MOST_PACKS).collect()
}

/// The monsters of a pack that the box has found, or else every mistake in it.
pub fn load_a_stranger_s(path: &Path) -> Result<Vec<Monster>, Vec<String>> {
    let _turn = library::take_turn();
    let load = || Ok(Folder::open(path)?.of_a_stranger().load_pack().map_err(|ErrorLines(lines)| lines[1..].to_vec()));
    let trials = shielded("packs", load).unwrap_or_else(|error| Err(vec![format!("{error:#}")]))?;
    Ok(trials.into_iter().map(|(_, monster)| monster).collect())
}

impl Folder {
    /// The folder within this one that holds the pack, with its slash. People zip either the files or their folder.
    fn pack_prefix(&self) -> Option<&str> {
        let names = self.files.iter().map(|(name, _)| without_second_ending(name).unwrap_or(name));
        let prefixes = names.filter_map(|name| name.strip_suffix(FILE));
        prefixes.filter(|prefix| prefix.is_empty() || prefix.ends_with('/')).min_by_key(|prefix| prefix.len())
    }

    pub fn is_a_pack(&self) -> bool {
        self.pack_prefix().is_some() && !self.is_a_campaign()
    }

    /// Each trial's id and its monster, solved. One that cannot be won is a mistake.
    pub fn load_pack(&self) -> Result<Vec<(String, Monster)>, ErrorLines> {
        let (prefix, mistakes) = (self.pack_prefix().unwrap_or_default(), RefCell::<Mistakes>::default());
        let text = self.read(&format!("{prefix}{FILE}")).and_then(|text| text.context("there is no such file"));
        let text = text.map_err(|error| mistakes.borrow_mut().note(FILE, None, format!("{error:#}")));
        let (figures, places) = (Figure::ALL.map(Figure::id), Backdrop::ALL.map(Backdrop::id));
        let entries = text.map(|text| pack::read(&text, &figures, &places, &mistakes)).unwrap_or_default();
        let (mut mistakes, mut trials) = (mistakes.into_inner(), Vec::<(String, Monster)>::new());
        let mut looks: Vec<(String, Look)> = Vec::new();
        for (line, Entry { id, foe, place, design }) in entries {
            let known = looks.iter().find(|(file, _)| *file == compared(&foe)).map(|(_, look)| Ok(look.clone()));
            let look = known
                .unwrap_or_else(|| self.look(prefix, &foe))
                .map_err(|error| mistakes.note(&foe, None, format!("{error:#}")));
            looks.extend(look.iter().map(|look| (compared(&foe), look.clone())));
            let trouble = match (design.solve(), look) {
                (Verdict::Beatable(solution), Ok(look)) => {
                    let place =
                        Backdrop::ALL.into_iter().find(|known| known.id() == place).expect("the reader has checked it");
                    trials.push((id, Monster::new(look, place, design, solution)));
                    continue;
                }
                (Verdict::Beatable(_), Err(())) => continue,
                (Verdict::Unbeatable, _) => {
                    format!("cannot be won in {MOST_CARDS} cards: weaken its foe, or give the hero other cards")
                }
                (Verdict::TooTangled, _) => {
                    format!("was not solved in {MOST_TRIES} tries: weaken its foe, or give the hero fewer cards")
                }
            };
            mistakes.note(FILE, Some(line), format!("the trial {} {trouble}", quoted(&id)));
        }
        if mistakes.all().is_empty() {
            return Ok(trials);
        }
        let heading = format!("the pack in {} has mistakes:", self.path.display());
        Err(ErrorLines(
            [vec![heading], mistakes.lines(|name| self.shown(&format!("{prefix}{name}"))), self.notes()].concat(),
        ))
    }

    fn look(&self, prefix: &str, foe: &str) -> anyhow::Result<Look> {
        let drawn = || picture::sprite(&self.picture(&format!("{prefix}{foe}"))?, Use::Monster);
        Figure::from_id(foe)
            .map_or_else(|| Ok(Look::Drawing(Drawing::of(&drawn()?))), |figure| Ok(Look::Figure(figure)))
    }
}
