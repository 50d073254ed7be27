//! How a fight looks. The card in view is in a ring in the middle, with its forecast on either side.

use std::cmp::Ordering;

use art::arena::{Icon, element_ramp};
use rules::{
    quest::{Cast, Rank, Refusal, Round, potency},
    round::Attack,
};
use spell::{Effect, Element, Spell};
use ui::{
    Canvas, Color, Font, Rect, WIDTH,
    input::Input,
    palette::{BLACK, BLUE, GOLD, GREEN, GREY, ORANGE, RED, TEAL, WHITE},
    widgets::{self, CardSize},
};
use words::{Named, t};

use super::{battle::Battle, looks};
use crate::{
    fight::{Phase, Refused, Rounds, hud},
    inset,
};

const RING_CENTRE: (i32, i32) = (WIDTH / 2, 145);
const RING_RADIUS: i32 = 34;
/// Pixels across a line of a lesson or a tip.
pub const ADVICE_WIDTH: i32 = 184;
/// The room under the fighters' panels.
const SECOND_ROW: Rect = Rect::SCREEN.padded(3, 59);

impl Battle {
    pub fn draw(&self, canvas: &mut Canvas, rounds: &Rounds, score: u32, input: &Input) {
        rounds.draw(canvas, self.fight.fighters, input.animation_time());
        hud::clock_and_score(canvas, rounds.clock(), score);
        inset::draw(canvas, hud::CAMERA, input);
        match (rounds.phase(), &self.last) {
            (Phase::Round, _) => self.draw_choosing(canvas, input),
            (Phase::Exchange, Some(round)) => self.draw_spells(canvas, round),
            _ => return,
        }
        self.draw_resting(canvas);
        self.draw_foe_tags(canvas);
    }

    fn draw_choosing(&self, canvas: &mut Canvas, input: &Input) {
        let card = self.aim.cast().or(Refused::showing(self.refused, input));
        let forecast = self.fight.forecast(card);
        let Ok(round) = forecast.or_else(|_| self.fight.forecast(None)) else { return };
        self.draw_spells(canvas, &round);
        match (card, forecast) {
            (Some(cast), Err(why)) => {
                spell_panel(canvas, 0, cast, self.fight.effect(cast), Some((self.excuse(cast, why), RED[4])));
            }
            (None, _) => self.draw_prompt(canvas, input),
            _ => {}
        }
        let tab = hud::FOOT[1].right_part(84).head(19).moved(0, -16);
        widgets::panel(canvas, tab, RED);
        canvas.write(&t!("quest-intent"), tab.below(5), Font::Small.pen(WHITE).centred());
        let lesson = self.fight.lesson();
        let tip = || self.fight.is_phase_new().then(|| looks::tip(self.fight.foe, self.fight.phase));
        if let Some(advice) = lesson.map(|lesson| looks::lesson(&lesson.id)).or_else(tip) {
            let area = SECOND_ROW.middle(ADVICE_WIDTH + 14).head(9 + Font::Small.height(&advice, ADVICE_WIDTH));
            widgets::panel(canvas, area, if lesson.is_some() { GOLD } else { GREY });
            canvas.paragraph(&advice, area.padded(7, 0).below(7), Font::Small.pen(WHITE).centred());
        }
        match (card, lesson) {
            (Some(cast), _) => {
                let color = if forecast.is_ok() { element_ramp(cast.element)[3] } else { GREY[2] };
                widgets::dial(canvas, RING_CENTRE, RING_RADIUS, self.aim.share(), color);
                draw_ringed_card(canvas, cast, !self.aim.is_inked(), forecast.is_err());
            }
            (None, Some(lesson)) => {
                canvas.disc(RING_CENTRE, RING_RADIUS + 2 + i32::from(input.animation_time().fract() < 0.5), GOLD[3]);
                widgets::dial(canvas, RING_CENTRE, RING_RADIUS, 0.0, WHITE);
                let cast = Cast { spell: lesson.card.spell, element: lesson.card.element.unwrap_or(Element::Fire) };
                draw_ringed_card(canvas, cast, true, false);
            }
            (None, None) => {
                widgets::dial(canvas, RING_CENTRE, RING_RADIUS, 0.0, WHITE);
                let inside = Rect::centred(RING_CENTRE.1 - 12, 2 * RING_RADIUS, RING_RADIUS);
                canvas.paragraph(&t!("quest-ring-empty"), inside, Font::Body.pen(WHITE).centred());
            }
        }
        if card.is_some() && forecast.is_ok() {
            (0..2).for_each(|side| self.draw_forecast(canvas, &round, side));
        }
    }

    fn excuse(&self, cast: Cast, why: Refusal) -> String {
        match why {
            Refusal::Cost(why) => hud::refusal(why),
            Refusal::Resting => t!("quest-resting", rounds = self.fight.resting(cast.spell)),
        }
    }

    fn draw_prompt(&self, canvas: &mut Canvas, input: &Input) {
        let (heading, detail) = if input.sight.is_none() {
            (t!("no-camera"), t!("quest-clock-waits"))
        } else if input.table.in_view().next().is_some() {
            (t!("quest-card-used"), t!("quest-card-used.detail"))
        } else if let Some(lesson) = self.fight.lesson() {
            (t!("quest-find", spell = lesson.card.spell.name()), t!("quest-find.detail"))
        } else {
            (t!("quest-your-move"), t!("quest-your-move.detail"))
        };
        hud::message(canvas, 0, &heading, GOLD[3], &detail);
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
                (None, _) => hud::message(canvas, 1, &t!("quest-foe-rests"), GREEN[4], &t!("quest-foe-rests.detail")),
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
        let foot =
            canvas.column(area.moved(1, 6)).line(&figure, Font::Large.pen(color).centred()).gap(4).rest().moved(-1, 0);
        let (word, word_color) = match round.reports[1 - side].attack {
            _ if after.has_fallen() => {
                (if side == 0 { t!("forecast-you-fall") } else { t!("forecast-it-falls") }, GOLD[3])
            }
            _ if side == 0 && round.revived => (t!("forecast-revived"), ORANGE[4]),
            Some(Attack::Stopped) => (t!("forecast-blocked"), TEAL[4]),
            Some(Attack::Reflected) => (t!("forecast-reflected"), TEAL[4]),
            Some(Attack::BrokeThrough) => (t!("forecast-broken"), GOLD[3]),
            _ if after.armour != before.armour => {
                canvas.blit_centred(Icon::Armour.sprite(), foot.left_part(34).head(8).centre());
                let armour = format!("{:+}", after.armour - before.armour);
                canvas.write(&armour, foot.past(27), Font::Body.pen(GREY[4]));
                return;
            }
            _ if after.shield.is_some() => (t!("forecast-shielded"), TEAL[4]),
            _ => (if side == 0 { t!("forecast-you") } else { t!("forecast-foe") }, GREY[4]),
        };
        canvas.write(&word, foot, Font::Small.pen(word_color).centred());
    }

    /// The resting cards, soonest back first, each with its rounds left.
    fn draw_resting(&self, canvas: &mut Canvas) {
        let mut resting = Spell::ALL.map(|spell| (self.known.resting(spell), spell));
        resting.sort();
        let resting = resting.into_iter().filter(|(rounds, _)| *rounds > 0);
        for (place, (rounds, spell)) in SECOND_ROW.past(1).columns(21, 1).zip(resting) {
            canvas.blit_recolored(widgets::card(spell, CardSize::Small), place.x, place.y, |color| {
                color.darker().darker()
            });
            canvas.disc((place.centre_x(), place.y + 30), 6, GREY[0]);
            canvas.write(&rounds.to_string(), place.moved(1, 26), Font::Body.pen(WHITE).centred());
        }
    }

    fn draw_foe_tags(&self, canvas: &mut Canvas) {
        let (fight, weakness) = (&self.known, conqueror(self.known.nature));
        let area = SECOND_ROW.right_part(134).head(21);
        widgets::panel(canvas, area, element_ramp(fight.nature));
        canvas.blit_centred(Icon::of_element(fight.nature).sprite(), area.left_part(22).centre());
        let words = t!("quest-fears", nature = fight.nature.name(), weakness = weakness.name());
        canvas.write(&words, area.below(6), Font::Small.pen(WHITE).centred());
        canvas.blit_centred(Icon::of_element(weakness).sprite(), area.right_part(24).centre());

        let tags = [
            (fight.rank == Rank::Elite).then(|| (Icon::Skull, t!("quest-tag-elite"))),
            (fight.fury() > 0).then(|| (Icon::Sword, t!("quest-tag-fury", percent = fight.fury()))),
            (fight.burning > 0).then(|| (Icon::Fire, t!("quest-tag-burning", rounds = fight.burning))),
        ];
        for (row, (icon, words)) in area.below(area.height + 1).rows(14, 1).zip(tags.into_iter().flatten()) {
            let tag = row.right_part(Font::Small.width(&words) + 21);
            widgets::rounded(canvas, tag, GREY[0]);
            canvas.blit_centred(icon.sprite(), tag.right_part(16).centre());
            canvas.write(&words, tag.padded(4, 3), Font::Small.pen(ORANGE[4]));
        }
    }
}

/// The element that beats this one.
fn conqueror(element: Element) -> Element {
    Element::ALL.into_iter().find(|other| other.beats() == element).expect("the elements form a circle")
}

/// What the elements do to a side's hit, in green if that is good for the hero.
fn element_note(side: usize, hit: Element, target: Option<Element>) -> Option<(String, Color)> {
    let Some(target) = target else { return Some((t!("quest-halved-by", element = conqueror(hit).name()), GREY[4])) };
    let (factor, colors) = match potency(hit, target) {
        Ordering::Greater => (1.5, [GREEN[4], RED[4]]),
        Ordering::Less => (0.5, [RED[4], GREEN[4]]),
        Ordering::Equal => return None,
    };
    let id = if side == 0 { "quest-against-foe" } else { "quest-against-you" };
    Some((t!(id, factor = factor, element = target.name()), colors[side]))
}

fn spell_panel(canvas: &mut Canvas, side: usize, cast: Cast, effect: Effect, note: Option<(String, Color)>) {
    widgets::panel(canvas, hud::FOOT[side], hud::SIDES[side]);
    let (area, ramp) = (hud::FOOT[side].inset(6), element_ramp(cast.element));
    let words = area.past(38);
    canvas.blit(&inked(cast), area.x, area.y);
    canvas.blit_centred(Icon::of_element(cast.element).sprite(), words.left_part(12).head(10).centre());
    let name = t!("quest-cast", element = cast.element.name(), spell = cast.spell.name());
    canvas.write(&name, words.padded(15, 1), Font::Body.pen(ramp[4]));
    if side == 0 {
        canvas.write(&effect.mana.to_string(), words.below(2), Font::Small.pen(BLUE[4]).right());
        canvas.blit_centred(Icon::Mana.sprite(), words.right_part(38).head(10).centre());
    }
    let summary = words::summary(effect);
    let font = Font::Body.or_smaller(&summary, words.width);
    canvas.paragraph(&summary, words.below(if font == Font::Body { 18 } else { 14 }).head(22), font.pen(WHITE));
    if let Some((note, color)) = note {
        canvas.write(&note, words.foot(8), Font::Small.pen(color));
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
    canvas.blit_centred(&card, RING_CENTRE);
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
        canvas.blit_centred(Icon::of_element(element).sprite(), at);
    }
}
