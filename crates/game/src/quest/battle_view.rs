//! How a fight looks. The card in view is in a ring in the middle, with its forecast on either side.

use std::cmp::Ordering;

use art::arena::{Figure, Icon, element_ramp};
use rules::{
    quest::{Cast, Rank, Refusal, Round, potency},
    round::Attack,
};
use spell::{Effect, Element, Spell};
use ui::{
    Canvas, Color, Font, Rect, WIDTH,
    palette::{BLACK, BLUE, GOLD, GREEN, GREY, ORANGE, RED, TEAL, WHITE},
    widgets::{self, CardSize},
};
use words::Named;

use super::{
    battle::{Battle, Phase},
    looks,
};
use crate::screens::{Context, fight::hud};

const RING_CENTRE: (i32, i32) = (WIDTH / 2, 145);
const RING_RADIUS: i32 = 34;
/// Pixels across a line of a lesson or a tip.
pub const ADVICE_WIDTH: i32 = 184;
/// The top of the row under the fighters' panels.
const SECOND_ROW: i32 = 59;

impl Battle {
    pub fn draw(&self, canvas: &mut Canvas, score: u32, cx: &Context) {
        self.stage.draw(canvas, self.fight.fighters, cx.animation_time());
        let names = [Figure::Hero.name(), looks::name(self.fight.foe)];
        hud::fighters(canvas, names, self.stage.shown(self.fight.fighters));
        hud::clock_and_score(canvas, &self.clock, score);
        hud::camera(canvas, &cx.input);

        match &self.phase {
            Phase::Banner { words, color, .. } => return hud::banner(canvas, words, *color),
            Phase::Round => self.draw_choosing(canvas, cx),
            Phase::Exchange(round) => self.draw_spells(canvas, round),
        }
        self.draw_resting(canvas);
        self.draw_foe_tags(canvas);
    }

    fn draw_choosing(&self, canvas: &mut Canvas, cx: &Context) {
        let card = self.aim.cast().or(self.refused.showing(cx));
        let forecast = self.fight.forecast(card);
        let Ok(round) = forecast.or_else(|_| self.fight.forecast(None)) else { return };
        self.draw_spells(canvas, &round);
        match (card, forecast) {
            (Some(cast), Err(why)) => {
                spell_panel(canvas, 0, cast, self.fight.effect(cast), Some((self.excuse(cast, why), RED[4])));
            }
            (None, _) => self.draw_prompt(canvas, cx),
            _ => {}
        }
        let tab = Rect::new(hud::FOOT[1].right() - 84, hud::FOOT[1].y - 16, 84, 19);
        widgets::panel(canvas, tab, RED);
        canvas.text("Its next move", tab.centre_x(), tab.y + 5, Font::Small.pen(WHITE).centred());
        let lesson = self.fight.lesson();
        if let Some(advice) = lesson.map(|lesson| &*lesson.text).or(self.fight.tip()) {
            let lines = Font::Small.wrap(advice, ADVICE_WIDTH).len() as i32;
            let area = Rect::centred(SECOND_ROW, ADVICE_WIDTH + 14, 9 + lines * Font::Small.line_height());
            widgets::panel(canvas, area, if lesson.is_some() { GOLD } else { GREY });
            canvas.paragraph(advice, Rect { height: area.height, ..area.inset(7) }, Font::Small.pen(WHITE).centred());
        }
        match (card, lesson) {
            (Some(cast), _) => {
                let color = if forecast.is_ok() { element_ramp(cast.element)[3] } else { GREY[2] };
                widgets::dial(canvas, RING_CENTRE, RING_RADIUS, self.aim.share(), color);
                draw_ringed_card(canvas, cast, !self.aim.is_inked(), forecast.is_err());
            }
            (None, Some(lesson)) => {
                canvas.disc(RING_CENTRE, RING_RADIUS + 2 + i32::from(cx.animation_time().fract() < 0.5), GOLD[3]);
                widgets::dial(canvas, RING_CENTRE, RING_RADIUS, 0.0, WHITE);
                let cast = Cast { spell: lesson.card.spell, element: lesson.card.element.unwrap_or(Element::Fire) };
                draw_ringed_card(canvas, cast, true, false);
            }
            (None, None) => {
                widgets::dial(canvas, RING_CENTRE, RING_RADIUS, 0.0, WHITE);
                canvas.text("Show", RING_CENTRE.0, RING_CENTRE.1 - 12, Font::Body.pen(WHITE).centred());
                canvas.text("a card", RING_CENTRE.0, RING_CENTRE.1 + 2, Font::Body.pen(WHITE).centred());
            }
        }
        if card.is_some() && forecast.is_ok() {
            (0..2).for_each(|side| self.draw_forecast(canvas, &round, side));
        }
    }

    fn excuse(&self, cast: Cast, why: Refusal) -> String {
        match (why, self.fight.resting(cast.spell)) {
            (Refusal::Cost(why), _) => hud::refusal(why).to_owned(),
            (Refusal::Resting, 1) => "Rests 1 more round".to_owned(),
            (Refusal::Resting, rounds) => format!("Rests {rounds} more rounds"),
        }
    }

    fn draw_prompt(&self, canvas: &mut Canvas, cx: &Context) {
        let (heading, detail) = if cx.input.sight.is_none() {
            ("No camera", "The clock waits until it is back.")
        } else if cx.input.table.in_view().next().is_some() {
            ("That card is used", "Take it away, then show a card.")
        } else if let Some(lesson) = self.fight.lesson() {
            let heading = format!("Find {}", lesson.card.spell.name());
            return hud::message(
                canvas,
                0,
                &heading,
                GOLD[3],
                "Its picture is in the ring. Take all the time you need.",
            );
        } else {
            ("Your move", "Turn a card to pick its element. Hold it still to cast.")
        };
        hud::message(canvas, 0, heading, GOLD[3], detail);
    }

    /// Both spells of a round, in the panels at the foot.
    fn draw_spells(&self, canvas: &mut Canvas, round: &Round) {
        let targets = [Some(self.known.nature), round.casts[0].map(|cast| cast.element)];
        for (side, target) in targets.into_iter().enumerate() {
            match (round.casts[side].zip(round.effects[side]), side) {
                (Some((cast, effect)), _) => {
                    let note = (effect.damage > 0).then(|| element_note(side, cast.element, target)).flatten();
                    spell_panel(canvas, side, cast, effect, note);
                }
                (None, 0) => hud::cast(canvas, 0, None),
                (None, _) => hud::message(canvas, 1, "Catching its breath", GREEN[4], "It casts nothing this round."),
            }
        }
    }

    /// What the card would do to one side, beside the ring.
    fn draw_forecast(&self, canvas: &mut Canvas, round: &Round, side: usize) {
        let (before, after) = (self.fight.fighters[side], round.after[side]);
        let change = after.health - before.health;
        let (figure, color) = match change.cmp(&0) {
            Ordering::Less => (change.to_string(), RED[3]),
            Ordering::Equal => ("0".to_owned(), GREY[4]),
            Ordering::Greater => (format!("+{change}"), GREEN[4]),
        };
        let area = Rect::new(RING_CENTRE.0 + [-106, 44][side], RING_CENTRE.1 - 27, 62, 42);
        widgets::panel(canvas, area, hud::SIDES[side]);
        canvas.text(&figure, area.centre_x() + 1, area.y + 6, Font::Large.pen(color).centred());
        let (word, word_color) = match round.reports[1 - side].attack {
            _ if after.has_fallen() => (["You fall!", "It falls!"][side], GOLD[3]),
            _ if side == 0 && round.revived => ("Rise again", ORANGE[4]),
            Some(Attack::Stopped) => ("Blocked", TEAL[4]),
            Some(Attack::Reflected) => ("Reflected", TEAL[4]),
            Some(Attack::BrokeThrough) => ("Broken", GOLD[3]),
            _ if after.armour != before.armour => {
                hud::icon(canvas, Icon::Armour, area.x + 17, area.y + 32);
                let armour = format!("{:+}", after.armour - before.armour);
                canvas.text(&armour, area.x + 27, area.y + 28, Font::Body.pen(GREY[4]));
                return;
            }
            _ if after.shield.is_some() => ("Shielded", TEAL[4]),
            _ => (["You", "Foe"][side], GREY[4]),
        };

        canvas.text(word, area.centre_x(), area.y + 28, Font::Small.pen(word_color).centred());
    }

    /// The resting cards, soonest back first, each with its rounds left.
    fn draw_resting(&self, canvas: &mut Canvas) {
        let mut resting = Spell::ALL.map(|spell| (self.known.resting(spell), spell));
        resting.sort();
        for (x, (rounds, spell)) in (4..).step_by(22).zip(resting.into_iter().filter(|(rounds, _)| *rounds > 0)) {
            canvas
                .blit_recolored(widgets::card(spell, CardSize::Small), x, SECOND_ROW, |color| color.darker().darker());
            canvas.disc((x + 10, SECOND_ROW + 30), 6, GREY[0]);
            canvas.text(&rounds.to_string(), x + 11, SECOND_ROW + 26, Font::Body.pen(WHITE).centred());
        }
    }

    fn draw_foe_tags(&self, canvas: &mut Canvas) {
        let (fight, weakness) = (&self.known, conqueror(self.known.nature));
        let area = Rect::new(WIDTH - 137, SECOND_ROW, 134, 21);
        widgets::panel(canvas, area, element_ramp(fight.nature));
        hud::icon(canvas, Icon::of_element(fight.nature), area.x + 11, area.centre_y());
        let words = format!("{} fears {}", fight.nature.name(), weakness.name());
        canvas.text(&words, area.centre_x(), area.y + 6, Font::Small.pen(WHITE).centred());
        hud::icon(canvas, Icon::of_element(weakness), area.right() - 12, area.centre_y());

        let tags = [
            (fight.rank == Rank::Elite).then(|| (Icon::Skull, "Mighty".to_owned())),
            (fight.fury() > 0).then(|| (Icon::Sword, format!("Fury +{}%", fight.fury()))),
            (fight.burning > 0).then(|| (Icon::Fire, format!("Burns {}", fight.burning))),
        ];
        for (y, (icon, words)) in (area.bottom() + 4..).step_by(15).zip(tags.into_iter().flatten()) {
            let width = Font::Small.width(&words) + 21;
            widgets::rounded(canvas, Rect::new(WIDTH - 3 - width, y - 3, width, 14), GREY[0]);
            hud::icon(canvas, icon, WIDTH - 11, y + 4);
            canvas.text(&words, WIDTH - 20, y, Font::Small.pen(ORANGE[4]).right());
        }
    }
}

/// The element that beats this one.
pub fn conqueror(element: Element) -> Element {
    Element::ALL.into_iter().find(|other| other.beats() == element).expect("the elements form a circle")
}

/// What the elements do to a side's hit, in green if that is good for the hero.
fn element_note(side: usize, hit: Element, target: Option<Element>) -> Option<(String, Color)> {
    let Some(target) = target else { return Some((format!("{} cards halve it", conqueror(hit).name()), GREY[4])) };
    let (factor, colors) = match potency(hit, target) {
        Ordering::Greater => ("x1.5", [GREEN[4], RED[4]]),
        Ordering::Less => ("x0.5", [RED[4], GREEN[4]]),
        Ordering::Equal => return None,
    };
    Some((format!("{factor} against {}{}", ["", "your "][side], target.name()), colors[side]))
}

fn spell_panel(canvas: &mut Canvas, side: usize, cast: Cast, effect: Effect, note: Option<(String, Color)>) {
    widgets::panel(canvas, hud::FOOT[side], hud::SIDES[side]);
    let (area, ramp) = (hud::FOOT[side].inset(6), element_ramp(cast.element));
    let left = area.x + 38;
    canvas.blit(&inked(cast), area.x, area.y);
    hud::icon(canvas, Icon::of_element(cast.element), left + 6, area.y + 5);
    let name = format!("{} {}", cast.element.name(), cast.spell.name());
    canvas.text(&name, left + 15, area.y + 1, Font::Body.pen(ramp[4]));
    if side == 0 {
        canvas.text(&effect.mana.to_string(), area.right(), area.y + 2, Font::Small.pen(BLUE[4]).right());
        hud::icon(canvas, Icon::Mana, area.right() - 19, area.y + 5);
    }
    let phrases = words::summary(effect);
    let font = if Font::Body.width(&phrases) <= area.right() - left { Font::Body } else { Font::Small };
    let top = if font == Font::Body { 18 } else { 14 };
    canvas.paragraph(&phrases, Rect::new(left, area.y + top, area.right() - left, 22), font.pen(WHITE));
    if let Some((note, color)) = note {
        canvas.text(&note, left, area.y + 37, Font::Small.pen(color));
    }
}

/// A large card whose shapes are in its element's colour.
fn inked(cast: Cast) -> Canvas {
    let mut card = widgets::card(cast.spell, CardSize::Large).clone();
    card.recolor(card.area(), |color| if color == BLACK { element_ramp(cast.element)[1] } else { color });
    card
}

fn turned_clockwise(picture: &Canvas) -> Canvas {
    Canvas::from_fn(picture.height(), picture.width(), |x, y| picture.get(y, picture.height() - 1 - x))
}

/// The card with its element's sign on top. A black card lies as it is held, with a sign at each edge.
fn draw_ringed_card(canvas: &mut Canvas, cast: Cast, turns: bool, refused: bool) {
    let (x, y) = RING_CENTRE;
    let quarters = if turns { cast.element.turn() / 90 } else { 0 };
    let card = (0..quarters).fold(inked(cast), |card, _| turned_clockwise(&card));
    canvas.blit(&card, x - card.width() / 2, y - card.height() / 2);
    if refused {
        canvas.line((x - 17, y + 19), (x + 17, y - 19), 4, RED[2]);
    }
    let clockwise = Element::ALL.into_iter().cycle().skip_while(|&element| element != cast.element);
    let edges = [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().take(if turns { 4 } else { 1 });
    for ((across, down), element) in edges.zip(clockwise) {
        let at = (x + across * (RING_RADIUS - 1), y + down * (RING_RADIUS - 1));
        if element == cast.element {
            canvas.disc(at, 12, BLACK);
            canvas.disc(at, 11, WHITE);
            canvas.disc(at, 9, element_ramp(element)[1]);
        }
        hud::icon(canvas, Icon::of_element(element), at.0, at.1);
    }
}
