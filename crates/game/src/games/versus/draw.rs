//! How Versus looks. Until a round is played, nothing here depends on which card was locked in.

use std::f32::consts::PI;

use art::arena::Icon;
use rules::versus::{BOUTS_TO_WIN, Stage, Verdict};
use spell::Spell;
use ui::{
    Canvas, Font, Rect, WIDTH,
    input::Input,
    palette::{BLACK, GOLD, GREEN, GREY, RED, WHITE},
    widgets::{self, CardSize},
};
use words::{Named, t};

use super::bout::Bout;
use crate::{
    fight::{
        Clock, Phase, Refused, Rounds, hud,
        ring::{RING_CENTRE, RING_RADIUS},
        side_of,
    },
    players::Size,
    screen::inset,
};

pub fn draw(canvas: &mut Canvas, rounds: &Rounds, bout: &Bout, input: &Input) {
    let acted_out = bout.last.filter(|_| matches!(rounds.phase(), Phase::Exchange));
    rounds.draw(canvas, bout.game.fighters, input.animation_time());
    for side in 0..2 {
        let unseen = acted_out.is_some_and(|round| round.verdict == Some(Verdict::Won(side)));
        draw_wins(canvas, side, bout.game.wins[side] - u32::from(unseen));
    }
    rounds.clock().draw(canvas, WIDTH / 2);
    if bout.game.winner().is_some() && rounds.is_over() {
        return;
    }
    for side in 0..2 {
        match acted_out {
            Some(round) => hud::cast(canvas, side, round.spells[side]),
            None => draw_foot(canvas, side, bout, input),
        }
    }
    draw_camera(canvas, input);
    if bout.game.stage != Stage::Choosing {
        draw_count(canvas, bout.game.stage, rounds.clock(), input.animation_time());
    } else if let Phase::Round = rounds.phase() {
        let (words, color) = match bout.game.drain() {
            _ if input.sight.is_none() => (t!("fight-clock-waits"), GOLD[3]),
            _ if bout.awaits_players() => (t!("versus-waiting"), GOLD[3]),
            0 => (t!("versus-round", round = bout.game.round), WHITE),
            drain => (t!("versus-drain", health = drain), RED[4]),
        };
        let tab = Rect::centred(60, Font::Body.width(&words) + 18, 21);
        widgets::panel(canvas, tab, GREY);
        canvas.text(&words, WIDTH / 2, tab.y + 6, Font::Body.pen(color).centred());
    }
}

/// Three, two, one, and then a card that turns over.
fn draw_count(canvas: &mut Canvas, stage: Stage, clock: Clock, seconds: f32) {
    widgets::dial(canvas, RING_CENTRE, RING_RADIUS, 1.0, if stage == Stage::Counting { GOLD[3] } else { GREEN[3] });
    if stage == Stage::Counting {
        let count = format!("{:.0}", clock.whole_seconds_left().unwrap_or_default());
        canvas.write(&count, Rect::SCREEN.below(RING_CENTRE.1 - 13), Font::Huge.pen(WHITE).centred());
    } else {
        hud::banner(canvas, &t!("versus-turn-over"), GREEN[4]);
        draw_turning_card(canvas, RING_CENTRE, 0, 9.0 * seconds);
    }
}

/// A card that has turned `angle` radians from face up.
fn draw_turning_card(canvas: &mut Canvas, centre: (i32, i32), side: usize, angle: f32) {
    let mut card = widgets::card(Spell::BOLT, CardSize::Large).clone();
    if angle.cos() < 0.0 {
        let area = card.area();
        card_back(&mut card, area, side);
    }
    let width = ((card.width() as f32 * angle.cos().abs()) as i32).max(1);
    canvas.blit_centred(&Canvas::from_fn(width, card.height(), |x, y| card.get(x * card.width() / width, y)), centre);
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
    let (area, locked) = (hud::FOOT[side], bout.game.locked()[side]);
    if let Some(why) = Refused::showing(bout.refused[side], input).filter(|_| !locked) {
        return hud::message(canvas, side, &hud::refusal(why), RED[4], &t!("versus-another-card"));
    }
    widgets::panel(canvas, area, hud::SIDES[side]);
    let (card, words) = (area.inset(6).left_part(33), area.past(40).padded(3, 0));
    if locked || bout.game.covered[side] {
        card_back(canvas, card, side);
        canvas.blit_centred(if locked { Icon::Lock } else { Icon::Hourglass }.sprite(), card.centre());
        let text = if locked { t!("versus-locked") } else { t!("versus-hidden") };
        canvas.write(&text, words.below(19), Font::Large.or_smaller(&text, words.width).pen(GREEN[4]).centred());
    } else if bout.game.may_lock(side) {
        // It turns face down, and rests there.
        draw_turning_card(canvas, card.centre(), side, (3.0 * (input.animation_time() % 3.0 - 0.7)).clamp(0.0, PI));
        let heading = if side == 0 { t!("versus-left-half") } else { t!("versus-right-half") };
        let mut column = canvas.column(words);
        column.gap(9).line(&heading, Font::Body.pen(GOLD[3]).centred());
        column.gap(7).paragraph(&t!("versus-pick"), Font::Small.pen(GREY[4]).centred());
    } else {
        hud::cast(canvas, side, None);
    }
}

/// The winner's face, the match's score, and the `tally` of all the matches between the two.
pub fn draw_result(
    canvas: &mut Canvas,
    bout: &Bout,
    winner: usize,
    tally: Option<[u32; 2]>,
    hint: &str,
    input: &Input,
) {
    hud::banner(canvas, &t!("versus-wins-match", name = bout.name(winner)), GOLD[3]);
    let bob = (3.0 * (input.animation_time() * 3.0).sin()).round() as i32;
    if let Some(portrait) = &bout.seats[winner].portrait {
        let frame = Rect::centred(112, 88, 88);
        widgets::panel(canvas, frame, GOLD);
        canvas.blit_centred(portrait.at(Size::Large), frame.centre());
        canvas.blit_centred(&Icon::Trophy.sprite().scaled(3), (frame.right() + 6, frame.bottom() - 20 + bob));
    } else {
        canvas.blit_centred(&Icon::Trophy.sprite().scaled(4), (WIDTH / 2, 152 + bob));
    }
    let area = Rect::centred(hud::FOOT[0].y, 400, hud::FOOT[0].height);
    widgets::panel(canvas, area, hud::SIDES[winner]);
    let [left_wins, right_wins] = bout.game.wins;
    let score =
        t!("versus-score", left = bout.name(0), left_wins = left_wins, right_wins = right_wins, right = bout.name(1));
    canvas.write(&score, area.below(7), Font::Large.pen(WHITE).centred());
    if let Some([left, right]) = tally {
        canvas.write(
            &t!("versus-tally", left = left, right = right),
            area.below(29),
            Font::Body.pen(GOLD[3]).centred(),
        );
    }
    canvas.write(hint, area.foot(15), Font::Small.pen(GREY[4]).centred());
}

/// A face-down card in a side's colour.
fn card_back(canvas: &mut Canvas, area: Rect, side: usize) {
    let ramp = hud::SIDES[side];
    widgets::rounded(canvas, area, BLACK);
    widgets::rounded(canvas, area.inset(1), WHITE);
    canvas.fill(area.inset(3), ramp[2]);
    canvas.dither(area.inset(4), ramp[1], 0.5);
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
