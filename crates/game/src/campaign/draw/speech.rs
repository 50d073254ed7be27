//! The dialogue box, and the speaker beside it.

use art::campaign::portrait;
use rules::campaign::{Line, Team};
use ui::{
    Canvas, Font, Rect, WIDTH,
    palette::{GOLD, GREY, STONE, WHITE},
    widgets::{self, PANEL},
};

use super::{fitted, looks};
use crate::campaign::{
    field::Field,
    playback::{LETTERS_PER_SECOND, Show},
};

/// The box, which holds the portrait and the words.
pub const BOX: Rect = Rect::new(3, 167, WIDTH - 6, looks::FACE.1 + 10);
const TEXT_WIDTH: i32 = BOX.width - looks::FACE.0 - 32;
const ROWS: usize = 4;

/// A line wrapped to the box, in as many boxfuls as it needs.
pub fn pages(line: &Line) -> Vec<Line> {
    let page = |rows: &[String]| {
        let mut page = line.clone();
        page.text = rows.join("\n");
        page
    };
    Font::Body.wrap(&line.text, TEXT_WIDTH).chunks(ROWS).map(page).collect()
}

/// Draws what is being said, if anything is.
pub fn draw(canvas: &mut Canvas, field: &Field, show: &Show, seconds: f32) {
    let Some(line) = field.playback.speech() else { return };
    let team = field.speaker(line).map(|unit| unit.team);
    let ramp = if line.name.is_none() { GREY } else { team.map_or(PANEL, looks::team_ramp) };
    widgets::panel(canvas, BOX, ramp);

    let (mut x, mut y) = (BOX.centre_x() - TEXT_WIDTH / 2, BOX.y + 8);
    if let Some(picture) = line.portrait.and_then(|id| portrait(&id)) {
        // Foes face the company from the other side.
        if team == Some(Team::Enemy) {
            looks::framed(canvas, &picture.mirrored(), BOX.right() - 5 - looks::FACE.0, BOX.y + 5, ramp);
            x = BOX.x + 12;
        } else {
            looks::framed(canvas, picture, BOX.x + 5, BOX.y + 5, ramp);
            x = BOX.x + looks::FACE.0 + 14;
        }
    }
    match &line.name {
        Some(name) => {
            canvas.text(&fitted(Font::Body, name, TEXT_WIDTH), x, y, Font::Body.pen(GOLD[3]));
            y += 17;
        }
        None => y = BOX.centre_y() + 2 - line.text.lines().count() as i32 * Font::Body.line_height() / 2,
    }
    let told: String = line.text.chars().take((show.seconds * LETTERS_PER_SECOND).ceil() as usize).collect();
    for (index, row) in (0..).zip(told.lines()) {
        let pen = Font::Body.pen(if line.name.is_some() { WHITE } else { STONE[4] });
        canvas.text(row, x, y + index * Font::Body.line_height(), pen);
    }
    if show.progress() >= 1.0 {
        let (x, y) = (x + TEXT_WIDTH + 6, BOX.bottom() - 13 + i32::from(seconds.fract() < 0.5));
        canvas.triangle([(x - 4, y), (x + 4, y), (x, y + 4)], GOLD[3]);
    }
}
