//! The thresholds that several stages share. Each folder's `tuning` holds its own.

/// Light that stays above this share of its brightest hides no ink.
pub const EVEN_LIGHT: f32 = 0.72;
