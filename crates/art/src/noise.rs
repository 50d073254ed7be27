//! Numbers that look random but are the same on every run, so that drawing needs no state.

/// A number from 0 to 1 for one `index` and `salt`.
pub fn scatter(index: i32, salt: i32) -> f32 {
    let mut bits = (index as u32).wrapping_mul(0x9e37_79b1) ^ (salt as u32).wrapping_mul(0x85eb_ca6b);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// A whole number in `range`, chosen as by [`scatter`].
pub fn scatter_in(range: std::ops::Range<i32>, index: i32, salt: i32) -> i32 {
    range.start + (scatter(index, salt) * (range.end - range.start) as f32) as i32
}

/// Twenty bits for one place.
pub fn luck_at(x: i32, y: i32) -> i32 {
    scatter_in(0..1 << 20, x, y)
}

/// Smooth bumps from -1 to 1, about `size` pixels apart.
pub fn bumps(x: i32, y: i32, size: i32) -> f32 {
    between(|row| along(x, row, size), y, size)
}

/// The [`bumps`] of a square from its top left corner, row by row, for far less than each on its own.
pub fn square_of_bumps<const SIDE: usize>((left, top): (i32, i32), size: i32) -> [[f32; SIDE]; SIDE] {
    let (first, last) = (left.div_euclid(size), (left + SIDE as i32).div_euclid(size) + 1);
    let places: [(usize, f32); SIDE] = std::array::from_fn(|x| {
        let x = left + x as i32;
        ((x.div_euclid(size) - first) as usize, x.rem_euclid(size) as f32 / size as f32)
    });
    let line = |row: i32| {
        let peaks: Vec<f32> = (first..=last).map(|column| peak(column, row)).collect();
        places.map(|(column, share)| peaks[column] * (1.0 - share) + peaks[column + 1] * share)
    };
    let (mut square, mut lines) = ([[0.0; SIDE]; SIDE], [line(top.div_euclid(size)), line(top.div_euclid(size) + 1)]);
    for (y, row) in (top..).zip(&mut square) {
        if y > top && y.rem_euclid(size) == 0 {
            lines = [lines[1], line(y.div_euclid(size) + 1)];
        }
        let down = y.rem_euclid(size) as f32 / size as f32;
        (0..SIDE).for_each(|x| row[x] = lines[0][x] * (1.0 - down) + lines[1][x] * down);
    }
    square
}

fn along(x: i32, row: i32, size: i32) -> f32 {
    between(|column| peak(column, row), x, size)
}

fn peak(column: i32, row: i32) -> f32 {
    (luck_at(column, row) & 255) as f32 / 127.5 - 1.0
}

/// The height at a place on a line whose `peaks` are `size` apart.
fn between(peaks: impl Fn(i32) -> f32, at: i32, size: i32) -> f32 {
    let share = at.rem_euclid(size) as f32 / size as f32;
    peaks(at.div_euclid(size)) * (1.0 - share) + peaks(at.div_euclid(size) + 1) * share
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_of_bumps_is_the_bumps_of_its_pixels() {
        for (left, top) in [(0, 0), (-24, 21), (48, -7)] {
            let each: [[f32; 24]; 24] =
                std::array::from_fn(|y| std::array::from_fn(|x| bumps(left + x as i32, top + y as i32, 7)));
            assert_eq!(square_of_bumps((left, top), 7), each);
        }
    }
}
