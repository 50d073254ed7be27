//! How Versus looks. Until a round is played, nothing here depends on which card was locked in.

use art::arena::Icon;
use rules::versus::{BOUTS_TO_WIN, Verdict};
use ui::{
    Canvas, Font, Rect, WIDTH,
    input::Input,
    palette::{BLACK, GOLD, GREEN, GREY, RED, WHITE},
    widgets,
};
use words::{Named, t};

use super::{Bout, FIGURES, halves::side_of};
use crate::{
    fight::{Phase, Refused, Rounds, hud},
    inset,
};

pub fn draw(canvas: &mut Canvas, rounds: &Rounds, bout: &Bout, input: &Input) {
    let acted_out = bout.last.filter(|_| matches!(rounds.phase(), Phase::Exchange));
    rounds.draw(canvas, bout.game.fighters, input.animation_time());
    for side in 0..2 {
        let unseen = acted_out.is_some_and(|round| round.verdict == Some(Verdict::Won(side)));
        draw_wins(canvas, side, bout.game.wins[side] - u32::from(unseen));
    }
    rounds.clock().draw(canvas, WIDTH / 2);
    if let Some(winner) = bout.game.winner().filter(|_| rounds.is_over()) {
        return draw_result(canvas, winner, bout.game.wins, input);
    }
    for side in 0..2 {
        match acted_out {
            Some(round) => hud::cast(canvas, side, round.spells[side]),
            None => draw_foot(canvas, side, bout, input),
        }
    }
    draw_camera(canvas, input);
    if let Phase::Round = rounds.phase() {
        let (words, color) = match bout.game.drain() {
            _ if input.sight.is_none() => (t!("fight-clock-waits"), GOLD[3]),
            0 => (t!("versus-round", round = bout.game.round), WHITE),
            drain => (t!("versus-drain", health = drain), RED[4]),
        };
        let tab = Rect::centred(60, Font::Body.width(&words) + 18, 21);
        widgets::panel(canvas, tab, GREY);
        canvas.text(&words, WIDTH / 2, tab.y + 6, Font::Body.pen(color).centred());
    }
}

/// A socket for each bout needed, with a star for each one won.
fn draw_wins(canvas: &mut Canvas, side: usize, wins: u32) {
    for bout in 0..BOUTS_TO_WIN {
        let centre = (WIDTH / 2 + [-41, 40][side], 15 + 22 * bout as i32);
        canvas.disc(centre, 10, BLACK);
        canvas.disc(centre, 9, hud::SIDES[side][2]);
        canvas.disc(centre, 7, GREY[0]);
        if bout < wins {
            canvas.blit_centred(Icon::Star.sprite(), centre);
        }
    }
}

fn draw_foot(canvas: &mut Canvas, side: usize, bout: &Bout, input: &Input) {
    let (area, locked) = (hud::FOOT[side], bout.game.locked());
    if locked[side] {
        widgets::panel(canvas, area, hud::SIDES[side]);
        card_back(canvas, area.inset(6).left_part(33), side);
        canvas.write(&t!("versus-locked"), area.past(36).below(19), Font::Large.pen(GREEN[4]).centred());
    } else if let Some(why) = Refused::showing(bout.refused[side], input) {
        hud::message(canvas, side, &hud::refusal(why), RED[4], &t!("versus-another-card"));
    } else if locked[1 - side] {
        widgets::panel(canvas, area, GOLD);
        canvas.write(&t!("versus-now"), area.below(15), Font::Huge.pen(GOLD[4]).centred());
    } else {
        let name = hud::name(FIGURES[side]);
        let heading =
            if side == 0 { t!("versus-left-half", name = name) } else { t!("versus-right-half", name = name) };
        hud::message(canvas, side, &heading, GOLD[3], &t!("versus-pick"));
    }
}

fn draw_result(canvas: &mut Canvas, winner: usize, wins: [u32; 2], input: &Input) {
    hud::banner(canvas, &t!("versus-wins-match", name = hud::name(FIGURES[winner])), GOLD[3]);
    let (trophy, bob) = (Icon::Trophy.sprite().scaled(4), 3.0 * (input.animation_time() * 3.0).sin());
    canvas.blit(&trophy, (WIDTH - trophy.width()) / 2, 126 + bob.round() as i32);
    let area = Rect::centred(hud::FOOT[0].y, 350, hud::FOOT[0].height);
    widgets::panel(canvas, area, hud::SIDES[winner]);
    let [left, right] = FIGURES.map(hud::name);
    let score = t!("versus-score", left = left, left_wins = wins[0], right_wins = wins[1], right = right);
    let mut column = canvas.column(area);
    column.gap(9).line(&score, Font::Large.pen(WHITE).centred());
    column.gap(11).line(&hud::restart_hint(input), Font::Small.pen(GREY[4]).centred());
}

/// A face-down card in a side's colour.
fn card_back(canvas: &mut Canvas, area: Rect, side: usize) {
    let ramp = hud::SIDES[side];
    widgets::rounded(canvas, area, BLACK);
    widgets::rounded(canvas, area.inset(1), WHITE);
    canvas.fill(area.inset(3), ramp[2]);
    canvas.dither(area.inset(4), ramp[1], 0.5);
    canvas.blit_centred(Icon::Lock.sprite(), area.centre());
}

/// The camera's view with its halves marked, and every card face down.
fn draw_camera(canvas: &mut Canvas, input: &Input) {
    let Some(sight) = &input.sight else { return inset::draw(canvas, hud::CAMERA, input) };
    widgets::panel(canvas, hud::CAMERA, GREY);
    let mut picture = sight.picture.clone();
    let (width, height) = (picture.width(), picture.height());
    for (side, x) in [0, width / 2].into_iter().enumerate() {
        picture.recolor(Rect::new(x, 0, width / 2 + 1, height), |color| color.tinted(hud::SIDES[side]));
    }
    picture.fill(Rect::new(width / 2, 0, 1, height), WHITE);
    // The table's cards as well as this frame's, so that a lost frame uncovers nothing.
    for place in input.table.in_view().map(|shown| shown.place).chain(sight.cards.iter().map(|card| card.place)) {
        let corners = inset::corners_on(&picture, &place);
        let color = hud::SIDES[side_of(&place)][3];
        [[0, 1, 2], [0, 2, 3]].into_iter().for_each(|half| picture.triangle(half.map(|at| corners[at]), color));
        (0..4).for_each(|edge| picture.line(corners[edge], corners[(edge + 1) % 4], 2, WHITE));
    }
    canvas.blit_centred(&picture, hud::CAMERA.centre());
    if let Some(hint) = sight.hint {
        inset::caption(canvas, hud::CAMERA, &hint.name(), GOLD[3]);
    }
}
