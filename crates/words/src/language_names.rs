//! What a language calls itself, and how one is found from what people and systems call it.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use crate::{Language, catalogue, languages};

impl Language {
    /// What it calls itself.
    pub fn name(self) -> String {
        catalogue::own_name(self).unwrap_or_else(|| self.to_string())
    }

    /// The language on this box that is nearest to a tag or a locale, such as `fr_CA.UTF-8`, or that has this name.
    pub fn named(text: &str) -> Option<Language> {
        let (text, known) = (text.trim().to_lowercase(), languages());
        let tag = match &*text {
            "english" | "anglais" | "英文" | "英語" => "en",
            "french" | "francais" | "法文" | "法語" => "fr",
            "chinese" | "traditional chinese" | "chinois" | "中文" | "正體中文" | "繁中" | "tw" => "zh-TW",
            locale => locale.split(['.', '@']).next()?,
        };
        let nearest = tag.parse::<LanguageIdentifier>().ok().and_then(|wanted| {
            let tags: Vec<_> = known.iter().map(|language| language.identifier()).collect();
            negotiate_languages(&[wanted], &tags, None, NegotiationStrategy::Lookup).first()?.to_string().parse().ok()
        });
        nearest.or_else(|| known.into_iter().find(|language| language.name().to_lowercase() == text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_found_by_its_tag_a_locale_or_its_name() {
        for (language, names) in [
            (Some(Language::ENGLISH), "en,EN,en_GB.UTF-8,English"),
            (Some(Language::FRENCH), "fr, FR ,fr-CA,fr_BE@euro,French,Français,francais"),
            (Some(Language::CHINESE), "zh-TW,zh_tw,zh_TW.UTF-8,zh-Hant,zh-Hant-TW,zh-HK,zh,中文,繁體中文"),
            (None, ",C,POSIX,de,und,Klingon,fr fr,é"),
        ] {
            names.split(',').for_each(|name| assert_eq!(Language::named(name), language, "{name}"));
        }
    }
}
