use std::{cell::Cell, rc::Rc};

use rules::Pace;
use ui::input::{Place, Sight, Signals};

use super::{built_in::BuiltInPage, *};
use crate::{
    Destination, Game, Start,
    stick::{Job, News},
    testing::{HeldCard, Rig, assert_fits, screen},
};

#[test]
fn cards_and_the_button_do_everything_and_the_choices_are_kept() {
    let stored = Rc::new(Cell::new(Options::default()));
    let keeper = stored.clone();
    let keep_options = Box::new(move |options| keeper.set(options));
    let mut rig =
        Rig::new(Game::new(Start { first: screen("setup"), keep_options: Some(keep_options), ..Start::default() }));
    rig.press(0.1);
    assert_eq!(rig.state()["taps"], 1);
    assert!(rig.named("buzz").iter().any(|buzz| buzz.fields["cue"] == "victory"));
    rig.choose(&["Sound", "More", "Pace", "Pace", "Back", "Done"]);
    assert_eq!(rig.state()["screen"], "title");
    let stored = stored.get();
    assert_eq!((stored.mute, stored.preferences.pace), (true, Pace::Untimed));
    assert_eq!(stored, rig.game.options());

    let mut rig = Rig::open(screen("setup"));
    rig.press(1.0);
    assert_eq!(rig.state()["screen"], "title");
}

fn on_an_updated_box(built_in: &str, locked: bool) -> Rig {
    let mut rig = Rig::open(Destination::Title);
    rig.game.tell(News::BuiltIn(Some(built_in.into())));
    if locked {
        rig.game.players().lock();
    }
    rig.game.open(screen("setup"));
    rig
}

#[test]
fn going_back_to_the_built_in_game_needs_an_update_the_key_and_a_yes() {
    let offers_it = |rig: &Rig| rig.state()["menu"]["choices"].to_string().contains(&t!("setup-built-in"));
    let mut rig = Rig::open(screen("setup"));
    rig.choose(&["setup-more"]);
    assert!(!offers_it(&rig));
    let mut rig = on_an_updated_box("0.1.0 older", true);
    rig.choose(&["setup-more"]);
    assert!(!offers_it(&rig));
    rig.show(HeldCard::emblem(emblems::KEY));
    rig.choose(&["setup-more"]);
    for (answer, job) in [(0, None), (1, Some(Job::RemoveUpdate))] {
        rig.choose(&["setup-built-in"]);
        let sign = rig.sign_at(answer);
        rig.show(HeldCard::new(sign));
        assert_eq!(rig.game.take_job(), job);
    }
}

#[test]
fn the_way_back_fits_in_every_language() {
    for offer in ["10.10.10", "10.10.10 cannot-read-saves"] {
        let input = Input::default();
        assert_fits(|_| _ = on_an_updated_box(offer, false).game.draw());
        assert_fits(|canvas| BuiltInPage::new(offer.into()).draw(canvas, &input));
    }
}

#[test]
fn the_camera_s_rate_is_measured_apart_from_the_screen_s() {
    for (every, count, camera_fps) in [(2, 1, 10.0), (1, 3, 60.0)] {
        let (mut input, mut number, mut gauges) = (Input::default(), 0, Gauges::default());
        for drawn in 0..40 {
            let sight = |_| {
                number += 1;
                Sight { read_seconds: 0.004, number, ..Sight::of_cards(Vec::new(), Canvas::new(1, 1)) }
            };
            let sights = (0..if drawn % every == 0 { count } else { 0 }).map(sight).collect();
            input.advance(0.05, Signals { sights, ..Signals::default() });
            gauges.advance(&input);
        }
        let speed = gauges.speed.unwrap();
        assert_eq!((speed.screen_fps, speed.camera_fps, speed.read_ms.round()), (20.0, camera_fps, 4.0));
    }
}

#[test]
fn a_card_s_size_says_whether_the_camera_is_too_high_or_too_low() {
    let advice = [(110.0, "low"), (180.0, "low"), (225.0, "good"), (272.0, "good"), (330.0, "high"), (600.0, "high")];
    for (depth, id) in advice {
        // Wide and upright pictures, with the card askew.
        for [width, height] in [[96, 72], [96, 54], [54, 72]] {
            let table = [width, height].map(|side| depth * side as f32 / width.min(height) as f32);
            let corners = [[0.0, 0.0], [63.0, 0.0], [63.0, 88.0], [0.0, 88.0]]
                .map(|[x, y]| [(0.8 * x - 0.6 * y) / table[0] + 0.5, (0.6 * x + 0.8 * y) / table[1]]);
            let empty = Sight::of_cards(Vec::new(), Canvas::new(width, height));
            let sights = vec![Sight { blanks: vec![Place { corners, turn: 37 }], ..empty }];
            let (mut input, mut gauges) = (Input::default(), Gauges::default());
            input.advance(0.05, Signals { sights, ..Signals::default() });
            gauges.advance(&input);
            assert_eq!(gauges.height.advice, t!(&format!("setup-height-{id}")), "{depth} mm at {width} x {height}");
        }
    }
}
