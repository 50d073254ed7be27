//! The numbers on the heroes' cards.

use proptest::{prelude::*, sample::subsequence, test_runner::RngSeed};

use super::*;

/// A campaign whose cast is its company, with this file of cards.
fn with_cast(cast: &[&str], cards: Option<&str>) -> Result<Campaign, Mistakes> {
    let rows: String = cast.iter().map(|who| format!("'{who}' = {{ class = 'lord' }}\n")).collect();
    let main = format!("version = 2\ntitle = 'T'\ncompany = {cast:?}\nchapters = ['two']\n[cast]\n{rows}");
    load(&[("campaign.toml", &*main)].into_iter().chain(cards.map(|text| (CARDS_FILE, text))).collect::<Vec<_>>())
}

fn numbers(campaign: &Campaign) -> Vec<(u8, String)> {
    campaign.heroes().map(|(number, hero)| (number, hero.who.unwrap().to_string())).collect()
}

#[test]
fn cards_that_have_been_printed_keep_their_numbers() {
    let printed = "wren aldous bram odile pip hodge sunniva kestrel marlo yara fenn barnacle";
    let printed: Vec<_> = (20..).zip(printed.split(' ').map(str::to_owned)).collect();
    assert_eq!(numbers(&built_in())[..printed.len()], printed);
}

#[test]
fn with_no_file_of_cards_the_first_24_are_numbered_in_the_order_of_the_cast() {
    let cast: Vec<String> = (0..26).rev().map(|number| format!("h{number}")).collect();
    let campaign = with_cast(&cast.iter().map(String::as_str).collect::<Vec<_>>(), None).unwrap();
    assert_eq!((numbers(&campaign), campaign.cards_are_fixed), ((20..=43).zip(cast).collect(), false));
}

#[test]
fn a_mistake_in_the_file_of_cards_is_named_with_its_line() {
    for (text, mistake) in [
        ("version = 1\n[heroes]\nada = 20\ntom = 20", ":4: card 20 is already \"ada\"'s"),
        ("version = 1\n[heroes]\nada = 20\nAda = 21", ":4: \"ada\" already has card 20"),
        ("version = 1\n[heroes]\nada = 44", ":3: "),
        ("version = 2", ":1: version 2 needs a newer Spellbox"),
    ] {
        let said = with_cast(&["ada", "tom"], Some(text)).unwrap_err().to_string();
        assert!(said.contains(&format!("{CARDS_FILE}{mistake}")), "{said}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(30) })]

    #[test]
    fn however_the_cast_changes_between_printings_no_card_changes_its_hero(
        casts in prop::collection::vec(subsequence(vec!["ada", "tom", "zoé", "小明", "kim", "x_1"], 1..=6).prop_shuffle(), 4),
    ) {
        let (mut file, mut printed) = (None::<String>, Vec::new());
        for cast in casts {
            let campaign = with_cast(&cast, file.as_deref()).unwrap();
            let cards = numbers(&campaign);
            prop_assert_eq!(cards.len(), cast.len());
            prop_assert_eq!(campaign.cards_are_fixed, cards.iter().all(|card| printed.contains(card)));
            for (number, who) in &cards {
                prop_assert!(printed.iter().all(|(old_number, old_who)| (old_number == number) == (old_who == who)));
            }
            printed.extend(cards);
            file = Some(campaign.cards_file());
        }
    }
}
