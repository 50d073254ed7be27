use simulated::Studio;
use ui::{Font, WIDTH};
use vision::{Reader, Reading};

use super::*;

const BOLT: Control = Control::Card(Spell::BOLT);
const START: Duration = Duration::ZERO;

fn read(tray: &mut Tray) -> Reading {
    Reader::default().read(&Studio::new(640, 480, 1).shoot(&tray.cards(START)))
}

fn over(control: Control, left: bool) -> Mouse {
    let area = draw::area(control);
    Mouse { at: Some((area.centre_x(), area.centre_y())), left, right: false }
}

#[test]
fn a_tap_shows_a_card_for_a_moment_and_a_second_tap_shows_it_anew() {
    let mut tray = Tray::default();
    tray.key(BOLT, true, false, START);
    assert_eq!(tray.cards(TAP_TIME * 9).len(), 1);
    tray.key(BOLT, false, false, TAP_TIME * 9);
    assert_eq!(tray.cards(TAP_TIME * 9).len(), 0);

    for down in [true, false, true, false] {
        tray.key(BOLT, down, false, START);
    }
    assert_eq!([START, LIFT_TIME, LIFT_TIME + TAP_TIME].map(|now| tray.cards(now).len()), [0, 1, 0]);
}

#[test]
fn a_key_and_a_click_hold_a_card_in_each_half_turned_and_inked() {
    let mut tray = Tray::default();
    for control in [Control::Turn, Control::Pen, BOLT] {
        tray.key(control, true, false, START);
    }
    assert_eq!(tray.mouse(over(Control::Card(Spell::HAVEN), true), START), None);
    let mut cards = read(&mut tray).cards;
    cards.sort_by_key(|card| card.spell);
    let seen: Vec<_> = cards.iter().map(|card| (card.spell, card.ink, card.pose.corners[0][0] > 320.0)).collect();
    assert_eq!(seen, [(Spell::BOLT, Ink::Red, false), (Spell::HAVEN, Ink::Red, true)]);
    assert!(cards.iter().all(|card| card.pose.turn.abs_diff(90) < 3));
}

#[test]
fn the_blank_follows_the_mouse_into_every_corner_and_a_click_counts_once() {
    let mut tray = Tray::default();
    tray.mouse(over(Control::Blank, true), START);
    for at @ (x, y) in [(0, 0), (479, 0), (0, 269), (479, 269)] {
        assert_eq!(tray.mouse(Mouse { at: Some(at), ..Mouse::default() }, START), None);
        let [across, down] = read(&mut tray).blanks[0].corners[0];
        assert_eq!((across > 320.0, down > 240.0), (x > 0, y > 0));
    }
    let down = Mouse { at: Some((9, 9)), left: true, right: false };
    assert_eq!([tray.mouse(down, START), tray.mouse(down, START)], [Some((9, 9)), None]);
}

#[test]
fn six_emblems_lie_at_once_and_only_the_chosen_one_moves_turns_and_lifts() {
    let mut tray = Tray::default();
    for next_kind in [false, true, false, true, true, true] {
        tray.key(Control::Emblem, true, false, START);
        tray.key(Control::Number, true, next_kind, START);
    }
    let seen = |tray: &mut Tray| {
        let emblems = read(tray).emblems;
        let mut seen: Vec<_> = emblems.iter().map(|it| (it.number, it.pose.turn.abs_diff(90) < 3)).collect();
        seen.sort_unstable();
        seen
    };
    assert_eq!(seen(&mut tray), [4, 5, 20, 21, 44, 45].map(|number| (number, false)));
    tray.key(Control::Number, true, true, START);
    tray.key(Control::Turn, true, false, START);
    assert_eq!(seen(&mut tray)[..2], [(4, true), (5, false)]);
    let before = tray.cards(START);
    tray.mouse(Mouse { at: Some((9, 9)), ..Mouse::default() }, START);
    assert!(tray.cards(START)[0] != before[0] && tray.cards(START)[1..] == before[1..]);
    tray.key(Control::Emblem, true, false, START);
    assert_eq!(tray.cards(START), before[1..]);
}

#[test]
fn every_line_of_help_fits() {
    for mouse in Control::all().map(|control| over(control, false)).chain([Mouse::default()]) {
        let mut tray = Tray { mouse, ..Tray::default() };
        for _ in 0..5 {
            for help in words::BUILT_IN.map(|(language, _)| words::speaking(language, || tray.help())) {
                assert!(Font::Small.width(&help) <= WIDTH - 8, "{help}");
            }
            tray.emblems.choose_next(true);
        }
    }
}
