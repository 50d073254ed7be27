//! The pages before a run: a hero for each player, then a rank if any has been unlocked.

use art::arena::{Backdrop, Icon, Motion};
use rules::quest::{Terms, book};
use ui::{
    Answer, Canvas, Choice, Color, Font, Menu, Rect,
    input::Input,
    menu::SignPlace,
    palette::{GOLD, GREY, WHITE},
    widgets,
};
use words::t;

use super::{
    Party, looks,
    rebus::{self, Rebus},
    status,
};
use crate::screen::Output;

/// Pixels across a line about a hero, and about a rank.
pub const HERO_TEXT_WIDTH: i32 = 140;
pub const RANK_TEXT_WIDTH: i32 = 68;
const CHOICES: Rect = Rect::SCREEN.padded(3, 0).below(40).head(212);

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Hero,
    Partner,
    Rank,
}

pub struct Lineup {
    /// Places in the list of heroes, or ranks.
    pub menu: Menu<usize>,
    question: Question,
    party: Party,
    terms: Terms,
    highest_rank: usize,
}

impl Lineup {
    pub fn new(party: Party, terms: Terms, highest_rank: usize) -> Lineup {
        Lineup { menu: heroes(None), question: Question::Hero, party, terms, highest_rank }
    }

    /// Its word in the screen's state.
    pub fn phase(&self) -> &'static str {
        match self.question {
            Question::Hero => "hero",
            Question::Partner => "partner",
            Question::Rank => "rank",
        }
    }

    /// The id of its heading.
    pub fn question_id(&self) -> &'static str {
        match (self.question, self.party) {
            (Question::Hero, Party::Alone) => "quest-ask-hero",
            (Question::Hero, Party::Two) => "quest-ask-hero.left",
            (Question::Partner, _) => "quest-ask-hero.right",
            (Question::Rank, _) => "quest-ask-rank",
        }
    }

    /// Returns the terms once the last question has been answered.
    pub fn update(&mut self, input: &Input, out: &mut Output) -> Option<Answer<Terms>> {
        let Answer::Picked(answer) = out.answer(&mut self.menu, input)? else { return Some(Answer::Back) };
        match self.question {
            Question::Hero => self.terms.hero = &book::heroes()[answer],
            Question::Partner => self.terms.partner = Some(&book::heroes()[answer]),
            Question::Rank => return Some(Answer::Picked(Terms { rank: answer, ..self.terms })),
        }
        (self.question, self.menu) = match self.question {
            Question::Hero if self.party == Party::Two => (Question::Partner, heroes(Some(answer))),
            _ if self.highest_rank > 0 => (Question::Rank, ranks(self.highest_rank)),
            _ => return Some(Answer::Picked(self.terms)),
        };
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, input: &Input) {
        Backdrop::Camp.draw(canvas, input.animation_time());
        canvas.recolor(Rect::SCREEN, Color::darker);
        let half = match (self.question, self.party) {
            (Question::Hero, Party::Two) => Some(0),
            (Question::Partner, _) => Some(1),
            _ => None,
        };
        canvas.write(&t!(self.question_id()), Rect::SCREEN.below(12), Font::Large.pen(GOLD[3]).centred());
        if let Some(side) = half {
            draw_table(canvas, Rect::new(430, 6, 44, 30), side);
        }
        let count = self.menu.choices().len();
        let places = CHOICES.middle_columns(count, CHOICES.width / count as i32).map(|place| place.padded(1, 0));
        self.menu.draw_panels(canvas, places, SignPlace::Foot, input, |canvas, tile, room| {
            match self.question {
                Question::Rank => draw_rank(canvas, room, tile.choice),
                _ => draw_hero(canvas, room, tile.choice, if tile.is_marked { input.animation_time() } else { 0.0 }),
            }
            if tile.choice.refusal.is_some() {
                canvas.blit_centred(&Icon::Lock.sprite().scaled(2), room.foot(62).centre());
            }
        });
        let hint = t!("quest-hold-hint", controller = input.controller.id());
        self.menu.draw_hint(canvas, Rect::SCREEN, &hint, input);
    }
}

/// Every hero keeps their card, even when one is `taken`.
fn heroes(taken: Option<usize>) -> Menu<usize> {
    let choices = book::heroes().iter().enumerate().map(|(place, hero)| {
        let choice = Choice::new(place, looks::hero_name(hero)).note(looks::hero_rules(hero));
        choice.lasting().unless((Some(place) == taken).then(|| t!("quest-hero-taken")))
    });
    let mut menu = Menu::new(choices);
    menu.mark(usize::from(taken == Some(0)));
    menu
}

fn ranks(highest: usize) -> Menu<usize> {
    let choices = (0..=book::odds().ranks.len()).map(|rank| {
        let choice = Choice::new(rank, t!("quest-rank", rank = rank)).note(looks::rank_rule(rank));
        choice.lasting().unless((rank > highest).then(|| t!("quest-rank.locked")))
    });
    let mut menu = Menu::new(choices);
    menu.mark(highest);
    menu
}

fn draw_hero(canvas: &mut Canvas, area: Rect, choice: &Choice<usize>, seconds: f32) {
    let hero = &book::heroes()[choice.value];
    canvas.write(&choice.label, area, Font::Body.pen(GOLD[3]).centred());
    let rules = Rebus::of_hero(hero);
    let x = if rules.is_empty() { area.centre_x() } else { area.x + 46 };
    looks::hero(hero).draw(canvas, x, area.y + 100, Motion::Idle, seconds, false);
    for (row, rule) in area.right_part(60).below(22).rows(rebus::HEIGHT, 4).zip(rules) {
        rule.draw(canvas, row);
    }
    canvas.paragraph(&choice.note, area.middle(HERO_TEXT_WIDTH).below(108), Font::Small.pen(WHITE).centred());
}

fn draw_rank(canvas: &mut Canvas, area: Rect, choice: &Choice<usize>) {
    canvas.write(&choice.label, area, Font::Body.pen(GOLD[3]).centred());
    status::stars(canvas, (area.centre_x(), area.y + 22), choice.value);
    let added = choice.value.checked_sub(1).map(|place| book::odds().ranks[place]);
    // Whom the rule is about.
    let face = match added {
        None => Icon::Banner,
        Some(odds) if odds.rest != 0 => Icon::Card,
        Some(odds) if odds.hero_health != 100 => Icon::Guest,
        Some(_) => Icon::Skull,
    };
    canvas.blit_centred(&face.sprite().scaled(2), (area.centre_x(), area.y + 48));
    for (row, rule) in area.below(66).rows(rebus::HEIGHT, 2).zip(added.into_iter().flat_map(Rebus::of_rank)) {
        rule.draw(canvas, row.middle(rule.width()));
    }
    canvas.paragraph(&choice.note, area.middle(RANK_TEXT_WIDTH).below(90), Font::Small.pen(WHITE).centred());
}

/// The table from above, with a card on one player's half.
fn draw_table(canvas: &mut Canvas, area: Rect, side: usize) {
    for (place, half) in area.columns(area.width / 2, 0).take(2).enumerate() {
        widgets::panel(canvas, half, if place == side { looks::HALVES[side] } else { GREY });
        if place == side {
            canvas.blit_centred(Icon::Card.sprite(), half.centre());
        }
    }
}
