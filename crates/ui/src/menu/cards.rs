//! A menu drawn as the cards that pick its choices.

use super::Menu;
use crate::{
    Canvas, Color, Font, HEIGHT, Rect,
    palette::{GOLD, GREY, TEAL, WHITE},
    widgets::{self, CardSize, PANEL},
};

impl<T> Menu<T> {
    /// Draws a row of cards down from the top of `area`, `pitch` apart, each over its label and its detail.
    pub fn draw_row(&self, canvas: &mut Canvas, area: Rect, pitch: i32, seconds: f32) {
        for ((choice, sign, marked), place) in self.signed().zip(area.middle_columns(self.choices.len(), pitch)) {
            let card = widgets::card(sign, CardSize::Large);
            let lift = if marked { 3 + (1.5 * (seconds * 5.0).sin()).round() as i32 } else { 0 };
            let face = card.area().moved(place.centre_x() - card.width() / 2, place.y + 5 - lift);
            if marked {
                widgets::rounded(canvas, face.inset(-2), GOLD[3]);
            }
            canvas.blit(card, face.x, face.y);
            let label = Font::Body.pen(if marked { GOLD[3] } else { WHITE }).centred();
            let detail = Font::Small.pen(TEAL[4]).centred();
            canvas.column(place.below(55)).line(&choice.label, label).gap(4).line(&choice.detail, detail);
        }
    }

    /// Dims the screen, and draws the row in a box between `heading` and `hint`.
    pub fn draw_dialog(&self, canvas: &mut Canvas, heading: &str, hint: &str, seconds: f32) {
        canvas.recolor(Rect::SCREEN, Color::darker);
        let pitch = self.choices.iter().map(|choice| Font::Body.width(&choice.label) + 16).fold(64, i32::max);
        let content = (pitch * self.choices.len() as i32).max(Font::Large.width(heading)).max(Font::Small.width(hint));
        let band = Rect::SCREEN.padded(0, (HEIGHT - 132) / 2);
        widgets::panel(canvas, band.middle(content + 24), PANEL);
        let row = canvas.column(band).gap(11).line(heading, Font::Large.pen(GOLD[3]).centred()).gap(11).rest();
        self.draw_row(canvas, row, pitch, seconds);
        canvas.write(hint, band.foot(17), Font::Small.pen(GREY[3]).centred());
    }
}
