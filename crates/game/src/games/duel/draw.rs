//! How the duel looks.

use ui::{
    Canvas, Color, Font, Rect,
    input::Input,
    palette::{GOLD, RED, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use super::DuelRun;
use crate::{
    fight::{Phase, Refused, Rounds, hud, score_rows},
    screen::inset,
};

pub fn draw(canvas: &mut Canvas, rounds: &Rounds, run: &DuelRun, input: &Input) {
    rounds.draw(canvas, run.duel.fighters, input.animation_time());
    // The point shows once the foe has been seen to fall.
    let unseen = matches!(rounds.phase(), Phase::Exchange) && run.foe_fell();
    hud::clock_and_score(canvas, rounds.clock(), run.duel.score - u32::from(unseen));
    if rounds.is_over() {
        return draw_game_over(canvas, run, input);
    }

    if let Some(round) = run.last {
        (0..2).for_each(|side| hud::cast(canvas, side, round.spells[side]));
    } else {
        hud::message(canvas, 0, &t!("duel-shapes"), GOLD[3], &t!("duel-shapes.detail"));
        hud::message(canvas, 1, &t!("duel-goal"), GOLD[3], &t!("duel-goal.detail"));
    }
    inset::draw(canvas, hud::CAMERA, input);
    let (prompt, color) = match (rounds.phase(), Refused::showing(run.refused, input)) {
        (_, Some(why)) => return hud::banner(canvas, &hud::refusal(why), RED[3]),
        (Phase::Round, _) if input.sight.is_none() => (t!("fight-clock-waits"), GOLD[3]),
        (Phase::Round, _) => (t!("duel-prompt"), if input.animation_time().fract() < 0.5 { WHITE } else { GOLD[3] }),
        _ => return,
    };
    canvas.write(&prompt, hud::CAMERA.padded(-80, -17), Font::Body.pen(color).centred());
}

fn draw_game_over(canvas: &mut Canvas, run: &DuelRun, input: &Input) {
    canvas.recolor(Rect::SCREEN, Color::darker);
    let area = Rect::centred(58, score_rows::TABLE_WIDTH, 180);
    widgets::panel(canvas, area, PANEL);
    let (heading, color) =
        if run.is_new_best() { (t!("duel-new-best"), GOLD[3]) } else { (t!("duel-game-over"), RED[3]) };
    let (mut column, plain) = (canvas.column(area), Font::Body.pen(WHITE).centred());
    column.gap(11).line(&heading, Font::Large.pen(color).centred());
    let table = column.gap(9).line(&t!("duel-beaten", foes = run.duel.score), plain).gap(11).rest();
    score_rows::draw_table(canvas, table, &run.player, &run.best, run.entry);
    canvas.write(&hud::restart_hint(input), Rect::SCREEN.foot(22), plain);
}
