//! A menu drawn as pictures, each beside the card that picks it.

use super::{Menu, Tile};
use crate::{
    Canvas, Color, Font, HEIGHT, Rect,
    input::Input,
    palette::{BLACK, GOLD, GREY, PURPLE, TEAL, WHITE},
    text::misfits,
    widgets::{self, CardSize, PANEL},
};

/// The width of a picture with its card beside it.
const TILE_WIDTH: i32 = 73;
/// The height of that with its label.
const TILE_HEIGHT: i32 = 64;
/// The width that a choice takes in a grid.
const GRID_PITCH: i32 = 79;
/// The most that it takes where there is room to spare.
const WIDEST_PITCH: i32 = 93;
/// The width and height of a choice in a table.
const TABLE_CELL: (i32, i32) = (119, 42);
const TABLE_COLUMNS: usize = 4;
/// The least room for a large picture, whose corner the card then covers.
const NARROWEST_LARGE: i32 = 68;
/// The room for a label under a large picture.
const LABEL_HEIGHT: i32 = 15;

impl<T> Menu<T> {
    /// Draws a row of choices down from the top of `area`, `pitch` apart.
    pub fn draw_row(&self, canvas: &mut Canvas, area: Rect, pitch: i32, seconds: f32) {
        self.draw_pictured_row(canvas, area, pitch, seconds, &|_| None);
    }

    fn draw_pictured_row(&self, canvas: &mut Canvas, area: Rect, pitch: i32, seconds: f32, picture: PictureOf<T>) {
        let page = self.page((area.width / pitch) as usize);
        let places = area.head(TILE_HEIGHT).middle_columns(page.len(), pitch);
        for tile in self.lay_out_page(canvas, page, places) {
            tile.draw(canvas, picture(&tile.choice.value), seconds);
        }
    }

    /// Draws the choices in rows that share `area` evenly.
    pub fn draw_grid(&self, canvas: &mut Canvas, area: Rect, seconds: f32, picture: PictureOf<T>) {
        let columns = (area.width / GRID_PITCH) as usize;
        let page = self.page(columns * (area.height / TILE_HEIGHT) as usize);
        let rows = page.len().div_ceil(columns);
        let indices: Vec<usize> = page.clone().collect();
        let strips = indices.chunks(page.len().div_ceil(rows)).zip(area.rows(area.height / rows as i32, 0));
        let places = strips.flat_map(|(row, strip)| {
            let pitch = (area.width / row.len() as i32).clamp(GRID_PITCH, WIDEST_PITCH);
            strip.head(TILE_HEIGHT).middle_columns(row.len(), pitch)
        });
        for tile in self.lay_out_page(canvas, page, places) {
            tile.draw(canvas, picture(&tile.choice.value), seconds);
        }
    }

    /// Draws the first `large_count` choices large in a row that fills `area`, and the rest in a row under it.
    pub fn draw_featured(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        large_count: usize,
        seconds: f32,
        picture: PictureOf<T>,
    ) {
        let page = self.page(large_count + (area.width / GRID_PITCH) as usize);
        let large_count = large_count.min(page.len());
        let large = area.middle_columns(large_count, (area.width / large_count as i32).min(area.height + 18));
        let small_count = page.len() - large_count;
        let pitch = (area.width / small_count.max(1) as i32).min(WIDEST_PITCH);
        let small = area.moved(0, area.height).head(TILE_HEIGHT).middle_columns(small_count, pitch);
        for (place, tile) in self.lay_out_page(canvas, page, large.chain(small)).iter().enumerate() {
            let draw = if place < large_count { Tile::draw_large } else { Tile::draw };
            draw(tile, canvas, picture(&tile.choice.value), seconds);
        }
    }

    /// Draws the choices in as many rows of four as fit in `area`, where a grid would take too much room.
    pub fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let capacity = TABLE_COLUMNS * (area.height / TABLE_CELL.1) as usize;
        let cells = area.middle(TABLE_COLUMNS as i32 * TABLE_CELL.0).grid(TABLE_COLUMNS, TABLE_CELL, 0);
        for Tile { choice, sign, is_marked, area } in self.lay_out(canvas, cells.take(capacity)) {
            widgets::rounded(canvas, area, if is_marked { GOLD[3] } else { BLACK });
            widgets::rounded(canvas, area.inset(1), PANEL[usize::from(is_marked)]);
            if let Some(picture) = choice.icon {
                canvas.blit_centred(picture, area.left_part(38).centre());
            }
            let words = area.inset(1).past(36);
            if let Some(sign) = sign {
                canvas.blit(widgets::card(sign, CardSize::Small), words.x, words.y + 13);
            }
            canvas.write_name(&choice.label, words.below(2), if is_marked { GOLD[3] } else { WHITE });
            canvas.write_fitted(&choice.detail, words.past(24).below(22), Font::Small.pen(TEAL[4]));
        }
    }

    /// Draws choices that are spells as a hand of cards. One that has no card shows `gap_label`.
    pub fn draw_hand(&self, canvas: &mut Canvas, area: Rect, gap_label: &str) {
        widgets::panel(canvas, area, PURPLE);
        let row = area.padded(0, 5).past(12);
        let places = row.columns(21, row.width / self.choices.len() as i32 - 21);
        for tile in self.place(0..self.choices.len(), places) {
            let place = tile.area.moved(0, if tile.is_marked { -4 } else { 0 });
            if tile.is_marked {
                widgets::rounded(canvas, place.inset(-2), GOLD[3]);
            }
            if let Some(spell) = tile.sign {
                let is_refused = tile.choice.refusal.is_some();
                let shade = |color: Color| if is_refused { color.darker().darker().darker() } else { color };
                canvas.blit_recolored(widgets::card(spell, CardSize::Small), place.x, place.y, shade);
            } else {
                widgets::rounded(canvas, place, PURPLE[1]);
                canvas.write(gap_label, place.below(9), Font::Small.pen(WHITE).centred());
            }
        }
    }

    /// Dims the screen, and draws the row in a box between `heading` and the legend or `hint`. Returns the box.
    pub fn draw_dialog(
        &self,
        canvas: &mut Canvas,
        heading: &str,
        hint: &str,
        input: &Input,
        picture: PictureOf<T>,
    ) -> Rect {
        canvas.recolor(Rect::SCREEN, Color::darker);
        misfits::new_layer();
        let pitch =
            self.choices.iter().map(|choice| Font::Body.width(&choice.label) + 16).fold(TILE_WIDTH + 12, i32::max);
        let font = Font::Large.or_smaller(heading, Rect::SCREEN.width - 30);
        let words = font.width(heading).max(Font::Small.width(hint));
        let band = Rect::SCREEN.padded(0, (HEIGHT - 136) / 2);
        let area = band.middle((pitch * self.choices.len() as i32).max(words) + 24);
        widgets::panel(canvas, area, PANEL);
        canvas.write(heading, band.below(11), font.pen(GOLD[3]).centred());
        self.draw_pictured_row(canvas, band.below(40), pitch, input.animation_time(), picture);
        self.draw_hint(canvas, band.inset(5), hint, input);
        area
    }
}

/// May give a picture in place of a choice's own.
type PictureOf<'a, T> = &'a dyn Fn(&T) -> Option<&Canvas>;

impl<T> Tile<'_, T> {
    /// A marked tile stands up, and bobs.
    fn lift(&self, seconds: f32) -> i32 {
        if self.is_marked { 3 + (1.5 * (seconds * 5.0).sin()).round() as i32 } else { 0 }
    }

    /// Its picture and its card, over its label and its detail.
    fn draw(&self, canvas: &mut Canvas, picture: Option<&Canvas>, seconds: f32) {
        let picture = picture.or(self.choice.icon);
        let card = self.sign.map(|sign| widgets::card(sign, CardSize::Large));
        let (card_width, height) = CardSize::Large.size();
        let width = if picture.is_some() { TILE_WIDTH } else { card_width };
        let frame = self.area.middle(width).head(height).moved(0, 5 - self.lift(seconds));
        if self.is_marked {
            widgets::rounded(canvas, frame.inset(-2), GOLD[3]);
        }
        widgets::panel(canvas, frame, if self.choice.refusal.is_some() { GREY } else { PANEL });
        if let Some(picture) = picture {
            canvas.blit_centred(picture, frame.left_part(frame.width - card.map_or(0, |_| card_width - 2)).centre());
        }
        if let Some(card) = card {
            canvas.blit(card, frame.right() - card_width, frame.y);
        }
        self.write_label(canvas, self.area.below(55));
    }

    /// Its own picture is drawn at twice the size.
    fn draw_large(&self, canvas: &mut Canvas, picture: Option<&Canvas>, seconds: f32) {
        let frame =
            self.area.padded(3, 0).head(self.area.height - LABEL_HEIGHT).below(3).moved(0, -self.lift(seconds) / 2);
        if self.is_marked {
            widgets::rounded(canvas, frame.inset(-2), GOLD[3]);
        }
        widgets::panel(canvas, frame, PANEL);
        let (card_width, card_height) = CardSize::Small.size();
        let centre =
            frame.left_part((frame.width - self.sign.map_or(0, |_| card_width - 2)).max(NARROWEST_LARGE)).centre();
        match (picture, self.choice.icon) {
            (Some(picture), _) => canvas.blit_centred(picture, centre),
            (None, Some(icon)) => canvas.blit_centred(&icon.scaled(2), centre),
            (None, None) => {}
        }
        if let Some(sign) = self.sign {
            canvas.blit(widgets::card(sign, CardSize::Small), frame.right() - card_width, frame.bottom() - card_height);
        }
        self.write_label(canvas, self.area.foot(LABEL_HEIGHT - 4));
    }

    /// Only its picture and its card, for a page that has no room for labels.
    pub fn draw_button(&self, canvas: &mut Canvas) {
        let frame = self.area.padded(4, 1);
        if self.is_marked {
            widgets::rounded(canvas, frame.inset(-2), GOLD[3]);
        }
        widgets::panel(canvas, frame, PANEL);
        if let Some(icon) = self.choice.icon {
            canvas.blit_centred(icon, frame.left_part(42).centre());
        }
        if let Some(sign) = self.sign {
            canvas.blit_centred(widgets::card(sign, CardSize::Small), frame.right_part(29).centre());
        }
    }

    fn write_label(&self, canvas: &mut Canvas, room: Rect) {
        let color = match (self.is_marked, &self.choice.refusal) {
            (true, _) => GOLD[3],
            (false, Some(_)) => GREY[3],
            (false, None) => WHITE,
        };
        let label = Font::Body.or_smaller(&self.choice.label, room.width).pen(color).centred();
        let detail = Font::Small.pen(TEAL[4]).centred();
        canvas.column(room).line(&self.choice.label, label).gap(4).line(&self.choice.detail, detail);
    }
}
