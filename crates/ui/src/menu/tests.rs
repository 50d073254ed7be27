use proptest::prelude::*;

use super::*;
use crate::{
    Canvas, HEIGHT, Rect, WIDTH,
    input::{Controller, Place, SeenCard, Sight, Signals},
};

const FRAME: f64 = 1.0 / 30.0;

/// A menu of numbers, and somebody who works it.
struct Table {
    menu: Menu<usize>,
    input: Input,
}

impl Table {
    fn new(count: usize, back: Option<usize>) -> Table {
        let choice = |value| if Some(value) == back { Choice::new(value, "").back() } else { Choice::new(value, "") };
        Table { menu: Menu::new((0..count).map(choice)), input: Input::default() }
    }

    fn frame(&mut self, signals: Signals) -> Option<Answer<usize>> {
        self.input.advance(FRAME, signals);
        let mut response = Response::default();
        let answer = self.menu.update(&self.input, &mut response).map(|answer| match answer {
            Answer::Picked(choice) => Answer::Picked(choice.value),
            Answer::Back => Answer::Back,
        });
        self.input.apply(response);
        answer
    }

    /// Shows a card, and takes it away again.
    fn show(&mut self, spell: Spell) -> Option<Answer<usize>> {
        let card = SeenCard { spell, ink: spell::Ink::Black, place: Place { corners: [[0.5; 2]; 4], turn: 0 } };
        let answers = (0..14).map(|frame| {
            let cards = (frame < 3).then_some(card).into_iter().collect();
            self.frame(Signals { sights: vec![Sight::of_cards(cards, Canvas::new(1, 1))], ..Signals::default() })
        });
        answers.flatten().last()
    }

    fn press(&mut self, frames: usize) -> Option<Answer<usize>> {
        (0..frames).for_each(|_| assert_eq!(self.frame(Signals { button_down: true, ..Signals::default() }), None));
        self.frame(Signals::default())
    }
}

fn menus() -> impl Strategy<Value = (usize, Option<usize>, usize)> {
    (1..30_usize).prop_flat_map(|count| (Just(count), proptest::option::of(0..count), 0..count))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(64) })]

    #[test]
    fn the_three_plain_cards_reach_every_choice((count, back, wanted) in menus()) {
        let mut table = Table::new(count, back);
        let last = if table.menu.card_use() == CardUse::OneEach {
            Spell::ALL[wanted]
        } else {
            (0..wanted).for_each(|_| assert_eq!(table.show(signs::NEXT), None));
            signs::PICK
        };
        prop_assert_eq!(table.show(last), Some(Answer::Picked(wanted)));
    }

    #[test]
    fn the_card_that_is_drawn_on_a_choice_picks_it_and_back_is_always_one_card((count, back, wanted) in menus()) {
        let mut table = Table::new(count, back);
        if let Some(sign) = table.menu.sign(wanted) {
            prop_assert_eq!(table.show(sign), Some(Answer::Picked(wanted)));
        }
        prop_assert_eq!(table.show(signs::BACK), Some(back.map_or(Answer::Back, Answer::Picked)));
    }

    #[test]
    fn with_no_camera_the_button_reaches_every_choice_and_the_way_out((count, back, wanted) in menus()) {
        prop_assume!(count > 1);
        let mut table = Table::new(count, back);
        (0..wanted).for_each(|_| assert_eq!(table.press(1), None));
        prop_assert_eq!(table.press(25), Some(Answer::Picked(wanted)));
        (wanted..count).for_each(|_| assert_eq!(table.press(1), None));
        prop_assert_eq!(table.press(25), Some(back.map_or(Answer::Back, |_| Answer::Picked(0))));
    }

    #[test]
    fn in_every_look_each_choice_is_drawn_once_it_is_marked_and_a_click_picks_it((count, back, wanted) in menus(), look in 0..5) {
        let (mut table, canvas) = (Table::new(count, back), &mut Canvas::screen());
        table.menu.mark(wanted);
        let area = Rect::SCREEN.below(40).head(130);
        match look {
            0 => table.menu.draw_row(canvas, area, 90, 0.0),
            1 => table.menu.draw_grid(canvas, area, 0.0, &|_| None),
            2 => table.menu.draw_featured(canvas, area, 3, 0.0, &|_| None),
            3 => table.menu.draw_table(canvas, area),
            _ => _ = table.menu.list(None, &table.input).draw(canvas, area),
        }
        let (x, y) = table.menu.area_of(wanted).unwrap().centre();
        table.menu.mark(0);
        let click = Some([(x as f32 + 0.5) / WIDTH as f32, (y as f32 + 0.5) / HEIGHT as f32]);
        prop_assert_eq!(table.frame(Signals { click, ..Signals::default() }), Some(Answer::Picked(wanted)));
    }
}

/// The mark of a menu of three after each action.
fn marks(upright: bool, controller: Controller, actions: [Action; 5]) -> [usize; 5] {
    let mut table = Table::new(3, None);
    table.menu.sideways = !upright;
    actions.map(|action| {
        table.frame(Signals { actions: vec![(controller, action)], ..Signals::default() });
        table.menu.marked().value
    })
}

#[test]
fn keys_go_round_a_slid_card_stops_at_the_ends_and_a_list_ignores_sideways() {
    let actions = [Action::Up, Action::Right, Action::Down, Action::Down, Action::Left];
    assert_eq!(marks(false, Controller::Keyboard, actions), [2, 0, 1, 2, 1]);
    assert_eq!(marks(false, Controller::Cards, actions), [0, 1, 2, 2, 1]);
    assert_eq!(marks(true, Controller::Gamepad, actions), [2, 2, 0, 1, 1]);
}
