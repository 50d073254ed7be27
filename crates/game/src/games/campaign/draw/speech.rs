//! The dialogue box, and the speaker beside it.

use rules::campaign::Team;
use ui::{
    Canvas, Font, Rect,
    palette::{GOLD, GREY, STONE, WHITE},
    widgets::{self, PANEL},
};

use super::places::GAP;
use crate::games::campaign::{
    pictures::{self, FACE},
    playback::{Animation, LETTERS_PER_SECOND, SPEECH_WIDTH},
    scene::Scene,
    viewport::MAP_WINDOW,
};

/// The box, which holds the portrait and the words.
pub const BOX: Rect = MAP_WINDOW.inset(GAP).foot(FACE.1 + 10);

/// Draws what is being said, if anything is.
pub fn draw(canvas: &mut Canvas, scene: &Scene, animation: &Animation, seconds: f32) {
    let Some(line) = scene.playback.speech() else { return };
    let team = scene.playback.speaker(line, scene.campaign).map(|unit| unit.team);
    let ramp = if line.name.is_none() { GREY } else { team.map_or(PANEL, pictures::team_ramp) };
    widgets::panel(canvas, BOX, ramp);

    let words = match line.portrait.and_then(|id| story::portrait(scene.campaign, id)) {
        // Foes face the company from the other side.
        Some(picture) if team == Some(Team::Enemy) => {
            pictures::framed(canvas, &picture.mirrored(), BOX.inset(5).right_part(FACE.0), ramp);
            BOX.past(12).left_part(SPEECH_WIDTH)
        }
        Some(picture) => {
            pictures::framed(canvas, &picture, BOX.inset(5), ramp);
            BOX.past(FACE.0 + 14).left_part(SPEECH_WIDTH)
        }
        None => BOX.middle(SPEECH_WIDTH),
    };
    let pitch = Font::Body.line_height();
    let (top, color) = match &line.name {
        Some(name) => {
            canvas.write_fitted(name, words.below(8), Font::Body.pen(GOLD[3]));
            (25, WHITE)
        }
        None => ((BOX.height - line.text.lines().count() as i32 * pitch) / 2 + 2, STONE[4]),
    };
    let speed = LETTERS_PER_SECOND * (line.text.chars().count() as f32 / line.text.length().max(1) as f32);
    let told: String = line.text.chars().take((animation.seconds * speed).ceil() as usize).collect();
    for (text, row) in told.lines().zip(words.below(top).rows(pitch, 0)) {
        canvas.write(text, row, Font::Body.pen(color));
    }
    if animation.progress() >= 1.0 {
        let (x, y) = (words.right() + 6, BOX.bottom() - 13 + i32::from(seconds.fract() < 0.5));
        canvas.triangle([(x - 4, y), (x + 4, y), (x, y + 4)], GOLD[3]);
    }
}
