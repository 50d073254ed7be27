//! Gives each choice its place on the screen, a page at a time, and remembers those places for clicks.

use std::ops::Range;

use spell::Spell;

use super::{Choice, Menu, cursor::Target};
use crate::{
    Canvas, Rect, WIDTH,
    palette::{BLACK, GOLD},
    text::misfits,
};

/// A choice, in its place.
pub struct Tile<'a, T> {
    pub choice: &'a Choice<T>,
    pub sign: Option<Spell>,
    pub is_marked: bool,
    pub area: Rect,
}

impl<T> Menu<T> {
    /// The choices on the page that holds the mark, if `capacity` fit on one.
    pub(super) fn page(&self, capacity: usize) -> Range<usize> {
        let first = self.marked_index() / capacity.max(1) * capacity.max(1);
        first..(first + capacity.max(1)).min(self.choices.len())
    }

    /// Puts the marked choice's page into `places`, and draws an arrow towards any other page.
    pub fn lay_out(&self, canvas: &mut Canvas, places: impl IntoIterator<Item = Rect>) -> Vec<Tile<'_, T>> {
        let places: Vec<Rect> = places.into_iter().collect();
        self.lay_out_page(canvas, self.page(places.len()), places)
    }

    pub(super) fn lay_out_page(
        &self,
        canvas: &mut Canvas,
        page: Range<usize>,
        places: impl IntoIterator<Item = Rect>,
    ) -> Vec<Tile<'_, T>> {
        let tiles = self.place(page.clone(), places);
        tiles.iter().for_each(|tile| misfits::claim(canvas, &tile.choice.label, tile.area));
        let y = tiles.first().map_or(0, |tile| tile.area.y) - 9;
        let before = page.start.checked_sub(1).map(|index| (index, 8, -1));
        let after = (page.end < self.choices.len()).then_some((page.end, WIDTH - 9, 1));
        for (index, x, way) in before.into_iter().chain(after) {
            canvas.triangle([(x - 5 * way, y - 8), (x - 5 * way, y + 8), (x + 7 * way, y)], BLACK);
            canvas.triangle([(x - 4 * way, y - 6), (x - 4 * way, y + 6), (x + 5 * way, y)], GOLD[3]);
            self.cursor.add_target(Rect::new(x - 10, y - 12, 20, 21), Target::Reveal(index));
        }
        tiles
    }

    /// Starts a new drawing of the menu, with these choices in these places.
    pub(super) fn place(&self, shown: Range<usize>, places: impl IntoIterator<Item = Rect>) -> Vec<Tile<'_, T>> {
        self.cursor.forget_targets();
        let tile = |(index, area)| {
            self.cursor.add_target(area, Target::Choice(index));
            Tile { choice: &self.choices[index], sign: self.sign(index), is_marked: self.is_marked(index), area }
        };
        shown.zip(places).map(tile).collect()
    }
}
