//! The kinds of value that only a campaign has: ids, and words for the screen.

use toml_fields::{Field, quoted};
use unicode_normalization::UnicodeNormalization;

use super::Assets;
use crate::campaign::{Campaign, Id, OwnPicture, PictureUse, Words};

/// How the id of each of the built-in campaign's texts begins.
pub const STORY: &str = "story-";
const MAX_PICTURES: usize = 64;

/// Chinese characters and their punctuation.
fn is_wide(letter: char) -> bool {
    letter >= '\u{3000}' && !('\u{a000}'..'\u{f900}').contains(&letter)
}

/// One line, with a word processor's punctuation made plain, except in Chinese, which has dots and dashes of its own.
fn plain(text: &str) -> String {
    let mut text = text.replace(['‘', '’'], "'").replace(['“', '”'], "\"");
    if !text.contains(is_wide) {
        text = text.replace(['–', '—'], "-").replace('…', "...");
    }
    // French keeps its marks on the line with fixed spaces.
    let is_gap = |letter: char| letter.is_whitespace() && !matches!(letter, '\u{a0}' | '\u{202f}');
    let words: Vec<_> = text.trim().split(is_gap).filter(|word| !word.is_empty()).collect();
    // Pasted text can store an accent apart from its letter.
    words.join(" ").nfc().collect()
}

/// Whenever a method gives `None`, a mistake has been noted.
pub trait CampaignField: Copy {
    /// Text for the screen. `{story-…}` is the catalogue's text.
    fn words(self, max_letters: usize, assets: &Assets) -> Option<Words>;
    /// The same for a part of this value.
    fn fit_words(self, text: &str, max_letters: usize, assets: &Assets) -> Option<Words>;
    fn within(self, max_letters: usize, words: Words) -> Option<Words>;
    fn id(self, name: &str) -> Option<Id>;
    /// This value as one of the `known` names of a `kind` of thing.
    fn one_of<'k>(self, kind: &str, known: impl Iterator<Item = &'k str> + Clone) -> Option<Id>;
    /// The same for a part of this value, or its key.
    fn among<'k>(self, kind: &str, name: &str, known: impl Iterator<Item = &'k str> + Clone) -> Option<Id>;
    /// One of the built-in pictures in `known`, or a PNG or JPEG file, which is added to the campaign's own.
    fn picture(self, purpose: PictureUse, known: &[&str], campaign: &mut Campaign) -> Option<Id>;
}

impl CampaignField for Field<'_> {
    fn words(self, max_letters: usize, assets: &Assets) -> Option<Words> {
        self.fit_words(self.text()?, max_letters, assets)
    }

    fn fit_words(self, text: &str, max_letters: usize, assets: &Assets) -> Option<Words> {
        let braced = text.trim().strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        if let Some(id) = braced.filter(|id| id.starts_with(STORY)) {
            let missing =
                || self.fail(format!("there is no built-in text {}: write your own words in its place", quoted(id)));
            return self.within(max_letters, Words::new((assets.text)(id).or_else(missing)?, Some(id)));
        }
        let plain = plain(text);
        if let Some(letter) = plain.chars().find(|&letter| !(assets.has_glyph)(letter)) {
            return self.fail(format!("the game's font has no {letter:?}: it has Latin, Greek, Cyrillic and Chinese"));
        }
        self.within(max_letters, Words::new(plain, None))
    }

    fn within(self, max_letters: usize, words: Words) -> Option<Words> {
        let wide = words.chars().filter(|&letter| is_wide(letter)).count();
        match words.chars().count() + wide {
            0 => self.fail(format!("{} has an empty text", quoted(self.key))),
            letters if letters > max_letters => {
                let counting = if wide > 0 { ", since a Chinese character counts as two" } else { "" };
                self.fail(format!("this text has {letters} letters{counting}: the limit is {max_letters}"))
            }
            _ => Some(words),
        }
    }

    fn picture(self, purpose: PictureUse, known: &[&str], campaign: &mut Campaign) -> Option<Id> {
        let file = self.text()?.trim();
        let is_picture = |ending: &str| ["png", "jpg", "jpeg"].iter().any(|known| ending.eq_ignore_ascii_case(known));
        let Some((stem, _)) = file.rsplit_once('.').filter(|(_, ending)| is_picture(ending)) else {
            return self
                .one_of(if purpose == PictureUse::Portrait { "portrait" } else { "look" }, known.iter().copied());
        };
        let id = self.id(stem)?;
        if campaign.pictures.len() >= MAX_PICTURES && !campaign.pictures.contains_key(&(purpose, id)) {
            return self.fail(format!("a campaign may have {MAX_PICTURES} pictures of its own"));
        }
        campaign.pictures.insert((purpose, id), OwnPicture { file: file.to_owned(), ..OwnPicture::default() });
        Some(id)
    }

    fn id(self, name: &str) -> Option<Id> {
        Id::try_from(name.to_owned()).map_err(|cause| self.note(cause)).ok()
    }

    fn one_of<'k>(self, kind: &str, known: impl Iterator<Item = &'k str> + Clone) -> Option<Id> {
        self.among(kind, self.text()?, known)
    }

    fn among<'k>(self, kind: &str, name: &str, known: impl Iterator<Item = &'k str> + Clone) -> Option<Id> {
        let id = Id::new(name);
        let typed = id.as_deref();
        id.filter(|_| known.clone().any(|other| Some(other) == typed)).or_else(|| self.unknown(kind, name, known))
    }
}
