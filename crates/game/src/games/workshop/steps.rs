//! The pages on which a monster is given its moves, nature, strength and place, and the hero his cards.

use art::{
    arena::{Backdrop, Icon},
    menus::Picture,
    tunes::Cue,
};
use rules::{
    quest::Cast,
    trials::{Design, FoeMove, Move},
};
use spell::{Element, Spell};
use strum::IntoStaticStr;
use ui::{
    Canvas, Choice, Menu,
    input::Input,
    palette::GOLD,
    widgets::{self, CardSize},
};
use words::t;

use super::{draft::Draft, sheet, tiles};
use crate::{
    fight::{
        Aim, hud,
        puzzle::hand,
        ring::{RING_CENTRE, RING_RADIUS, draw_ringed_card, draw_tap_prompt},
    },
    screen::{Output, inset},
};

pub const MOST_MOVES: usize = 6;
/// A heart is what one Bolt takes.
pub const MOST_HEARTS: i32 = 6;
/// The size of a button's picture.
const PICTURE: (i32, i32) = (43, 34);
/// Seconds for which the hand shows each card.
const LESSON_SECONDS: f32 = 3.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Step {
    Moves,
    Nature,
    Strength,
    Place,
    Cards,
}

impl Step {
    /// In the order in which a new monster goes through them.
    pub const ALL: [Step; 5] = [Step::Moves, Step::Nature, Step::Strength, Step::Place, Step::Cards];

    pub fn instruction(self) -> &'static str {
        ["workshop-moves", "workshop-nature", "workshop-strength", "workshop-place", "workshop-cards"][self as usize]
    }

    pub fn choice<T>(self, value: T) -> Choice<T> {
        let picture =
            [Picture::Cards, Picture::Upright, Picture::Handicap, Picture::Quest, Picture::Play][self as usize];
        tiles::choice(value, t!(&format!("workshop-change-{}", <&str>::from(self))), picture)
    }
}

/// Which way a page is left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Onward,
    Back,
}

pub struct StepPage {
    pub step: Step,
    /// The design as it was when the page opened.
    before: Design,
    /// The cards that have been shown on it.
    shown: Vec<Cast>,
    aim: Aim,
    /// Seconds since a card was last in the ring.
    waited: f32,
    /// A number of hearts less one, or a place's index. `None` is the way back.
    pub menu: Option<Menu<Option<usize>>>,
    pictures: Vec<Canvas>,
}

pub fn heart_health() -> i32 {
    Spell::BOLT.effect().damage
}

pub fn health_label(hearts: i32) -> String {
    t!("workshop-health", health = hearts * heart_health())
}

impl StepPage {
    pub fn new(step: Step, draft: &Draft) -> StepPage {
        let (before, place) = (draft.design().clone(), draft.kept.monster.place);
        let (labels, pictures, marked): (Vec<String>, _, _) = match step {
            Step::Strength => (
                (1..=MOST_HEARTS).map(health_label).collect(),
                (1..=MOST_HEARTS).map(hearts).collect(),
                (before.foe_health / heart_health() - 1).max(0) as usize,
            ),
            Step::Place => (
                Backdrop::ALL.map(|place| t!(&format!("workshop-place-{}", place.id()))).into(),
                Vec::new(),
                Backdrop::ALL.iter().position(|&other| other == place).unwrap_or(0),
            ),
            _ => (Vec::new(), Vec::new(), 0),
        };
        let has_menu = !labels.is_empty();
        let choices = labels.into_iter().enumerate().map(|(index, label)| Choice::new(Some(index), &label).note(label));
        let mut menu = has_menu.then(|| Menu::new(choices.chain([tiles::back(None)])));
        menu.iter_mut().for_each(|menu| menu.mark(marked));
        StepPage { step, before, shown: Vec::new(), aim: Aim::default(), waited: 0.0, menu, pictures }
    }

    pub fn update(&mut self, draft: &mut Draft, input: &Input, out: &mut Output) -> Option<Exit> {
        if self.step == Step::Place {
            // Drawing every backdrop at once would take more than a frame.
            self.pictures.extend(Backdrop::ALL.get(self.pictures.len()).copied().map(thumbnail));
        }
        let Some(menu) = &mut self.menu else { return self.take_cards(draft, input, out) };
        match (out.pick(menu, input)?, self.step) {
            (None, _) => return Some(Exit::Back),
            (Some(index), Step::Place) => draft.move_to(Backdrop::ALL[index]),
            (Some(index), _) => {
                draft.redesign(Design { foe_health: (index as i32 + 1) * heart_health(), ..self.before.clone() })
            }
        }
        Some(Exit::Onward)
    }

    /// Each card that fills the ring is added, a tap goes on, and a hold takes the last card back.
    fn take_cards(&mut self, draft: &mut Draft, input: &Input, out: &mut Output) -> Option<Exit> {
        let aimed = self.aim.advance(input, out);
        self.waited = if self.aim.cast().is_some() { 0.0 } else { self.waited + input.dt as f32 };
        if input.confirmed() {
            out.buzz(Cue::Select);
            return Some(Exit::Onward);
        }
        if input.cancelled() {
            out.response.turn_page();
            out.buzz(Cue::Tick);
            if self.step == Step::Nature && draft.design().nature.is_some() {
                self.before = with_nature(self.before.clone(), None);
                self.shown.clear();
            } else if self.shown.pop().is_none() {
                return Some(Exit::Back);
            }
        } else {
            self.add(aimed?, input, out);
        }
        draft.redesign(self.design());
        None
    }

    fn add(&mut self, cast: Cast, input: &Input, out: &mut Output) {
        // The card stays in the ring, so that it can be turned again.
        if self.step == Step::Nature {
            if std::mem::replace(&mut self.shown, vec![cast]) != [cast] {
                out.buzz(Cue::Select);
            }
            return;
        }
        out.response.use_card(input);
        self.aim = Aim::default();
        let has_room = match self.step {
            Step::Moves => self.shown.len() < MOST_MOVES,
            _ => self.shown.len() < Design::MOST_HERO_CARDS && self.shown.iter().all(|other| other.spell != cast.spell),
        };
        out.buzz(if has_room { Cue::Select } else { Cue::Refusal });
        self.shown.extend(has_room.then_some(cast));
    }

    /// The cards that have been shown take the place of those that it had.
    fn design(&self) -> Design {
        let before = self.before.clone();
        let moves = self.shown.iter().map(|cast| Move { spell: cast.spell, element: None });
        match (self.step, self.shown.last()) {
            (_, None) => before,
            (Step::Nature, Some(cast)) => with_nature(before, Some(cast.element)),
            (Step::Moves, _) => {
                with_nature(Design { moves: moves.map(|it| FoeMove(Some(it))).collect(), ..before }, self.before.nature)
            }
            _ => Design { cards: moves.collect(), ..before },
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, draft: &Draft, input: &Input) {
        let marked = self.menu.as_ref().and_then(|menu| menu.marked().value).filter(|_| self.step == Step::Place);
        let place = marked.map_or(draft.kept.monster.place, |index| Backdrop::ALL[index]);
        sheet::draw(canvas, draft, place, Some(self.step), input);
        if let Some(menu) = &self.menu {
            return tiles::draw_pictured_menu(canvas, menu, &self.pictures, input);
        }
        inset::draw(canvas, hud::CAMERA, input);
        let (x, y) = hud::FOOT[1].centre();
        draw_tap_prompt(canvas, (x - 20, y), input.animation_time());
        canvas.blit_centred(Picture::Next.sprite(), (x + 22, y));
        let turns = self.step == Step::Nature;
        match (self.aim.cast(), input.table.in_view().next()) {
            (Some(cast), _) => {
                widgets::dial(canvas, RING_CENTRE, RING_RADIUS, self.aim.share(), GOLD[3]);
                if turns {
                    draw_ringed_card(canvas, cast, !self.aim.is_inked(), false);
                } else {
                    canvas.blit_centred(widgets::card(cast.spell, CardSize::Large), RING_CENTRE);
                    hud::cast(canvas, 0, Some(cast.spell));
                }
            }
            (None, Some(used)) => hand::take_away(canvas, used.spell, self.waited),
            (None, None) => {
                // The hand goes through the cards, or the ways to turn one, since any will do.
                let lesson = (self.waited / LESSON_SECONDS) as usize + self.shown.len();
                let (spell, element) =
                    (Spell::ALL[if turns { 0 } else { lesson % 12 }], Element::ALL[(lesson + 1) % 4]);
                hand::show(canvas, Cast { spell, element }, turns, self.waited % LESSON_SECONDS);
            }
        }
    }
}

/// A monster casts each of its moves in its own element.
fn with_nature(mut design: Design, nature: Option<Element>) -> Design {
    design.moves.iter_mut().filter_map(|it| it.0.as_mut()).for_each(|it| it.element = nature);
    Design { nature, ..design }
}

fn hearts(count: i32) -> Canvas {
    let mut picture = Canvas::new(PICTURE.0, PICTURE.1);
    (0..count).for_each(|heart| picture.blit(Icon::Heart.sprite(), 12 * (heart % 3) + 1, 3 + 14 * (heart / 3)));
    picture
}

fn thumbnail(place: Backdrop) -> Canvas {
    const STEP: i32 = 7;
    let mut whole = Canvas::screen();
    place.draw(&mut whole, 0.0);
    let left = (whole.width() - STEP * PICTURE.0) / 2;
    Canvas::from_fn(PICTURE.0, PICTURE.1, |x, y| whole.get(left + STEP * x, STEP * y))
}
