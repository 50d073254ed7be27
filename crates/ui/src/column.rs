//! A column of measured text.

use crate::{Canvas, Pen, Rect};

/// Lays things out down an area, each under the last.
pub struct Column<'a> {
    canvas: &'a mut Canvas,
    rest: Rect,
}

impl Canvas {
    /// Starts a column at the top of `area`.
    pub fn column(&mut self, area: Rect) -> Column<'_> {
        Column { canvas: self, rest: area }
    }
}

impl Column<'_> {
    pub fn gap(&mut self, height: i32) -> &mut Self {
        self.rest = self.rest.below(height);
        self
    }

    /// One line, which takes the height of a capital letter.
    pub fn line(&mut self, text: &str, pen: Pen) -> &mut Self {
        self.canvas.write(text, self.rest, pen);
        self.gap(pen.font().cap_height())
    }

    /// As many wrapped lines as there is room for.
    pub fn paragraph(&mut self, text: &str, pen: Pen) -> &mut Self {
        let end = self.canvas.paragraph(text, self.rest, pen);
        self.gap(end - self.rest.y)
    }

    /// The room that is left.
    pub fn rest(&self) -> Rect {
        self.rest
    }
}
