//! The tag of a language.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

/// A tag such as `fr` or `zh-TW`. One that has no catalogue, as when its file has been taken away, speaks English.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Language([u8; Language::MAX_BYTES]);

impl Language {
    /// A language, a script and a region.
    const MAX_BYTES: usize = 12;
    pub const ENGLISH: Language = Language::from_tag("en");
    pub const FRENCH: Language = Language::from_tag("fr");
    pub const CHINESE: Language = Language::from_tag("zh-TW");

    const fn from_tag(tag: &str) -> Language {
        let mut bytes = [0; Language::MAX_BYTES];
        bytes.split_at_mut(tag.len()).0.copy_from_slice(tag.as_bytes());
        Language(bytes)
    }

    fn tag(&self) -> &str {
        str::from_utf8(&self.0).expect("a tag is ASCII").trim_end_matches('\0')
    }

    pub(crate) fn identifier(self) -> LanguageIdentifier {
        self.tag().parse().expect("a tag is checked as it is made")
    }
}

impl Default for Language {
    fn default() -> Language {
        Language::ENGLISH
    }
}

impl FromStr for Language {
    type Err = String;

    /// In any case, and with `_` for `-`.
    fn from_str(text: &str) -> Result<Language, String> {
        // The standard allows longer codes, but has none: so "German" is no tag.
        let is_real = |tag: &LanguageIdentifier| tag.language.as_str().len() <= 3 && tag.variants().len() == 0;
        let tag = text.parse().ok().filter(is_real);
        let tag = tag.ok_or_else(|| format!("{text:?} is not a language's code, such as de or pt-BR"))?;
        Ok(Language::from_tag(&tag.to_string()))
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(text: String) -> Result<Language, String> {
        text.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> String {
        language.to_string()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.tag())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.tag())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_made_regular_and_a_word_is_no_tag() {
        assert_eq!("yue_hant_419".parse::<Language>().unwrap().to_string(), "yue-Hant-419");
        assert!(["German", "de (1)", "de-DE-1996", ""].iter().all(|text| text.parse::<Language>().is_err()));
    }
}
