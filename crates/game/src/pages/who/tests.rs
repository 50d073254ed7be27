//! A household's weekend: who is playing, and how little it takes to get to a game.

use serde_json::{Value, json};
use spell::{Spell, emblems};
use ui::menu::signs;

use crate::{
    Destination, Options,
    games::{GAMES, quest},
    shell::rig::StagedCamera,
    testing::{HeldCard, MemoryStorage, Rig, assert_fits, screen},
};

const QUEST: &str = include_str!("../../../../../tests/fixtures/quest-v1.json");
const ANA: u8 = 4;
const BEN: u8 = 5;

fn switch_on(disk: &MemoryStorage) -> Rig {
    Rig::switch_on(disk, Options::default())
}

/// Ana and Ben have cards, and Ben has a Quest under way.
fn household() -> MemoryStorage {
    let disk = MemoryStorage::default().with("quest", QUEST);
    let players = switch_on(&disk).game.players().clone();
    [ANA, BEN].into_iter().for_each(|number| players.change_to(Some(number)));
    crate::hand_over(&players, players.member(BEN).unwrap());
    players.note_game("quest");
    disk
}

fn whose_screen(rig: &Rig) -> (Value, Option<u8>) {
    (rig.state()["screen"].take(), rig.game.players().current_number())
}

/// Works the box by what its screen shows, and counts.
struct Child {
    rig: Rig,
    cards: Vec<Value>,
    taps: u32,
}

impl Child {
    fn at(rig: Rig) -> Child {
        Child { rig, cards: Vec::new(), taps: 0 }
    }

    fn show(&mut self, card: HeldCard) {
        self.cards.push(json!([card.spell, card.emblem]));
        self.rig.show(card);
    }

    fn tap(&mut self) {
        self.taps += 1;
        self.rig.press(0.1);
    }

    /// Cards shown, and taps.
    fn count(&self) -> (usize, u32) {
        (self.cards.len(), self.taps)
    }
}

#[test]
fn a_new_child_reaches_her_first_trial_with_her_card_alone() {
    let mut child = Child::at(switch_on(&household()));
    child.show(HeldCard::emblem(6));
    assert_eq!((whose_screen(&child.rig), child.count()), ((json!("trials"), Some(6)), (1, 0)));
    assert_eq!(child.rig.state()["number"], 1);
}

#[test]
fn a_returning_child_reaches_his_game_with_his_card_and_a_tap_or_with_two_taps() {
    for has_card in [true, false] {
        let mut child = Child::at(switch_on(&household()));
        assert_eq!(child.rig.game.screen_name(), "who");
        if has_card {
            child.show(HeldCard::emblem(BEN))
        } else {
            child.tap()
        }
        child.tap();
        assert_eq!(child.count(), if has_card { (1, 1) } else { (0, 2) });
        assert_eq!(whose_screen(&child.rig), (json!("quest"), Some(BEN)));
        assert_eq!(json!([child.rig.state()["phase"], child.rig.state()["act"]]), json!(["choice", 2]));
    }
}

#[test]
fn changing_player_inside_a_game_takes_a_card_and_a_tap_and_keeps_the_game() {
    let mut rig = switch_on(&household());
    [0.1; 2].into_iter().for_each(|seconds| rig.press(seconds));
    let bens = rig.game.players().current().saves;
    let mut child = Child::at(rig);
    child.show(HeldCard::emblem(ANA));
    assert_eq!(whose_screen(&child.rig), (json!("switch"), Some(BEN)));
    assert_fits(|_| _ = child.rig.game.draw());
    child.tap();
    assert_eq!((whose_screen(&child.rig), child.count()), ((json!("title"), Some(ANA)), (1, 1)));
    assert!(bens.load::<quest::Save>().is_some());
}

#[test]
fn each_game_opens_from_the_title_by_plain_cards_and_by_sliding_the_card_in_hand() {
    for (place, game) in GAMES.iter().enumerate() {
        let mut by_plain_cards = Child::at(Rig::open(Destination::Title));
        (0..place).for_each(|_| by_plain_cards.show(HeldCard::new(signs::NEXT)));
        by_plain_cards.tap();

        let mut by_sliding = Child::at(Rig::open(Destination::Title));
        for step in 0..200 {
            if step > 10 && by_sliding.rig.state()["menu"]["marked"] == place {
                break;
            }
            let x = 0.15 + 0.004 * (step - 10).max(0) as f32;
            by_sliding.rig.hold(&[HeldCard { centre: [x, 0.5], height: 0.39, ..HeldCard::emblem(ANA) }]);
            by_sliding.rig.frame(Default::default());
        }
        by_sliding.tap();
        for child in [by_plain_cards, by_sliding] {
            assert_eq!(child.rig.game.players().last_to_play().unwrap().1.game, game.entry.id);
            assert!(child.taps == 1 && child.cards.iter().all(|card| *card == child.cards[0]));
        }
    }
}

#[test]
fn the_first_player_is_offered_the_guest_s_stars_and_the_second_is_not() {
    let disk = MemoryStorage::default().with("trials", include_str!("../../../../../tests/fixtures/trials-v1.json"));
    let mut rig = switch_on(&disk);
    rig.show(HeldCard::emblem(ANA));
    assert_eq!(rig.state()["screen"], "hand-over");
    rig.press(0.1);
    assert_eq!((whose_screen(&rig), &rig.state()["total_stars"]), ((json!("trials"), Some(ANA)), &json!(11)));

    let mut rig = switch_on(&disk);
    rig.show(HeldCard::emblem(BEN));
    assert_eq!((whose_screen(&rig), &rig.state()["total_stars"]), ((json!("trials"), Some(BEN)), &json!(0)));
}

#[test]
fn only_its_owner_s_card_or_the_key_lets_a_run_be_erased() {
    for (card, is_erased) in [(None, false), (Some(BEN), true), (Some(emblems::KEY), true)] {
        let mut rig = switch_on(&household());
        rig.press(0.1);
        rig.game.open(screen("quest"));
        rig.choose(&["quest-restart"]);
        card.into_iter().for_each(|number| rig.show(HeldCard::emblem(number)));
        rig.choose(&["quest-give-up.yes"]);
        assert_eq!(rig.game.players().current().saves.erased::<quest::Save>().is_some(), is_erased, "{card:?}");
    }
}

#[test]
fn a_card_in_view_keeps_its_player_and_otherwise_the_box_asks_again_when_it_wakes() {
    for (left_lying, expected) in [(true, (json!("title"), Some(ANA))), (false, (json!("who"), None))] {
        let mut rig = switch_on(&household());
        rig.hold(&[HeldCard::emblem(ANA)]);
        rig.wait(1.0);
        if !left_lying {
            rig.camera.hold(&[]);
            rig.wait(1.0);
        }
        let sights = rig.camera.sight(rig.game.sight_request()).into_iter().collect();
        rig.game.step(100.0, ui::input::Signals { sights, ..Default::default() });
        assert_eq!(rig.state()["phase"], "dim");
        rig.press(0.1);
        assert_eq!(whose_screen(&rig), expected);
    }
}

#[test]
fn back_is_one_card_on_every_page() {
    for id in ["player", "scores", "setup", "knock-out", "campaign", "quest", "quest-for-two"] {
        let mut rig = switch_on(&household());
        rig.press(0.1);
        rig.game.open(screen(id));
        rig.wait(0.5);
        rig.show(HeldCard::new(Spell::MIRROR));
        assert_eq!(rig.game.screen_name(), "title", "{id}");
    }
}

#[test]
fn sixteen_faces_fit_in_every_language() {
    let disk = household();
    let players = switch_on(&disk).game.players().clone();
    (4..20).for_each(|number| players.change_to(Some(number)));
    for id in ["who", "knock-out"] {
        assert_fits(|_| {
            let mut rig = switch_on(&disk);
            rig.game.open(screen(id));
            rig.game.draw();
        });
    }
}
