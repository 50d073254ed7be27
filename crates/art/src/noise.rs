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
    let corner = |dx, dy| (luck_at(x.div_euclid(size) + dx, y.div_euclid(size) + dy) & 255) as f32 / 127.5 - 1.0;
    let [across, down] = [x, y].map(|at| at.rem_euclid(size) as f32 / size as f32);
    let row = |dy| corner(0, dy) * (1.0 - across) + corner(1, dy) * across;
    row(0) * (1.0 - down) + row(1) * down
}
