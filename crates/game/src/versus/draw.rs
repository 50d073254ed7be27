//! How Versus looks. Until a round is played, nothing here depends on which card was locked in.

use art::arena::Icon;
use rules::versus::{BOUTS_TO_WIN, Verdict};
use ui::{
    Canvas, Font, Rect, WIDTH,
    palette::{BLACK, GOLD, GREEN, GREY, RED, WHITE},
    widgets,
};
use words::Named;

use super::{Banner, FIGURES, Phase, Versus, halves::side_of};
use crate::{
    input::Input,
    screens::{
        Context,
        fight::{self, hud},
        inset,
    },
};

impl Versus {
    pub(super) fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        self.stage.draw(canvas, self.game.fighters, cx.animation_time());
        hud::fighters(canvas, FIGURES.map(|figure| figure.name()), self.stage.shown(self.game.fighters));
        (0..2).for_each(|side| self.paint_wins(canvas, side));
        self.clock.draw(canvas, WIDTH / 2);
        if let Phase::Over { winner } = self.phase {
            return self.paint_result(canvas, winner, cx);
        }
        (0..2).for_each(|side| self.paint_foot(canvas, side, cx));
        paint_camera(canvas, &cx.input);
        match self.phase {
            Phase::Banner { banner, .. } => {
                let (words, color) = match banner {
                    Banner::Ready if self.game.wins == [BOUTS_TO_WIN - 1; 2] => ("Final bout!".to_owned(), GOLD[3]),
                    Banner::Ready => (format!("Bout {}: get ready!", self.game.wins.iter().sum::<u32>() + 1), GOLD[3]),
                    Banner::SuddenDeath => ("Sudden death!".to_owned(), RED[3]),
                    Banner::Verdict(Verdict::Won(side)) => {
                        (format!("{} takes the bout!", FIGURES[side].name()), GOLD[3])
                    }
                    Banner::Verdict(Verdict::DoubleFall) => ("Both fall: again!".to_owned(), WHITE),
                };
                hud::banner(canvas, &words, color);
            }
            Phase::Round => {
                let (words, color) = match self.game.drain() {
                    _ if cx.input.sight.is_none() => ("The clock waits for the camera".to_owned(), GOLD[3]),
                    0 => (format!("Round {}", self.game.round), WHITE),
                    drain => (format!("Sudden death: both lose {drain}"), RED[4]),
                };
                widgets::panel(canvas, Rect::centred(60, Font::Body.width(&words) + 18, 21), GREY);
                canvas.text(&words, WIDTH / 2, 66, Font::Body.pen(color).centred());
            }
            Phase::Exchange(_) | Phase::Over { .. } => {}
        }
    }

    /// A socket for each bout needed, with a star for each one won.
    fn paint_wins(&self, canvas: &mut Canvas, side: usize) {
        let unseen = matches!(self.phase, Phase::Exchange(round) if round.verdict == Some(Verdict::Won(side)));
        for bout in 0..BOUTS_TO_WIN {
            let centre = (WIDTH / 2 + [-41, 40][side], 15 + 22 * bout as i32);
            canvas.disc(centre, 10, BLACK);
            canvas.disc(centre, 9, hud::SIDES[side][2]);
            canvas.disc(centre, 7, GREY[0]);
            if bout + u32::from(unseen) < self.game.wins[side] {
                hud::icon(canvas, Icon::Star, centre.0, centre.1);
            }
        }
    }

    fn paint_foot(&self, canvas: &mut Canvas, side: usize, cx: &Context) {
        let (area, locked) = (hud::FOOT[side], self.game.locked());
        match (&self.phase, self.refused[side].showing(cx)) {
            (Phase::Exchange(round), _) => hud::cast(canvas, side, round.spells[side]),
            _ if locked[side] => {
                widgets::panel(canvas, area, hud::SIDES[side]);
                card_back(canvas, Rect::new(area.x + 6, area.y + 6, 33, 45), side);
                canvas.text("Locked in", area.centre_x() + 18, area.y + 19, Font::Large.pen(GREEN[4]).centred());
            }
            (_, Some(why)) => hud::message(canvas, side, hud::refusal(why), RED[4], "Show another card."),
            _ if locked[1 - side] => {
                widgets::panel(canvas, area, GOLD);
                canvas.text("Now!", area.centre_x(), area.y + 15, Font::Huge.pen(GOLD[4]).centred());
            }
            _ => {
                let heading = format!("{}: the {} half", FIGURES[side].name(), super::SIDES[side]);
                hud::message(canvas, side, &heading, GOLD[3], "Pick a card in secret, then show it on your side.");
            }
        }
    }

    fn paint_result(&self, canvas: &mut Canvas, winner: usize, cx: &Context) {
        hud::banner(canvas, &format!("{} wins the match!", FIGURES[winner].name()), GOLD[3]);
        let (trophy, seconds) = (Icon::Trophy.sprite().scaled(4), cx.animation_time());
        canvas.blit(&trophy, (WIDTH - trophy.width()) / 2, 126 + (3.0 * (seconds * 3.0).sin()).round() as i32);
        let area = Rect::centred(210, 350, 57);
        widgets::panel(canvas, area, hud::SIDES[winner]);
        let [left, right] = self.game.wins;
        let score = format!("{} {left} : {right} {}", FIGURES[0].name(), FIGURES[1].name());
        canvas.text(&score, WIDTH / 2, area.y + 9, Font::Large.pen(WHITE).centred());
        canvas.text(fight::restart_hint(cx), WIDTH / 2, area.y + 38, Font::Small.pen(GREY[4]).centred());
    }
}

/// A face-down card in a side's colour.
fn card_back(canvas: &mut Canvas, area: Rect, side: usize) {
    let ramp = hud::SIDES[side];
    widgets::rounded(canvas, area, BLACK);
    widgets::rounded(canvas, area.inset(1), WHITE);
    canvas.fill(area.inset(3), ramp[2]);
    canvas.dither(area.inset(4), ramp[1], 0.5);
    hud::icon(canvas, Icon::Lock, area.centre_x(), area.centre_y());
}

/// The camera's view with its halves marked, and every card face down.
fn paint_camera(canvas: &mut Canvas, input: &Input) {
    let Some(sight) = &input.sight else { return hud::camera(canvas, input) };
    let area = Rect::centred(hud::FOOT[0].bottom() - inset::HEIGHT, inset::WIDTH, inset::HEIGHT);
    widgets::panel(canvas, area, GREY);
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
    canvas.blit(&picture, area.centre_x() - width / 2, area.centre_y() - height / 2);
    if let Some(hint) = sight.hint {
        inset::caption(canvas, area, &hint.name(), GOLD[3]);
    }
}
