//! The kinds of value that only a campaign has: ids, and words for the screen.

use toml_fields::{Field, quoted};
use unicode_normalization::UnicodeNormalization;

use super::Assets;
use crate::campaign::{Campaign, Id, OwnPicture, PictureUse};

/// How the id of each of the built-in campaign's texts begins.
pub const STORY: &str = "story-";
const MAX_PICTURES: usize = 64;

/// Whenever a method gives `None`, a mistake has been noted.
pub trait CampaignField: Copy {
    /// Text for the screen, with a word processor's punctuation made plain. `{story-…}` is the catalogue's text.
    fn words(self, max_letters: usize, assets: &Assets) -> Option<String>;
    /// The same for a part of this value.
    fn fit_words(self, text: &str, max_letters: usize, assets: &Assets) -> Option<String>;
    fn id(self, name: &str) -> Option<Id>;
    /// This value as one of the `known` names of a `kind` of thing.
    fn one_of<'k>(self, kind: &str, known: impl Iterator<Item = &'k str> + Clone) -> Option<Id>;
    /// The same for a part of this value, or its key.
    fn among<'k>(self, kind: &str, name: &str, known: impl Iterator<Item = &'k str> + Clone) -> Option<Id>;
    /// One of the built-in pictures in `known`, or a PNG file, which is added to the campaign's own.
    fn picture(self, purpose: PictureUse, known: &[&str], campaign: &mut Campaign) -> Option<Id>;
}

impl CampaignField for Field<'_> {
    fn words(self, max_letters: usize, assets: &Assets) -> Option<String> {
        self.fit_words(self.text()?, max_letters, assets)
    }

    fn fit_words(self, text: &str, max_letters: usize, assets: &Assets) -> Option<String> {
        let braced = text.trim().strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        let text = match braced.filter(|id| id.starts_with(STORY)) {
            Some(id) => &(assets.text)(id).or_else(|| {
                self.fail(format!("there is no built-in text {}: write your own words in its place", quoted(id)))
            })?,
            None => text,
        };
        let plain =
            text.replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace(['–', '—'], "-").replace('…', "...");
        // Pasted text can store an accent apart from its letter.
        let plain: String = plain.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        if let Some(letter) = plain.chars().find(|&letter| letter > 'ÿ' || letter.is_control()) {
            return self.fail(format!("the game's font has no {letter:?}: it has only Western European letters"));
        }
        match plain.chars().count() {
            0 => self.fail(format!("{} has an empty text", quoted(self.key))),
            letters if letters > max_letters => {
                self.fail(format!("this text has {letters} letters: the limit is {max_letters}"))
            }
            _ => Some(plain),
        }
    }

    fn picture(self, purpose: PictureUse, known: &[&str], campaign: &mut Campaign) -> Option<Id> {
        let file = self.text()?.trim();
        let Some((stem, _)) = file.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("png")) else {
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
