//! A menu drawn as the cards that pick its choices.

use spell::Spell;

use super::{Choice, Menu, NEXT_PAGE};
use crate::{
    Canvas, Color, Font, HEIGHT, Rect,
    palette::{BLACK, GOLD, GREY, TEAL, WHITE},
    widgets::{self, CardSize, PANEL},
};

/// The width of a picture with its card beside it.
const TILE_WIDTH: i32 = 73;
/// The width that a choice takes in a grid.
const GRID_PITCH: i32 = 79;
/// The width and height of a choice in a table.
const TABLE_CELL: (i32, i32) = (119, 42);
const NOTE_HEIGHT: i32 = 14;

impl<T> Menu<T> {
    /// Draws a row of choices down from the top of `area`, `pitch` apart.
    pub fn draw_row(&self, canvas: &mut Canvas, area: Rect, pitch: i32, seconds: f32) {
        for ((choice, sign, marked), place) in self.signed().zip(area.middle_columns(self.choices.len(), pitch)) {
            choice.draw(canvas, place, sign, choice.icon, marked.then_some(seconds));
        }
    }

    /// Draws the choices in rows that share `area` evenly. `picture` may give one in place of a choice's own.
    pub fn draw_grid(&self, canvas: &mut Canvas, area: Rect, seconds: f32, picture: impl Fn(&T) -> Option<&Canvas>) {
        let turner = self.page().map(|(page, pages)| Choice::new((), format!("{}/{pages} >", page + 1)));
        let signed: Vec<_> = self.signed().map(Some).chain(turner.as_ref().map(|_| None)).collect();
        let rows = signed.len().div_ceil((area.width / GRID_PITCH) as usize);
        for (row, strip) in signed.chunks(signed.len().div_ceil(rows)).zip(area.rows(area.height / rows as i32, 0)) {
            let pitch = (area.width / row.len() as i32).clamp(GRID_PITCH, GRID_PITCH + 14);
            for (&tile, place) in row.iter().zip(strip.middle_columns(row.len(), pitch)) {
                if let Some((choice, sign, marked)) = tile {
                    choice.draw(canvas, place, sign, picture(&choice.value).or(choice.icon), marked.then_some(seconds));
                } else if let Some(turner) = &turner {
                    turner.draw(canvas, place, NEXT_PAGE, None, None);
                }
            }
        }
    }

    /// Draws the first eight choices in two rows above the note, where a grid would take too much room.
    pub fn draw_table(&self, canvas: &mut Canvas) {
        let area = Rect::SCREEN.foot(2 * TABLE_CELL.1 + NOTE_HEIGHT).middle(4 * TABLE_CELL.0);
        for ((choice, sign, marked), place) in self.signed().zip(area.grid(4, TABLE_CELL, 0).take(8)) {
            widgets::rounded(canvas, place, if marked { GOLD[3] } else { BLACK });
            widgets::rounded(canvas, place.inset(1), PANEL[usize::from(marked)]);
            choice.icon.into_iter().for_each(|picture| canvas.blit_centred(picture, place.left_part(38).centre()));
            let words = place.inset(1).past(36);
            canvas.blit(widgets::card(sign, CardSize::Small), words.x, words.y + 13);
            canvas.write_name(&choice.label, words.below(2), if marked { GOLD[3] } else { WHITE });
            canvas.write_fitted(&choice.detail, words.past(24).below(22), Font::Small.pen(TEAL[4]));
        }
    }

    /// Writes the marked choice's note along the foot of the screen.
    pub fn draw_note(&self, canvas: &mut Canvas) {
        let bar = Rect::SCREEN.foot(NOTE_HEIGHT);
        canvas.fill(bar, BLACK);
        canvas.write(&self.marked().note, bar.below(3), Font::Small.pen(GREY[4]).centred());
    }

    /// Dims the screen, and draws the row in a box between `heading` and `hint`.
    pub fn draw_dialog(&self, canvas: &mut Canvas, heading: &str, hint: &str, seconds: f32) {
        canvas.recolor(Rect::SCREEN, Color::darker);
        let least = if self.choices.iter().any(|choice| choice.icon.is_some()) { TILE_WIDTH + 12 } else { 64 };
        let pitch = self.choices.iter().map(|choice| Font::Body.width(&choice.label) + 16).fold(least, i32::max);
        let content = (pitch * self.choices.len() as i32).max(Font::Large.width(heading)).max(Font::Small.width(hint));
        let band = Rect::SCREEN.padded(0, (HEIGHT - 132) / 2);
        widgets::panel(canvas, band.middle(content + 24), PANEL);
        let row = canvas.column(band).gap(11).line(heading, Font::Large.pen(GOLD[3]).centred()).gap(11).rest();
        self.draw_row(canvas, row, pitch, seconds);
        canvas.write(hint, band.foot(17), Font::Small.pen(GREY[3]).centred());
    }
}

impl<T> Choice<T> {
    /// Its picture and its card, over its label and its detail. A marked one bobs with the time in `marked`.
    fn draw(&self, canvas: &mut Canvas, place: Rect, sign: Spell, picture: Option<&Canvas>, marked: Option<f32>) {
        let card = widgets::card(sign, CardSize::Large);
        let lift = marked.map_or(0, |seconds| 3 + (1.5 * (seconds * 5.0).sin()).round() as i32);
        let width = if picture.is_some() { TILE_WIDTH } else { card.width() };
        let tile = place.middle(width).head(card.height()).moved(0, 5 - lift);
        if marked.is_some() {
            widgets::rounded(canvas, tile.inset(-2), GOLD[3]);
        }
        if let Some(picture) = picture {
            widgets::panel(canvas, tile, if self.refusal.is_some() { GREY } else { PANEL });
            canvas.blit_centred(picture, tile.left_part(tile.width - card.width() + 2).centre());
        }
        canvas.blit(card, tile.right() - card.width(), tile.y);
        let color = if marked.is_some() {
            GOLD[3]
        } else if self.refusal.is_some() {
            GREY[3]
        } else {
            WHITE
        };
        let label = Font::Body.or_smaller(&self.label, place.width).pen(color).centred();
        let detail = Font::Small.pen(TEAL[4]).centred();
        canvas.column(place.below(55)).line(&self.label, label).gap(4).line(&self.detail, detail);
    }
}
