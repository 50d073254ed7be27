//! The games, played through the simulated camera and the real reader. The `game` crate tests their rules of play.

use game::{Destination, Game, Start};
use serde_json::json;
use simulated::{HeldCard, Room, Studio};
use spell::{Element, Spell};
use spellbox::harness::Rig;
use ui::input::Action;

fn open(screen: Destination) -> Rig {
    Rig::new(Game::new(Start { first: screen, ..Start::default() }))
}

fn in_first_round(game: Destination) -> Rig {
    let mut rig = open(game);
    rig.camera.studio = Studio::new(320, 240, 0);
    rig.until("round", 3.0);
    rig
}

fn at(spell: Spell, x: f32) -> HeldCard {
    HeldCard { centre: [x, 0.5], ..HeldCard::new(spell) }
}

#[test]
fn each_card_casts_within_four_frames() {
    for spell in Spell::ALL {
        let mut rig = in_first_round(Destination::with_id("duel").unwrap());
        rig.hold(&[HeldCard::new(spell)]);
        assert_eq!(rig.until("cast", 4.0 / game::FRAME_RATE).fields, json!({ "by": "hero", "spell": spell }));
    }
}

#[test]
fn two_cards_in_one_frame_cast_for_their_own_sides() {
    let mut rig = in_first_round(Destination::with_id("versus").unwrap());
    rig.hold(&[at(Spell::LEECH, 0.25), HeldCard { turn: 180.0, ..at(Spell::BOLT, 0.75) }]);
    rig.until("cast", 0.2);
    let casts: Vec<_> = rig.named("cast").iter().map(|cast| json!([cast.fields["by"], cast.fields["spell"]])).collect();
    assert_eq!(casts, [json!(["left", Spell::LEECH]), json!(["right", Spell::BOLT])]);
}

#[test]
fn versus_does_not_show_which_card_is_locked() {
    let screens = [Spell::METEOR, Spell::MEND].map(|spell| {
        let mut rig = in_first_round(Destination::with_id("versus").unwrap());
        rig.hold(&[at(spell, 0.25)]);
        rig.wait(0.3);
        assert_eq!(rig.state()["locked"], json!([true, false]));
        (rig.state(), rig.game.draw().clone())
    });
    let differing = screens[0].1.pixels().iter().zip(screens[1].1.pixels()).filter(|(a, b)| a != b).count();
    assert!(screens[0].0 == screens[1].0 && differing < 10, "{differing} pixels differ");
}

#[test]
fn a_card_s_element_is_its_upper_edge_or_else_its_ink() {
    for element in Element::ALL {
        let black = HeldCard { turn: element.turn().into(), height: 0.7, ..HeldCard::new(Spell::BOLT) };
        for card in [black, HeldCard { ink: element.ink(), turn: black.turn + 90.0, ..black }] {
            let mut rig = in_first_round(Destination::with_id("quest").unwrap());
            rig.hold(&[card]);
            assert_eq!(rig.until("cast", 1.0).fields["element"], json!(element));
        }
    }
}

#[test]
fn a_card_held_upright_sets_which_way_is_up() {
    let mut rig = open(Destination::with_id("setup").unwrap());
    for (as_the_camera_sees_it, turns) in [(100.0, 3), (170.0, 2), (250.0, 1), (350.0, 0)] {
        rig.hold(&[HeldCard { turn: as_the_camera_sees_it, ..HeldCard::new(Spell::BASTION) }]);
        rig.wait(0.9);
        assert_eq!(rig.game.options().camera_quarter_turns, turns);
        rig.hold(&[]);
        rig.wait(0.5);
    }
    rig.act(Action::Confirm);
    assert_eq!(rig.game.options().camera_quarter_turns, 1);
}

#[test]
fn set_up_tells_a_dark_bright_or_blurred_view_from_a_good_one() {
    let advice = |room| {
        let mut rig = open(Destination::with_id("setup").unwrap());
        rig.camera.studio = Studio::new(640, 480, 1).with_room(room);
        rig.hold(&[HeldCard::new(Spell::HAVEN)]);
        rig.wait(0.1);
        ["light", "focus"].map(|gauge| rig.state()[gauge].as_str().unwrap().to_owned())
    };
    let (room, t) = (Room::default(), |id: &str| words::t!(id));
    assert_eq!(advice(room), ["setup-light-good", "setup-focus-sharp"].map(t));
    assert_eq!(advice(Room { defocus: 3.0, ..room }), ["setup-light-good", "setup-focus-blurred"].map(t));
    assert_eq!(advice(Room { brightness: 0.1, ..room })[0], t("setup-light-dark"));
    assert_eq!(advice(Room { brightness: 4.0, ..room })[0], t("setup-light-bright"));
}
