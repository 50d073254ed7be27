use evdev::{AbsoluteAxisCode as Axis, EventType, InputEvent, KeyCode as Code};
use ui::input::{Key, PadButton};

use super::{mapping::Mapping, *};

fn key(code: Code, value: i32) -> InputEvent {
    InputEvent::new(EventType::KEY.0, code.0, value)
}

fn on_pad(action: Action, down: bool) -> Stroke {
    (Switch::Action(Controller::Gamepad, action), down)
}

#[test]
fn every_key_is_on_the_keyboard_and_every_named_button_on_the_pad() {
    let mut mapping = Mapping::default();
    let all: Vec<Stroke> = (0..0x300).flat_map(|code| mapping.translate(key(Code(code), 1))).collect();
    for key in Key::all() {
        let switch =
            if key == Key::Space { Switch::SpaceBar } else { Switch::Action(Controller::Keyboard, key.action()) };
        assert!(all.contains(&(switch, true)), "{key:?}");
        let is_on_pad = PadButton::for_action(key.action()).is_some() || key.action().heading().is_some();
        assert_eq!(all.contains(&on_pad(key.action(), true)), is_on_pad, "{key:?}");
    }
    assert_eq!(
        Mapping::default().translate(key(Code::BTN_NORTH, 1)),
        [on_pad(Action::Alternative, true), on_pad(Action::NextWeapon, true)]
    );
}

#[test]
fn r_is_the_button_and_unplugging_lets_go_of_it() {
    let mut mapping = Mapping::default();
    assert_eq!(mapping.translate(key(Code::KEY_R, 1)), [(Switch::ButtonKey, true)]);
    assert_eq!(mapping.translate(key(Code::KEY_R, 2)), []);
    assert_eq!(mapping.release(), [(Switch::ButtonKey, false)]);
}

#[test]
fn a_stick_does_not_chatter_or_let_go_of_the_hat() {
    let mut mapping = Mapping::with_axes(vec![(Axis::ABS_X, 0..=255), (Axis::ABS_HAT0X, -1..=1)]);
    let mut lean = |axis: Axis, values: &[i32]| -> Vec<Stroke> {
        values
            .iter()
            .flat_map(|&value| mapping.translate(InputEvent::new(EventType::ABSOLUTE.0, axis.0, value)))
            .collect()
    };
    assert_eq!(lean(Axis::ABS_X, &[128, 190, 210, 195, 210, 255]), [on_pad(Action::Right, true)]);
    assert_eq!(
        lean(Axis::ABS_X, &[0, 127]),
        [on_pad(Action::Left, true), on_pad(Action::Right, false), on_pad(Action::Left, false)]
    );
    assert_eq!(lean(Axis::ABS_HAT0X, &[-1]), [on_pad(Action::Left, true)]);
    assert_eq!(lean(Axis::ABS_X, &[126, 129]), []);
    assert_eq!(lean(Axis::ABS_Y, &[9000]), []);
}

#[test]
fn mice_and_power_buttons_are_left_alone() {
    let kind = |codes: &[Code]| mapping::kind(|code| codes.contains(&code));
    assert_eq!(kind(&[Code::BTN_LEFT, Code::BTN_TOUCH, Code::KEY_POWER]), None);
    assert_eq!(kind(&[Code::KEY_ENTER]), Some(Controller::Keyboard));
    assert_eq!(kind(&[Code::BTN_SOUTH]), Some(Controller::Gamepad));
}

#[test]
fn the_space_bar_is_the_button_unless_the_game_uses_it_and_is_let_go_either_way() {
    let (mut keypad, now) = (Keypad::default(), Duration::ZERO);
    assert_eq!(keypad.frame([(Switch::SpaceBar, true)], now), (vec![], true));
    keypad.is_space_bar_taken = true;
    assert_eq!(keypad.frame([], now), (vec![], true));
    assert_eq!(keypad.frame([(Switch::SpaceBar, false)], now), (vec![], false));
    assert_eq!(
        keypad.frame([(Switch::SpaceBar, true)], now),
        (vec![(Controller::Keyboard, Action::Alternative)], false)
    );
}

#[test]
fn only_arrows_repeat() {
    let (mut keypad, at) = (Keypad::default(), Duration::from_millis);
    let both = [on_pad(Action::Up, true), on_pad(Action::Confirm, true)];
    assert_eq!(keypad.frame(both, at(0)).0.len(), 2);
    let repeats: Vec<_> = (1..=10).map(|tick| keypad.frame(both, at(tick * 50)).0.len()).collect();
    assert_eq!(repeats, [0, 0, 0, 0, 0, 1, 0, 1, 0, 1]);
    assert_eq!(keypad.frame([on_pad(Action::Up, false)], at(900)), (vec![], false));
}

#[test]
fn a_press_within_one_frame_is_seen_and_either_button_holds() {
    let mut keypad = Keypad::default();
    let mut down = |strokes: &[Stroke]| keypad.frame(strokes.to_vec(), Duration::ZERO).1;
    assert!(down(&[(Switch::Button, true), (Switch::Button, false)]));
    assert!(!down(&[]));
    assert!(down(&[(Switch::Button, true), (Switch::ButtonKey, true)]));
    assert!(down(&[(Switch::ButtonKey, false)]));
    assert!(!down(&[(Switch::Button, false)]));
}

#[test]
fn a_finger_counts_once_where_it_lands_whichever_event_comes_first() {
    let mut screen = touch::TouchScreen::new([0..=800, 100..=500], [0, 0]);
    let axis = |axis: Axis, value| InputEvent::new(EventType::ABSOLUTE.0, axis.0, value);
    let (down, up) = (key(Code::BTN_TOUCH, 1), key(Code::BTN_TOUCH, 0));
    let end = InputEvent::new(EventType::SYNCHRONIZATION.0, 0, 0);
    let first = [down, axis(Axis::ABS_X, 200), axis(Axis::ABS_Y, 300), end, axis(Axis::ABS_X, 400), end, up, end];
    let second = [axis(Axis::ABS_Y, 500), down, end];
    let touches: Vec<_> = first.into_iter().chain(second).filter_map(|event| screen.translate(event)).collect();
    assert_eq!(touches, [[0.25, 0.5], [0.5, 1.0]]);
}

#[test]
fn a_television_s_remote_picks_and_goes_back() {
    let actions = [Code::KEY_OK, Code::KEY_EXIT].map(|code| Mapping::default().translate(key(code, 1)));
    assert_eq!(
        actions,
        [Action::Confirm, Action::Back].map(|it| vec![(Switch::Action(Controller::Keyboard, it), true)])
    );
}
