//! Power cuts, and saves that must not be lost.

use std::{fs, path::Path, sync::Arc};

use rules::campaign::{Campaign, Pos, Role};
use spell::Spell;
use ui::input::Key;

use super::{Player, yard_with};
use crate::{
    Destination, Game, Start, Transaction,
    games::{campaign::start_menu::StartPage, saved_games::ErasedRun},
    screen::events::Mode,
    testing::{MemoryStorage, Rig, screen},
};

/// Switches on a box that keeps its saves in `data`, with the built-in campaign or one from a named folder.
fn switch_on(data: &MemoryStorage, own: Option<(&str, Arc<Campaign>)>) -> Player {
    let first =
        own.map_or(screen("campaign"), |(folder, campaign)| Destination::CampaignFolder(campaign, folder.into()));
    Player::with_keys(Rig::new(Game::new(Start { first, saves: data.saves(), seed: 7, ..Start::default() })))
}

fn bring_back(data: &MemoryStorage) {
    ErasedRun::all(&data.saves())[0].bring_back();
}

fn yard(folder: &str) -> Option<(&str, Arc<Campaign>)> {
    Some((folder, yard_with(str::to_owned)))
}

#[test]
fn a_power_cut_at_any_point_of_the_enemy_phase_changes_nothing() {
    let play = |cut_after: Option<usize>| {
        let data = MemoryStorage::default();
        let mut player = switch_on(&data, None);
        player.begin();
        player.keys(&[Key::F5, Key::Zero]);
        player.skip();
        player.key(Key::Zero);
        if let Some(presses) = cut_after {
            player.keys(&vec![Key::Enter; presses]);
            assert_eq!(player.state()["phase"], "enemy");
            drop(player);
            player = switch_on(&data, None);
            player.choose("campaign-continue");
        }
        player.skip();
        player.state()
    };
    let uncut = play(None);
    assert_eq!(uncut["turn"], 3);
    for presses in [0, 3, 8, 15] {
        assert_eq!(play(Some(presses)), uncut, "cut after {presses} presses");
    }
}

#[test]
fn a_power_cut_in_the_opening_scene_or_a_shop_comes_back_to_it() {
    let data = MemoryStorage::default();
    let mut player = switch_on(&data, None);
    player.keys(&[Key::Enter; 4]);
    assert_eq!(player.mode(), Mode::Dialogue);
    drop(player);
    let mut player = switch_on(&data, None);
    player.choose("campaign-continue");
    assert_eq!(player.mode(), Mode::ChapterTitle);

    let mut player = switch_on(&data, yard("a"));
    player.begin();
    player.walk(&[Pos::new(0, 2), Pos::new(2, 1)]);
    ["choice-armory", "iron_sword"].into_iter().for_each(|id| player.choose(id));
    let before = player.state();
    drop(player);
    let mut player = switch_on(&data, yard("a"));
    player.choose("campaign-continue");
    assert_eq!(player.state(), before);
}

#[test]
fn each_campaign_has_its_own_save() {
    let data = MemoryStorage::default();
    data.campaigns.replace(vec!["src".to_owned(), ".".to_owned()]);
    let campaigns = [(None, 1), (yard("src"), 2), (yard("."), 3)];
    for (campaign, turn) in campaigns.clone() {
        let mut player = switch_on(&data, campaign);
        player.begin();
        for _ in 1..turn {
            player.key(Key::Zero);
            player.skip();
        }
    }
    for (campaign, turn) in campaigns {
        let mut player = switch_on(&data, campaign);
        player.choose("campaign-continue");
        assert_eq!(player.state()["turn"], turn);
    }
}

#[test]
fn a_save_follows_a_folder_that_has_gone_to_one_of_the_same_title_and_can_be_brought_back() {
    let data = MemoryStorage::default();
    let mut player = switch_on(&data, yard("gône"));
    player.begin();
    player.key(Key::Zero);
    player.skip();
    let mut other = Campaign::clone(&yard_with(str::to_owned));
    other.title.set_out("Another".to_owned());
    assert!(switch_on(&data, Some(("elsewhere", other.into()))).screen().start_menu.saved.is_none());
    let turn =
        || switch_on(&data, yard("src")).screen().start_menu.saved.clone().map(|game| game.unwrap().battle().turn);
    assert_eq!(turn(), Some(2));

    let mut player = switch_on(&data, yard("src"));
    ["campaign-new-game", "campaign-yes-replace", "campaign-begin"].into_iter().for_each(|id| player.choose(id));
    assert_eq!(turn(), Some(1));
    bring_back(&data);
    assert_eq!(turn(), Some(2));
}

/// The same title and story, in other files.
fn edition(folder: &str, fingerprint: u32) -> Option<(&str, Arc<Campaign>)> {
    let mut campaign = Campaign::clone(&yard_with(str::to_owned));
    campaign.fingerprint = fingerprint;
    Some((folder, campaign.into()))
}

fn saved_turn(data: &MemoryStorage, own: Option<(&str, Arc<Campaign>)>) -> Option<u32> {
    switch_on(data, own).screen().start_menu.saved.clone().map(|game| game.unwrap().battle().turn)
}

/// Ends one turn of the saved game, or of a new one.
fn play_a_turn(data: &MemoryStorage, own: Option<(&str, Arc<Campaign>)>) {
    let mut player = switch_on(data, own);
    if player.screen().start_menu.saved.is_some() {
        player.choose("campaign-continue");
    } else {
        player.begin();
    }
    player.key(Key::Zero);
    player.skip();
}

fn start_again(data: &MemoryStorage, own: Option<(&str, Arc<Campaign>)>) {
    let mut player = switch_on(data, own);
    ["campaign-new-game", "campaign-yes-replace", "campaign-begin"].into_iter().for_each(|id| player.choose(id));
}

#[test]
fn playing_another_campaign_of_the_same_title_leaves_a_save_alone_even_at_the_same_path() {
    for other_folder in ["a", "b"] {
        let data = MemoryStorage::default();
        play_a_turn(&data, edition("a", 1));
        let before = data.records.borrow().clone();
        assert_eq!(saved_turn(&data, edition(other_folder, 2)), Some(2), "it may be the same one, edited");
        assert!(*data.records.borrow() == before, "looking stores nothing");
        play_a_turn(&data, edition(other_folder, 2));
        assert_eq!([edition("a", 1), edition(other_folder, 2)].map(|own| saved_turn(&data, own)), [Some(2), Some(3)]);
        (0..7).for_each(|_| start_again(&data, edition(other_folder, 2)));
        assert_eq!(saved_turn(&data, edition("a", 1)), Some(2));
    }
}

#[test]
fn an_author_s_edits_carry_the_save_along_and_push_out_no_other_campaign_s() {
    let data = MemoryStorage::default();
    data.campaigns.replace(vec!["other".to_owned()]);
    play_a_turn(&data, edition("other", 1000));
    play_a_turn(&data, edition("mine", 0));
    start_again(&data, edition("mine", 0));
    play_a_turn(&data, edition("mine", 1));
    play_a_turn(&data, edition("mine", 2));
    bring_back(&data);
    assert_eq!(saved_turn(&data, edition("mine", 2)), Some(2), "an erased run comes back into today's edition");

    for fingerprint in 3..60 {
        let mut player = switch_on(&data, edition("mine", fingerprint));
        player.choose("campaign-continue");
    }
    assert_eq!(data.records.borrow().keys().filter(|key| key.kind == "edition").count(), 48);
    assert_eq!([edition("mine", 60), edition("other", 1000)].map(|own| saved_turn(&data, own)), [Some(2); 2]);
}

#[test]
fn a_new_game_is_one_transaction_and_a_move_writes_one_record() {
    for own in [None, yard("a")] {
        let data = MemoryStorage::default();
        play_a_turn(&data, own.clone());
        assert_eq!(data.transactions.take().pop().unwrap().changes.len(), 1);
        start_again(&data, own);
        let transactions = data.transactions.take();
        let runs = |transaction: &Transaction| transaction.changes.keys().filter(|key| key.kind == "campaign").count();
        assert_eq!(transactions.iter().map(runs).filter(|&runs| runs > 0).collect::<Vec<_>>(), [2]);
    }
}

#[test]
fn a_save_that_no_longer_fits_is_explained_and_kept_until_a_new_game_is_agreed() {
    let data = MemoryStorage::default();
    switch_on(&data, yard("a")).begin();
    let mut player = switch_on(&data, Some(("a", yard_with(|text| text.replace("birch", "beech")))));
    assert!(player.state()["problem"].as_str().unwrap().contains("there is no character \"birch\""));
    player.rig.game.draw();
    player.choose("campaign-new-game");
    assert_eq!(player.screen().start_menu.page, StartPage::AskReplace);
    player.choose("campaign-yes-replace");
    player.choose("campaign-back");
    drop(player);
    assert_eq!(switch_on(&data, yard("a")).choices()[0], "Continue");
}

#[test]
fn a_replaced_game_can_be_brought_back_and_a_glimpsed_card_replaces_nothing() {
    let data = MemoryStorage::default();
    let mut player = switch_on(&data, None);
    player.begin();
    player.key(Key::Zero);
    player.skip();
    let mut player = switch_on(&data, None);
    Spell::ALL.into_iter().rev().take(2).for_each(|spell| player.rig.flash(spell));
    assert_eq!(player.screen().start_menu.page, StartPage::AskReplace);
    ["campaign-yes-replace", "campaign-begin"].into_iter().for_each(|id| player.choose(id));
    player.skip();
    bring_back(&data);
    let mut player = switch_on(&data, None);
    player.choose("campaign-continue");
    assert_eq!(player.scene().battle.turn, 2);
}

#[test]
fn saves_of_the_first_version_still_open() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures");
    for (name, campaign) in [("campaign", None), ("campaign-folders", yard("yard"))] {
        let data = MemoryStorage::default()
            .with(name, &fs::read_to_string(fixtures.join(format!("{name}-save-v1.json"))).unwrap());
        let mut player = switch_on(&data, campaign);
        player.choose("campaign-continue");
        let state = player.state();
        assert!(
            state["mode"] == "map" && state["turn"] == 2 && state["preferences"]["threat_range"] == true,
            "{state}"
        );
    }
}

#[test]
fn a_save_of_the_second_version_keeps_its_difficulty_and_its_foes_roles() {
    let text = include_str!("../../../../../../tests/fixtures/campaign-save-v2.json");
    let mut player = switch_on(&MemoryStorage::default().with("campaign", text), None);
    player.choose("campaign-continue");
    let (state, game) = (player.state(), player.scene().game);
    assert!(state["mode"] == "map" && state["chapter"] == 3 && state["difficulty"] == "hard", "{state}");
    assert!(game.battle().units.iter().any(|unit| unit.role == Role::Wait && unit.drops.is_some()));
}

#[test]
fn folder_saves_of_the_second_version_open_and_keep_an_erased_game() {
    let text = include_str!("../../../../../../tests/fixtures/campaign-folders-save-v2.json");
    let data = MemoryStorage::default().with("campaign-folders", text);
    let difficulty = || {
        let mut player = switch_on(&data, yard("yard"));
        player.choose("campaign-continue");
        player.state()["difficulty"].clone()
    };
    assert_eq!(difficulty(), "hard");
    bring_back(&data);
    assert_eq!(difficulty(), "gentle");
}
