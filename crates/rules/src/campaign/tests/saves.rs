//! Saves whose campaign has been edited since, or whose numbers are absurd.

use proptest::{
    prelude::*,
    sample::{Index, select},
};
use serde_json::json;

use super::*;
use crate::properties::{absurd_copies, cases};

/// Turn 2, the hero having left the top left corner.
fn moved_on() -> Game {
    let mut game = scene("...\n...", "");
    act(&mut game, 0, at(3, 1), UnitAction::Wait).unwrap();
    game
}

#[test]
fn walling_a_tile_that_a_unit_has_left_costs_only_the_rewind_to_it() {
    let game = moved_on();
    assert_eq!(game.rewind_turn(), Some(1));
    let mut resumed = Game::resume(campaign("#..\n...", "start = [[2, 1]]"), game.save().clone()).unwrap();
    assert_eq!((resumed.battle(), resumed.rewind_turn()), (game.battle(), None));
    resumed.play(Command::Discard { unit: LORD, slot: 1 }).unwrap();
    resumed.play(Command::Rewind).unwrap();
    assert_eq!(resumed.battle(), game.battle());
}

#[test]
fn an_item_or_a_character_that_only_the_past_holds_can_be_taken_out() {
    let mut game = moved_on();
    game.play(Command::Discard { unit: LORD, slot: 0 }).unwrap();
    let friend = Unit { who: Some(id("friend")), ..unit(&game, 0).clone() };
    game.save.company.push(friend.clone());
    game.save.battle.fallen.push(friend);
    let [main, items] = [CAMPAIGN, ITEMS].map(|text| text.replace("blade", "sabre").replace("friend", "pal"));
    let chapter = "title = 'One'\nhold_out = 9\nstart = [[1, 1]]\nmap = '...'";
    let edited = load(&[("campaign.toml", &main), ("items.toml", &items), ("one.toml", chapter)]).unwrap();
    let mut resumed = Game::resume(Arc::new(edited), game.save().clone()).unwrap();
    assert_eq!((&resumed.battle().units, &resumed.battle().fallen), (&game.battle().units, &Vec::new()));
    resumed.play(Command::Restart).unwrap();
    assert_eq!((resumed.battle().units.len(), unit(&resumed, 0).bag[0].id), (1, id("potion")));
}

#[test]
fn an_absurd_number_or_list_is_refused_or_dropped() {
    let (game, campaign) = (moved_on(), campaign("...\n...", ""));
    for damaged in absurd_copies(&json!(game.save())) {
        let resumed = serde_json::from_value(damaged).ok().and_then(|save| Game::resume(campaign.clone(), save).ok());
        let stored = resumed.map(|game| json!(game.save()).to_string()).unwrap_or_default();
        assert!(!stored.contains("214748364") && stored.len() < 9999, "{stored:.2000}");
    }
}

#[test]
fn a_game_saved_in_a_chapter_of_the_first_release_plays_it_to_its_end() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/campaign-first-chapters");
    for (chapter, goal, next) in [
        ("reedwater", Goal::Castle, "cove"),
        ("sunwell", Goal::Castle, "mirage"),
        ("saltmere", Goal::HoldOut(10), "vault"),
        ("crown_light", Goal::Castle, "crown_light"),
    ] {
        let save: Save =
            serde_json::from_str(&std::fs::read_to_string(format!("{folder}/{chapter}.json")).unwrap()).unwrap();
        let game = Game::resume(built_in(), save.clone()).unwrap();
        assert_eq!((game.save(), game.chapter().goal, game.map().width(), game.battle().turn), (&save, goal, 32, 4));
        let won = |mut game| bot::Bot::Careful.play_chapter(&mut game).then_some(game);
        let mut game = (0..5).map(|seed| game.reseeded(seed)).find_map(won).expect(chapter);
        game.play(Command::Proceed).unwrap();
        assert_eq!((game.chapter().id, game.battle().stage == Stage::Finished), (id(next), next == chapter));
    }
}

/// The built-in campaign's save, some way into its first chapter.
static STORED: LazyLock<String> = LazyLock::new(|| {
    let mut game = Game::new(built_in(), RuleOptions::default(), 1);
    (0..40).for_each(|_| _ = game.play(bot::Bot::Careful.command(&game).unwrap()));
    serde_json::to_string(game.save()).unwrap()
});

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_damaged_save_is_refused_or_plays_on(digit: Index, wrong in select(&["0", "1", "-1", "77", "65535"][..])) {
        let places: Vec<usize> = STORED.match_indices(char::is_numeric).map(|found| found.0).collect();
        let (mut damaged, place) = (STORED.clone(), *digit.get(&places));
        damaged.replace_range(place..=place, wrong);
        let resumed = serde_json::from_str(&damaged).ok().and_then(|save| Game::resume(built_in(), save).ok());
        let Some(mut game) = resumed else { return Ok(()) };
        for command in [None, Some(Command::Rewind), Some(Command::Restart)] {
            command.into_iter().for_each(|command| _ = game.play(command));
            for _ in 0..12 {
                if let Some(command) = bot::Bot::Careful.command(&game) {
                    prop_assert!(game.play(command).is_ok(), "{command:?}");
                }
            }
        }
    }
}
