//! How the duel looks.

use ui::{
    Canvas, Color, Font, Rect, WIDTH,
    palette::{GOLD, RED, WHITE},
    widgets::{self, PANEL},
};

use super::{DuelScreen, Phase};
use crate::{
    app::scores::Entry,
    screens::{
        Context,
        fight::{self, hud},
        scores,
    },
};

/// What the panels at the foot say until the first cast.
const ADVICE: [(&str, &str); 2] = [
    ("The shapes are the spell", "Triangles hit, rectangles shield, circles heal."),
    ("Beat all you can", "Each foe that falls makes the clock shorter."),
];

impl DuelScreen {
    pub(super) fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        self.stage.draw(canvas, self.duel.fighters, cx.animation_time());
        hud::fighters(canvas, [0, 1].map(|side| self.stage.figure(side).name()), self.stage.shown(self.duel.fighters));
        // The point shows once the foe has been seen to fall.
        let score = self.duel.score - u32::from(matches!(self.phase, Phase::Exchange { foe_fell: true }));
        hud::clock_and_score(canvas, &self.clock, score);
        if let Phase::Over { best } = &self.phase {
            return self.paint_game_over(canvas, best, cx);
        }

        for (side, (heading, detail)) in ADVICE.into_iter().enumerate() {
            match self.last_spells {
                Some(spells) => hud::cast(canvas, side, spells[side]),
                None => hud::message(canvas, side, heading, GOLD[3], detail),
            }
        }
        hud::camera(canvas, &cx.input);
        match (&self.phase, self.refused.showing(cx)) {
            (Phase::Ready { .. }, _) => hud::banner(canvas, "Get ready!", GOLD[3]),
            (_, Some(why)) => hud::banner(canvas, hud::refusal(why), RED[3]),
            (Phase::Round, _) if cx.input.sight.is_none() => {
                canvas.text("The clock waits for the camera", WIDTH / 2, 172, Font::Body.pen(GOLD[3]).centred());
            }
            (Phase::Round, _) => {
                let color = if cx.animation_time().fract() < 0.5 { WHITE } else { GOLD[3] };
                canvas.text("Show a card!", WIDTH / 2, 172, Font::Body.pen(color).centred());
            }
            _ => {}
        }
    }

    fn paint_game_over(&self, canvas: &mut Canvas, best: &[Entry], cx: &Context) {
        canvas.recolor(Rect::SCREEN, Color::darker);
        let area = Rect::centred(58, 196, 180);
        widgets::panel(canvas, area, PANEL);
        let record = best.first().is_some_and(|entry| Some(entry.run) == self.run);
        let (heading, color) = if record { ("New best!", GOLD[3]) } else { ("Game over", RED[3]) };
        canvas.text(heading, WIDTH / 2, area.y + 11, Font::Large.pen(color).centred());
        let beaten = match self.duel.score {
            1 => "You beat 1 foe".to_owned(),
            score => format!("You beat {score} foes"),
        };
        canvas.text(&beaten, WIDTH / 2, area.y + 38, Font::Body.pen(WHITE).centred());
        scores::draw_table(canvas, Rect { y: area.y + 58, ..area.inset(12) }, best, self.run);
        canvas.text(fight::restart_hint(cx), WIDTH / 2, 248, Font::Body.pen(WHITE).centred());
    }
}
