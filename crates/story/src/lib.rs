//! Campaigns with the program's own pictures and words behind them, of which the rules know nothing.
//!
//! This library is internal: any release may change it.

mod pictures;

use std::{
    cell::RefCell,
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use art::campaign::{Look, PORTRAITS};
use rules::campaign::{Assets, CARDS_FILE, Campaign, Mistakes, Words};

pub use pictures::{costume, portrait};

/// The campaign that comes with the program, in English.
pub fn built_in() -> Arc<Campaign> {
    static CAMPAIGN: LazyLock<Arc<Campaign>> = LazyLock::new(|| Arc::new(with_assets(Campaign::built_in)));
    CAMPAIGN.clone()
}

/// Reads somebody's own campaign, as [`Campaign::load`] does. The program's texts in it are in English.
pub fn load(read: impl Fn(&str) -> Result<Option<String>, String>) -> Result<Campaign, Mistakes> {
    let checksums = RefCell::new(BTreeMap::new());
    let read_and_sum = |name: &str| {
        let text = read(name)?;
        // Printing its cards does not make it another edition.
        let summed = text.as_ref().filter(|_| name != CARDS_FILE);
        checksums.borrow_mut().extend(summed.map(|text| (name.to_owned(), crc32fast::hash(text.as_bytes()))));
        Ok(text)
    };
    let mut campaign = with_assets(|assets| Campaign::load(assets, read_and_sum))?;
    // In the order of their names, so that it is the same however a later release reads them.
    let checksums: Vec<u8> = checksums.into_inner().into_values().flat_map(u32::to_le_bytes).collect();
    campaign.fingerprint = crc32fast::hash(&checksums);
    Ok(campaign)
}

/// Reads only its title, as [`Campaign::title`] does.
pub fn title(read: impl Fn(&str) -> Result<Option<String>, String>) -> Result<Words, Mistakes> {
    with_assets(|assets| Campaign::title(assets, read))
}

/// A campaign with the program's texts in this thread's language.
pub fn translated(campaign: &Campaign) -> Arc<Campaign> {
    Arc::new(campaign.translated(words::find))
}

fn with_assets<T>(load: impl FnOnce(&Assets) -> T) -> T {
    let looks = &Look::ALL.map(Look::id);
    load(&Assets { portraits: PORTRAITS, looks, text: words::original, has_glyph: ui::has_glyph })
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs};

    #[test]
    fn the_built_in_files_use_every_story_text_and_hold_no_words_of_their_own() {
        let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../campaign")).unwrap();
        let files: String = folder.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        let values =
            files.lines().filter(|line| !line.starts_with('#')).flat_map(|line| line.split('"').skip(1).step_by(2));
        let mut used = BTreeSet::new();
        for value in values {
            match value.split_once('{') {
                Some((_, id)) => _ = used.insert(id.trim_end_matches('}')),
                None => assert!(!value.contains(|letter: char| letter == ':' || letter.is_uppercase()), "{value}"),
            }
        }
        let ids = words::ENGLISH.lines().filter_map(|line| Some(line.split_once(" =")?.0));
        assert_eq!(used, ids.filter(|id| id.starts_with("story-") && !id.starts_with("story-extra-")).collect());
        assert_eq!(&*super::built_in().title, "The Last Beacon");
    }

    #[test]
    fn translating_reaches_every_text_and_keeps_the_time_that_each_takes_to_say() {
        let campaign = super::built_in().translated(|_| Some("字".to_owned()));
        let whole = format!("{campaign:?}");
        let texts: Vec<_> = whole.split("Words { text: ").skip(1).collect();
        assert!(texts.len() > 400 && texts.iter().all(|text| text.starts_with("\"字\"")));
        assert_eq!(campaign.title.length(), "The Last Beacon".len());
    }
}
