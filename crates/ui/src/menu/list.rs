//! A menu drawn as rows in a panel.

use spell::Spell;

use super::{Choice, Menu};
use crate::{
    Canvas, Font, Rect,
    input::Input,
    palette::{BLACK, CLEAR, GOLD, GREY, STONE, WHITE},
    widgets::{self, CardSize, PANEL},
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
    seconds: f32,
}

impl<T> Menu<T> {
    /// Its rows show their signs while cards are in use.
    pub fn list(&self, heading: Option<String>, input: &Input) -> List<'_, T> {
        List { menu: self, heading, signs: input.controller.can_show_cards(), seconds: input.animation_time() }
    }
}

impl<T> List<'_, T> {
    /// For a screen on which a shown card means something else.
    pub fn without_signs(self) -> Self {
        List { signs: false, ..self }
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
        ((widest + 28).clamp(WIDTHS.0, WIDTHS.1), height + 2 * PADDING)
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
        let (count, fit) = (self.menu.choices.len(), (rows.height / ROW_HEIGHT) as usize);
        let first = self.menu.marked.saturating_sub(fit / 2).min(count.saturating_sub(fit));
        for (index, line) in (first..count).zip(rows.rows(ROW_HEIGHT, 0)).take(fit) {
            self.draw_row(canvas, index, line);
        }
        let x = rows.centre_x();
        for (more, y, tip) in [(first > 0, rows.y, -4), (first + fit < count, rows.bottom(), 4)] {
            if more {
                canvas.triangle([(x - 4, y), (x + 4, y), (x, y + tip)], GOLD[3]);
            }
        }
        area
    }

    fn draw_row(&self, canvas: &mut Canvas, index: usize, line: Rect) {
        let (choice, marked) = (&self.menu.choices[index], index == self.menu.marked);
        if marked {
            widgets::rounded(canvas, line, PANEL[2]);
            widgets::rounded(canvas, line.inset(1), PANEL[1]);
            let (x, y) = (line.x + 2 + i32::from(self.seconds.fract() < 0.5), line.centre_y());
            canvas.triangle([(x, y - 4), (x, y + 4), (x + 4, y)], GOLD[3]);
        }
        let mut rest = line.padded(4, 0).past(7);
        if self.signs {
            self.menu.sign(index).into_iter().for_each(|spell| sign(canvas, spell, rest.padded(0, 1).left_part(19)));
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

/// The middle of a card: small enough for a row.
fn sign(canvas: &mut Canvas, spell: Spell, area: Rect) {
    let card = widgets::card(spell, CardSize::Small);
    widgets::rounded(canvas, area, STONE[4]);
    let ink = |x, y| if card.get(x + 1, y + 4) == BLACK { BLACK } else { CLEAR };
    canvas.blit(&Canvas::from_fn(area.width, area.height, ink), area.x, area.y);
}
