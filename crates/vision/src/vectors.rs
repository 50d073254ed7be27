//! Moves rows of any length in and out of `fearless_simd`'s vectors.
//!
//! The loops over every pixel are written once with those vectors, and `dispatch!` picks NEON, AVX2 or the like as the
//! program runs. It also lets the compiler use them for plain loops. Whatever is called within it must be
//! `#[inline(always)]`, or is left without those instructions.

use fearless_simd::prelude::*;

/// The start of `values`. If they are too few, zeros follow them.
#[inline(always)]
pub fn load<S: Simd, V: SimdBase<S>>(simd: S, values: &[V::Element]) -> V {
    if values.len() >= V::LEN {
        return V::from_slice(simd, &values[..V::LEN]);
    }
    let mut padded = V::splat(simd, Default::default());
    padded.as_mut_slice()[..values.len()].copy_from_slice(values);
    padded
}

/// Fills the start of `out` with as much of `vector` as fits.
#[inline(always)]
pub fn store<S: Simd, V: SimdBase<S>>(vector: V, out: &mut [V::Element]) {
    if out.len() >= V::LEN {
        vector.store_slice(&mut out[..V::LEN]);
    } else {
        out.copy_from_slice(&vector.as_slice()[..out.len()]);
    }
}
