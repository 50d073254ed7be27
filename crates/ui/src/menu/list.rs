//! A menu drawn as rows in a panel.

use super::{CardUse, Choice, Menu, Tile, cursor::Target};
use crate::{
    Canvas, Font, Rect,
    input::Input,
    palette::{GOLD, GREY, WHITE},
    widgets::{self, PANEL, SIGN_SIZE},
};

const ROW_HEIGHT: i32 = 20;
const HEADING_HEIGHT: i32 = 18;
const PADDING: i32 = 5;
const SIGN_WIDTH: i32 = 23;
const ICON_WIDTH: i32 = 16;
const WIDTHS: (i32, i32) = (88, 196);

/// A menu, ready to measure and draw.
pub struct List<'a, T> {
    menu: &'a Menu<T>,
    heading: Option<String>,
    signs: bool,
    input: &'a Input,
}

impl<T> Menu<T> {
    /// Its rows show their signs while cards are in use.
    pub fn list<'a>(&'a self, heading: Option<String>, input: &'a Input) -> List<'a, T> {
        let signs = input.controller.can_show_cards() && input.sight.is_some() && self.card_use() != CardUse::Ignored;
        List { menu: self, heading, signs, input }
    }
}

impl<T> List<'_, T> {
    fn legend_height(&self) -> i32 {
        if self.menu.legend_width(self.input, true) > 0 { ROW_HEIGHT + 2 } else { 0 }
    }

    /// The width and height that hold every row.
    pub fn size(&self) -> (i32, i32) {
        let row = |choice: &Choice<T>| {
            let lead = if self.signs { SIGN_WIDTH } else { 0 } + choice.icon.map_or(0, |_| ICON_WIDTH);
            lead + Font::Body.width(&choice.label) + Font::Body.width(&choice.detail) + 8
        };
        let (choices, heading) = (&self.menu.choices, self.heading.as_deref());
        let widest = choices.iter().map(row).chain(heading.map(|text| Font::Body.width(text))).fold(0, i32::max);
        let height = choices.len() as i32 * ROW_HEIGHT + heading.map_or(0, |_| HEADING_HEIGHT);
        let width = (widest + 28).max(self.menu.legend_width(self.input, true) + 2 * PADDING);
        (width.clamp(WIDTHS.0, WIDTHS.1), height + self.legend_height() + 2 * PADDING)
    }

    /// Draws, from the top of `room`, as many rows round the marked one as fit. Returns the area that it took.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect) -> Rect {
        let area = room.head(room.height.min(self.size().1));
        widgets::panel(canvas, area, PANEL);
        let mut rows = area.inset(PADDING);
        if let Some(heading) = &self.heading {
            canvas.write_fitted(heading, rows.inset(2), Font::Body.pen(GOLD[3]).centred());
            canvas.fill(rows.padded(1, HEADING_HEIGHT - 3).head(1), PANEL[2]);
            rows = rows.below(HEADING_HEIGHT);
        }
        let legend = rows.foot(SIGN_SIZE.1);
        rows.height -= self.legend_height();
        let (count, fit) = (self.menu.choices.len(), (rows.height / ROW_HEIGHT) as usize);
        let first = self.menu.marked_index().saturating_sub(fit / 2).min(count.saturating_sub(fit));
        let end = count.min(first + fit);
        for tile in self.menu.place(first..end, rows.rows(ROW_HEIGHT, 0)) {
            self.draw_row(canvas, &tile);
        }
        let x = rows.centre_x();
        let above = first.checked_sub(1).map(|index| (index, rows.y, -4));
        let below = (end < count).then_some((end, rows.y + fit as i32 * ROW_HEIGHT, 4));
        for (index, y, tip) in above.into_iter().chain(below) {
            canvas.triangle([(x - 4, y), (x + 4, y), (x, y + tip)], GOLD[3]);
            self.menu.cursor.add_target(Rect::new(x - 20, y - 6 + tip, 40, 12), Target::Reveal(index));
        }
        self.menu.draw_legend(canvas, legend, self.input, true);
        area
    }

    fn draw_row(&self, canvas: &mut Canvas, tile: &Tile<T>) {
        let &Tile { choice, sign, is_marked: marked, area: line } = tile;
        if marked {
            widgets::rounded(canvas, line, PANEL[2]);
            widgets::rounded(canvas, line.inset(1), PANEL[1]);
            let (x, y) = (line.x + 2 + i32::from(self.input.animation_time().fract() < 0.5), line.centre_y());
            canvas.triangle([(x, y - 4), (x, y + 4), (x + 4, y)], GOLD[3]);
        }
        let mut rest = line.padded(4, 0).past(7);
        if self.signs {
            sign.into_iter().for_each(|spell| widgets::sign(canvas, spell, rest.left_part(SIGN_SIZE.0).centre()));
            rest = rest.past(SIGN_WIDTH);
        }
        if let Some(icon) = choice.icon {
            canvas.blit(icon, rest.x, rest.y + 3);
            rest = rest.past(ICON_WIDTH);
        }
        let ink = |color| if choice.refusal.is_some() { GREY[3] } else { color };
        let text = rest.below(5);
        canvas.write(&choice.detail, text, Font::Body.pen(ink(PANEL[4])).right());
        let room = text.left_part(text.width - Font::Body.width(&choice.detail) - 3);
        canvas.write_name(&choice.label, room, ink(if marked { GOLD[4] } else { WHITE }));
    }
}
