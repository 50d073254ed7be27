//! Reads which hero cards have been printed.

use std::collections::BTreeMap;

use toml_fields::Field;

use super::fields::CampaignField;
use crate::campaign::{HERO_NUMBERS, Id, cards::CARDS_VERSION};

/// Each number's hero, who need not be in the cast any more.
pub fn read(top: Field) -> Option<BTreeMap<u8, Id>> {
    super::known_version(top, CARDS_VERSION)?;
    top.table(&["version", "heroes"])?;
    let mut printed = BTreeMap::new();
    for row in top.get("heroes").map(Field::entries).unwrap_or_default() {
        add(row, &mut printed);
    }
    Some(printed)
}

fn add(row: Field, printed: &mut BTreeMap<u8, Id>) -> Option<()> {
    let (first, last) = HERO_NUMBERS.into_inner();
    let (who, number) = (row.id(row.key)?, row.number(first.into()..=last.into())? as u8);
    if let Some((earlier, _)) = printed.iter().find(|(_, other)| **other == who) {
        return row.fail(format!("\"{who}\" already has card {earlier}: delete one of the two lines"));
    }
    if let Some(other) = printed.insert(number, who) {
        return row
            .fail(format!("card {number} is already \"{other}\"'s: delete this line, to be given a free number"));
    }
    Some(())
}
