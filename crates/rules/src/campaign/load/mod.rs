//! Reads a campaign from the text of its files. `docs/writing-a-campaign.md` describes the format.
//!
//! Reading goes on past a mistake, with a stand-in value where it can, so that one pass finds them all and none is
//! reported twice. A campaign with any mistake is never returned.

mod cards;
mod cast;
mod chapter;
mod fields;
mod map;
mod tables;
mod totals;
mod warnings;

use std::cell::{Cell, RefCell};

use fields::CampaignField;
use map::Drawing;
use toml_fields::{Field, Mistakes, quoted};

use totals::Totals;
use warnings::Staging;

use super::{CARDS_FILE, Campaign, Chapter, Id, Words, battle::MAX_GOLD};

/// The largest file that a campaign may have. The built-in chapters take under 10 kB each.
pub const MAX_FILE_BYTES: u64 = 256 * 1024;
const MAX_CHAPTERS: usize = 50;
/// The newest version of the format. Each only adds keys to the one before.
const VERSION: i32 = 2;
/// The longest title that fits a banner.
const TITLE_LETTERS: usize = 32;
/// The longest name that fits a panel.
const NAME_LETTERS: usize = 16;
const MAIN_FILE: &str = "campaign.toml";

macro_rules! embedded {
    ($($file:literal),*) => { &[$(($file, include_str!(concat!("../../../../../campaign/", $file)))),*] };
}

const BUILT_IN: &[(&str, &str)] = embedded!(
    "campaign.toml",
    "terrain.toml",
    "classes.toml",
    "items.toml",
    "gullhaven.toml",
    "reedwater_2.toml",
    "cove.toml",
    "sunwell_2.toml",
    "mirage.toml",
    "saltmere_2.toml",
    "vault.toml",
    "crown_light_2.toml",
    "reedwater.toml",
    "sunwell.toml",
    "saltmere.toml",
    "crown_light.toml"
);

fn built_in_file(name: &str) -> Option<&'static str> {
    BUILT_IN.iter().find(|(file, _)| *file == name).map(|(_, text)| *text)
}

/// Whether a file is named as the Tiled editor names its maps.
pub fn is_tiled_map(name: &str) -> bool {
    [".tmx", ".tmj", ".json"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending))
}

/// The pictures and texts that come with the program, which a campaign's files can name.
#[derive(Clone, Copy)]
pub struct Assets<'a> {
    pub portraits: &'a [&'a str],
    /// The sprites that a class can wear.
    pub looks: &'a [&'a str],
    /// The catalogue's text with this id.
    pub text: fn(&str) -> Option<String>,
    /// Whether the screen can show a letter.
    pub has_glyph: fn(char) -> bool,
}

impl Campaign {
    /// Reads the campaign that comes with the program.
    pub fn built_in(assets: &Assets) -> Campaign {
        let campaign = Campaign::load(assets, |file| Ok(built_in_file(file).map(str::to_owned)));
        campaign.unwrap_or_else(|mistakes| panic!("the built-in campaign has mistakes:\n{mistakes}"))
    }

    /// Reads a campaign. Given a file's name, `read` returns its text, `None` if there is no such file, or why it
    /// cannot be read.
    pub fn load(assets: &Assets, read: impl Fn(&str) -> Result<Option<String>, String>) -> Result<Campaign, Mistakes> {
        read_main_file(assets, &read, |folder, top| folder.campaign(top))
    }

    /// Reads only a campaign's title, for which `read` is asked for one file.
    pub fn title(assets: &Assets, read: impl Fn(&str) -> Result<Option<String>, String>) -> Result<Words, Mistakes> {
        read_main_file(assets, &read, |folder, top| folder.title(top))
    }
}

fn read_main_file<T>(
    assets: &Assets,
    read: &dyn Fn(&str) -> Result<Option<String>, String>,
    take: impl FnOnce(&Folder, Field) -> Option<T>,
) -> Result<T, Mistakes> {
    let folder = Folder {
        assets,
        read,
        mistakes: RefCell::default(),
        totals: RefCell::default(),
        is_too_large: Cell::new(false),
    };
    let missing = || folder.note(MAIN_FILE, "this file is missing, and every campaign folder needs one".to_owned());
    let taken = folder.open(MAIN_FILE, missing, |top| take(&folder, top));
    let mistakes = folder.mistakes.into_inner();
    taken.filter(|_| mistakes.all().is_empty()).ok_or(mistakes)
}

/// Checks a file's version. Only a newer one ends the reading.
fn known_version(top: Field, newest: i32) -> Option<()> {
    let version = top.get("version").map_or_else(
        || top.fail(format!("\"version\" is missing: start the file with version = {newest}")),
        |version| version.number(1..=999),
    );
    let Some(newer) = version.filter(|&version| version > newest) else { return Some(()) };
    top.need("version")?.fail(format!("version {newer} needs a newer Spellbox: this one reads version {newest}"))
}

struct Folder<'a> {
    assets: &'a Assets<'a>,
    read: &'a dyn Fn(&str) -> Result<Option<String>, String>,
    mistakes: RefCell<Mistakes>,
    totals: RefCell<Totals>,
    /// One of the totals is past its limit, so no further chapter is read.
    is_too_large: Cell<bool>,
}

impl Folder<'_> {
    fn note(&self, file: &str, cause: String) {
        self.mistakes.borrow_mut().note(file, None, cause);
    }

    /// Adds to the totals, and fails if that takes one of them past its limit.
    fn count(&self, add: impl FnOnce(&mut Totals) -> Result<(), String>) -> Result<(), String> {
        add(&mut self.totals.borrow_mut()).inspect_err(|_| self.is_too_large.set(true))
    }

    fn text(&self, file: &str) -> Result<Option<String>, String> {
        let text = (self.read)(file)?;
        self.count(|totals| totals.add_text(text.as_deref().unwrap_or_default()))?;
        Ok(text)
    }

    fn open<T>(&self, file: &str, missing: impl FnOnce(), read: impl FnOnce(Field) -> Option<T>) -> Option<T> {
        match self.text(file) {
            Ok(Some(text)) => return toml_fields::read(file, &text, &self.mistakes, read),
            Ok(None) => missing(),
            Err(cause) => self.note(file, cause),
        }
        None
    }

    /// Checks the main file's version and keys, and gives its title.
    fn title(&self, top: Field) -> Option<Words> {
        known_version(top, VERSION)?;
        top.table(&["version", "title", "gold", "company", "chapters", "ending", "cast"])?;
        Some(top.need("title").and_then(|title| title.words(TITLE_LETTERS, self.assets)).unwrap_or_default())
    }

    fn campaign(&self, top: Field) -> Option<Campaign> {
        let title = self.title(top)?;
        let mut campaign = Campaign { title, gold: top.number_or("gold", 0..=MAX_GOLD, 0), ..Campaign::default() };
        self.tables(&mut campaign)?;
        cast::read(top, &mut campaign, self.assets);

        let names = top.need("chapters")?.list(MAX_CHAPTERS);
        if names.is_empty() {
            top.need("chapters")?.note("\"chapters\" is empty: name at least one");
        }
        let mut stagings = Vec::new();
        for (place, &name) in names.iter().enumerate() {
            if !self.mistakes.borrow().is_full()
                && let Some((chapter, staging)) = self.chapter(name, &mut campaign, true)
            {
                if chapter.optional && (place == 0 || place + 1 == names.len()) {
                    name.note(format!(
                        "\"{}\" is optional, and so cannot be the first or the last chapter",
                        chapter.id
                    ));
                }
                self.totals.borrow_mut().pass(&chapter);
                campaign.chapters.push(chapter);
                stagings.push(staging);
            }
            if self.is_too_large.get() {
                return None;
            }
        }
        campaign.ending = cast::lines(top.get("ending"), &campaign, self.assets);
        campaign.number_cards(self.open(CARDS_FILE, || (), cards::read).unwrap_or_default());
        for (place, staging) in stagings.iter().enumerate() {
            for (line, cause) in warnings::unplayable(&campaign.chapters[place], staging, &campaign) {
                campaign.warnings.note(&staging.file, Some(line), cause);
            }
        }
        let is_valid = self.mistakes.borrow().all().is_empty();
        is_valid.then(|| warnings::crowded(campaign, &stagings))
    }

    /// A folder's own rows are added to the built-in ones, and replace those of the same id.
    ///
    /// A table that cannot be read at all ends the reading, or every use of its rows would be blamed as well.
    fn tables(&self, campaign: &mut Campaign) -> Option<()> {
        for (file, row) in tables::FILES {
            let mut rows = |top: Field| {
                top.entries().into_iter().for_each(|entry| _ = row(entry, campaign, self.assets));
                Some(())
            };
            let text = built_in_file(file).expect("every table is built in");
            toml_fields::read(file, text, &self.mistakes, &mut rows);
            let mut left_out = false;
            self.open(file, || left_out = true, rows).or(left_out.then_some(()))?;
        }
        Some(())
    }

    /// A map is typed in place, or is the name of a Tiled file, for which `read` gives the same rows of letters.
    fn drawing<'f>(&self, map: Field<'f>) -> Option<Drawing<'f>> {
        let text = map.text()?;
        let file = text.trim();
        if !is_tiled_map(file) {
            return Drawing::read(map, text);
        }
        match self.text(file) {
            Ok(Some(rows)) => Drawing::read(map, &rows).map(Drawing::on_one_line),
            Ok(None) => map.fail(format!("there is no file {} in this folder", quoted(file))),
            Err(cause) => map.fail(format!("{}: {cause}", quoted(file))),
        }
    }

    /// Unless it is `current`, it is one that another replaces, and so may not replace any itself.
    fn chapter(&self, name: Field, campaign: &mut Campaign, current: bool) -> Option<(Chapter, Staging)> {
        let written = name.text()?.trim();
        let stem = written.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("toml"));
        let stem = stem.map_or(written, |(stem, _)| stem);
        let id: Id = name.id(stem)?;
        if campaign.chapters.iter().any(|chapter| chapter.id == id) {
            return name.fail(format!("the chapter \"{stem}\" is listed twice"));
        }
        let file = format!("{stem}.toml");
        let missing = || name.note(format!("there is no file {file} in this folder"));
        self.open(&file, missing, |top| {
            // It is read as the campaign stood before, since the same people may join in both.
            let former = top.get("replaces").and_then(|name| match current {
                true => self.chapter(name, &mut campaign.clone(), false),
                false => name.fail("a chapter that is replaced cannot replace another"),
            });
            if self.is_too_large.get() {
                return None;
            }
            let (chapter, staging) = chapter::read(top, id, campaign, self.assets, |map| self.drawing(map))?;
            let chapter = Chapter { former: former.map(|(former, _)| Box::new(former)), ..chapter };
            self.count(|totals| totals.add_chapter(&chapter, campaign))
                .map_err(|cause| self.note(&file, cause))
                .ok()?;
            Some((chapter, staging))
        })
    }
}
