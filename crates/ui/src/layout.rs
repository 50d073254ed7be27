//! Where things go: rectangles that are cut into rows and columns.

/// The width of the one logical screen, which the display scales to fit.
pub const WIDTH: i32 = 480;
/// Its height.
pub const HEIGHT: i32 = 270;

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// The whole logical screen.
    pub const SCREEN: Rect = Rect::new(0, 0, WIDTH, HEIGHT);

    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect { x, y, width, height }
    }

    /// A rectangle centred across the screen.
    pub const fn centred(y: i32, width: i32, height: i32) -> Rect {
        Rect::new((WIDTH - width) / 2, y, width, height)
    }

    /// The first column past the rectangle.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn centre_x(self) -> i32 {
        self.x + self.width / 2
    }

    pub const fn centre_y(self) -> i32 {
        self.y + self.height / 2
    }

    /// Smaller by `margin` on every side, or larger if it is negative.
    pub const fn inset(self, margin: i32) -> Rect {
        Rect::new(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)
    }

    #[inline]
    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub const fn centre(self) -> (i32, i32) {
        (self.centre_x(), self.centre_y())
    }

    /// Smaller by `across` at each side, and by `down` at the top and the bottom.
    pub const fn padded(self, across: i32, down: i32) -> Rect {
        Rect::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    pub const fn moved(self, across: i32, down: i32) -> Rect {
        Rect { x: self.x + across, y: self.y + down, ..self }
    }

    /// What is left under the top `height` pixels.
    pub const fn below(self, height: i32) -> Rect {
        Rect { y: self.y + height, height: self.height - height, ..self }
    }

    /// What is left beside the first `width` pixels.
    pub const fn past(self, width: i32) -> Rect {
        Rect { x: self.x + width, width: self.width - width, ..self }
    }

    /// The strip along the top.
    pub const fn head(self, height: i32) -> Rect {
        Rect { height, ..self }
    }

    /// The strip along the bottom.
    pub const fn foot(self, height: i32) -> Rect {
        self.below(self.height - height)
    }

    /// The strip down the left side.
    pub const fn left_part(self, width: i32) -> Rect {
        Rect { width, ..self }
    }

    /// The strip down the right side.
    pub const fn right_part(self, width: i32) -> Rect {
        self.past(self.width - width)
    }

    /// The strip down the middle.
    pub const fn middle(self, width: i32) -> Rect {
        Rect { x: self.x + (self.width - width) / 2, width, ..self }
    }

    /// Rows from the top down, without end.
    pub fn rows(self, height: i32, gap: i32) -> impl Iterator<Item = Rect> {
        (0..).map(move |row| self.head(height).moved(0, row * (height + gap)))
    }

    /// Columns from left to right, without end.
    pub fn columns(self, width: i32, gap: i32) -> impl Iterator<Item = Rect> {
        (0..).map(move |column| self.left_part(width).moved(column * (width + gap), 0))
    }

    /// Cells of one width and height in reading order, `across` to a row and `gap` apart in it, without end.
    pub fn grid(self, across: usize, (width, height): (i32, i32), gap: i32) -> impl Iterator<Item = Rect> {
        self.rows(height, 0).flat_map(move |row| row.columns(width, gap).take(across))
    }

    /// `count` columns side by side in the middle.
    pub fn middle_columns(self, count: usize, width: i32) -> impl Iterator<Item = Rect> {
        self.middle(count as i32 * width).columns(width, 0).take(count)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn middle_columns_touch_and_leave_equal_margins(count in 1..8_usize, width in 1..60, x in -50..50) {
            let area = Rect::new(x, 0, WIDTH, 10);
            let columns: Vec<Rect> = area.middle_columns(count, width).collect();
            prop_assert!(columns.windows(2).all(|pair| pair[0].right() == pair[1].x));
            prop_assert!((columns[0].x - area.x).abs_diff(area.right() - columns[count - 1].right()) <= 1);
        }
    }
}
