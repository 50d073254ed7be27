//! A value for each pixel, and the morphology that cutting needs.

use ui::Rect;

#[derive(Clone)]
pub struct Plane<T> {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub cells: Vec<T>,
}

impl<T: Copy> Plane<T> {
    /// A plane of the same size, whose value at each place in `cells` is `value(place)`.
    pub fn like<U>(&self, value: impl FnMut(usize) -> U) -> Plane<U> {
        Plane { width: self.width, height: self.height, cells: (0..self.cells.len()).map(value).collect() }
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Plane<U> {
        self.like(|at| change(self.cells[at]))
    }

    pub fn transposed(&self) -> Plane<T> {
        let mut cells = Vec::with_capacity(self.cells.len());
        (0..self.width).for_each(|x| cells.extend(self.cells[x..].iter().step_by(self.width)));
        Plane { width: self.height, height: self.width, cells }
    }

    /// What `pick` makes of the square within `radius` of each pixel: a dilation for `max`, and an erosion for `min`.
    pub fn spread(&self, radius: usize, pick: impl Fn(T, T) -> T) -> Plane<T> {
        let down_and_turned = |plane: &Plane<T>| {
            let mut spread = plane.clone();
            for shift in (1..=radius.min(plane.height)).map(|rows| rows * plane.width) {
                spread.cells.iter_mut().zip(&plane.cells[shift..]).for_each(|(own, &below)| *own = pick(*own, below));
                spread.cells[shift..].iter_mut().zip(&plane.cells).for_each(|(own, &above)| *own = pick(*own, above));
            }
            spread.transposed()
        };
        down_and_turned(&down_and_turned(self))
    }

    pub fn place(&self, at: usize) -> (usize, usize) {
        (at % self.width, at / self.width)
    }

    pub fn is_on_edge(&self, at: usize) -> bool {
        let (x, y) = self.place(at);
        x == 0 || y == 0 || x + 1 == self.width || y + 1 == self.height
    }
}

impl Plane<bool> {
    /// Clears all that can be reached from `seeds` in so many steps across or down, and returns it.
    pub fn take_reached(&mut self, seeds: impl IntoIterator<Item = usize>, steps: usize) -> Vec<usize> {
        let mut reached: Vec<usize> = seeds.into_iter().filter(|&at| std::mem::take(&mut self.cells[at])).collect();
        let mut done = 0;
        for _ in 0..steps {
            let front = done..reached.len();
            if front.is_empty() {
                break;
            }
            done = front.end;
            for index in front {
                let (at, width) = (reached[index], self.width);
                let x = at % width;
                // A step off the picture leads past the end of the cells.
                let (left, right) =
                    (if x > 0 { at - 1 } else { usize::MAX }, if x + 1 < width { at + 1 } else { usize::MAX });
                for next in [left, right, at.wrapping_sub(width), at + width] {
                    if self.cells.get_mut(next).is_some_and(std::mem::take) {
                        reached.push(next);
                    }
                }
            }
        }
        reached
    }

    /// The pixels of each connected patch.
    pub fn patches(&self) -> Vec<Vec<usize>> {
        let (mut left, mut patches) = (self.clone(), Vec::new());
        for at in 0..self.cells.len() {
            if left.cells[at] {
                patches.push(left.take_reached([at], usize::MAX));
            }
        }
        patches
    }

    /// The smallest rectangle round all that is set.
    pub fn bounds(&self) -> Option<Rect> {
        let span = |plane: &Plane<bool>| {
            let rows = || plane.cells.chunks(plane.width).map(|row| row.contains(&true));
            Some((rows().position(|is_set| is_set)? as i32, rows().rposition(|is_set| is_set)? as i32))
        };
        let ((top, bottom), (left, right)) = (span(self)?, span(&self.transposed())?);
        Some(Rect::new(left, top, right + 1 - left, bottom + 1 - top))
    }
}
