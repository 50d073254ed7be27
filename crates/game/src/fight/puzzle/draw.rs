//! How a trial looks. Whatever a player needs is a picture or a number.

use art::{arena::Icon, menus::Picture};
use rules::{
    quest::Cast,
    trials::{Lesson, Refusal},
};
use ui::{
    Canvas, Font, Rect,
    input::Input,
    palette::{BLACK, GOLD, GREEN, GREY, RED, WHITE},
    widgets::{self, CardSize},
};
use words::t;

use super::{Puzzle, hand};
use crate::{
    fight::{
        Phase, Refused, Rounds,
        elements::{nature_tag, spell_panel},
        hud,
        ring::{RING_CENTRE, RING_RADIUS, draw_forecast, draw_ringed_card},
    },
    screen::inset,
};

/// The room under the foe's panel.
const FOE_ROW: Rect = Rect::SCREEN.padded(3, 53).right_part(134);
/// The foe's moves that show ahead: a whole pattern and more.
const MOVES_AHEAD: usize = 5;

pub fn draw(canvas: &mut Canvas, rounds: &Rounds, puzzle: &Puzzle, number: usize, input: &Input) {
    let attempt = &puzzle.attempt;
    rounds.draw(canvas, attempt.fighters, input.animation_time());
    draw_plaque(canvas, puzzle, number);
    inset::draw(canvas, hud::CAMERA, input);
    match (rounds.phase(), puzzle.last) {
        (Phase::Exchange, Some(round)) => (0..2).for_each(|side| draw_cast(canvas, puzzle, side, round.casts[side])),
        _ if attempt.is_won() => draw_stars(canvas, Rect::SCREEN.below(62).head(56), puzzle.stars(), 4, 58),
        _ if attempt.is_over() => {
            canvas.blit_centred(&Picture::Again.sprite().scaled(2), Rect::SCREEN.head(182).centre())
        }
        (Phase::Round, _) => draw_choosing(canvas, puzzle, input),
        _ => {}
    }
}

/// The trial's number, and a pip for each card that three stars allow.
fn draw_plaque(canvas: &mut Canvas, puzzle: &Puzzle, number: usize) {
    let (area, fewest) = (Rect::centred(2, 108, 49), puzzle.attempt.trial.fewest_cards());
    widgets::panel(canvas, area, GOLD);
    canvas.write(&number.to_string(), area.padded(12, 7), Font::Large.pen(GOLD[4]));
    draw_stars(
        canvas,
        area.right_part(60).head(30),
        puzzle.attempt.trial.stars(puzzle.attempt.cards + usize::from(!puzzle.attempt.is_over())),
        1,
        14,
    );
    for (index, place) in area.foot(24).middle_columns(fewest, 11).enumerate() {
        let used = index < puzzle.attempt.cards;
        canvas.blit_recolored(Icon::Card.sprite(), place.x - 1, place.y + 5, |color| {
            if used { color.darker().darker().darker() } else { color }
        });
    }
}

fn draw_choosing(canvas: &mut Canvas, puzzle: &Puzzle, input: &Input) {
    let (attempt, turns) = (&puzzle.attempt, puzzle.attempt.trial.nature.is_some());
    draw_moves(canvas, puzzle);
    draw_cast(canvas, puzzle, 1, attempt.trial.foe_cast(attempt.cards));
    let Some(cast) = puzzle.aim.cast().or(Refused::showing(puzzle.refused, input)) else {
        draw_cards(canvas, puzzle);
        return match (input.table.in_view().next(), puzzle.lesson()) {
            (Some(used), _) => hand::take_away(canvas, used.spell, puzzle.waited),
            (None, Some((Lesson::Show, cast))) => hand::show(canvas, cast, turns, puzzle.waited),
            (None, Some((Lesson::Draw, cast))) => hand::draw_spell(canvas, cast, puzzle.waited),
            (None, None) => {
                widgets::dial(canvas, RING_CENTRE, RING_RADIUS, 0.0, WHITE);
                canvas.write("?", Rect::SCREEN.below(RING_CENTRE.1 - 13), Font::Huge.pen(GOLD[3]).centred());
            }
        };
    };
    let forecast = attempt.forecast(cast);
    widgets::dial(
        canvas,
        RING_CENTRE,
        RING_RADIUS,
        puzzle.aim.share(),
        if forecast.is_ok() { GOLD[3] } else { GREY[2] },
    );
    if turns {
        draw_ringed_card(canvas, cast, !puzzle.aim.is_inked(), false);
    } else {
        canvas.blit_centred(widgets::card(cast.spell, CardSize::Large), RING_CENTRE);
    }
    match forecast {
        Ok(round) => {
            draw_cast(canvas, puzzle, 0, Some(cast));
            (0..2).for_each(|side| draw_forecast(canvas, attempt.fighters[side], &round, side));
        }
        Err(why) => {
            draw_cards(canvas, puzzle);
            canvas.blit_centred(Picture::No.sprite(), RING_CENTRE);
            let words = match why {
                Refusal::Barred => t!("trials-barred"),
                Refusal::Cost(why) => hud::refusal(why),
            };
            widgets::note(canvas, &words, Rect::centred(RING_CENTRE.1 - RING_RADIUS - 24, 200, 0), RED);
        }
    }
}

/// The cards that may be used, with their costs. One that cannot be paid for is dark.
fn draw_cards(canvas: &mut Canvas, puzzle: &Puzzle) {
    let (spells, hero) = (puzzle.attempt.trial.spells().collect::<Vec<_>>(), puzzle.attempt.fighters[0]);
    widgets::panel(canvas, hud::FOOT[0], hud::SIDES[0]);
    for (&spell, place) in spells.iter().zip(hud::FOOT[0].inset(5).middle_columns(spells.len(), 43)) {
        let (card, payable) = (widgets::card(spell, CardSize::Large), hero.check(&spell.effect()).is_ok());
        canvas.blit_recolored(
            card,
            place.x + 5,
            place.y,
            |color| {
                if payable { color } else { color.darker().darker() }
            },
        );
        if spell.effect().mana > hero.mana {
            // It keeps to the corner, so that the card can still be told.
            canvas.blit_centred(Icon::Mana.sprite(), (place.right() - 6, place.bottom() - 5));
        }
    }
}

fn draw_cast(canvas: &mut Canvas, puzzle: &Puzzle, side: usize, cast: Option<Cast>) {
    match cast {
        Some(cast) if puzzle.attempt.trial.nature.is_some() => {
            spell_panel(canvas, side, cast, cast.spell.effect(), None)
        }
        Some(cast) => hud::cast(canvas, side, Some(cast.spell)),
        None => {
            let area = hud::FOOT[side];
            widgets::panel(canvas, area, hud::SIDES[side]);
            canvas.blit_centred(&Icon::Rest.sprite().scaled(2), area.left_part(46).centre());
            canvas.write(
                &t!("quest-foe-rests"),
                area.past(44).below(23),
                Font::Body.or_smaller(&t!("quest-foe-rests"), area.width - 50).pen(GREEN[4]),
            );
        }
    }
}

/// What the foe will do, soonest first, and its nature.
fn draw_moves(canvas: &mut Canvas, puzzle: &Puzzle) {
    let (trial, strip) = (&puzzle.attempt.trial, FOE_ROW.head(35));
    let moves: Vec<_> = (puzzle.attempt.cards..).take(MOVES_AHEAD).map(|round| trial.foe_cast(round)).collect();
    if let Some(nature) = trial.nature {
        nature_tag(canvas, Rect::SCREEN.below(FOE_ROW.y).head(21).middle(134), nature);
    }
    if moves.iter().all(Option::is_none) {
        return;
    }
    widgets::panel(canvas, strip, RED);
    for (index, (cast, place)) in moves.into_iter().zip(strip.middle_columns(MOVES_AHEAD, 25)).enumerate() {
        widgets::rounded(canvas, place.padded(0, 2), if index == 0 { GOLD[3] } else { RED[0] });
        match cast {
            Some(cast) => canvas.blit_centred(widgets::card(cast.spell, CardSize::Small), place.centre()),
            None => {
                widgets::rounded(canvas, place.padded(2, 4), BLACK);
                canvas.blit_centred(Icon::Rest.sprite(), place.centre());
            }
        }
        if let Some(cast) = cast.filter(|_| trial.nature.is_some()) {
            canvas.blit_centred(Icon::of_element(cast.element).sprite(), (place.centre_x(), place.bottom() + 1));
        }
    }
}

/// Three stars `pitch` apart in the middle of `area`, dark but for those won.
pub fn draw_stars(canvas: &mut Canvas, area: Rect, won: u8, scale: i32, pitch: i32) {
    let star = Icon::Star.sprite().scaled(scale);
    for (number, place) in (1..).zip(area.middle_columns(3, pitch)) {
        let (x, y) = (place.centre_x() - star.width() / 2, place.centre_y() - star.height() / 2);
        canvas.blit_recolored(
            &star,
            x,
            y,
            |color| if number <= won { color } else { color.tinted(GREY).darker().darker() },
        );
    }
}
