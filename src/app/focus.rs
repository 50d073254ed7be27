//! How well a camera is focused, judged from the width of the edges in its picture.

use vision::Frame;

/// Rows that are looked at: enough for several to cross a card.
const ROWS: usize = 24;
/// Pixels on each side of an edge within which it is taken to be complete.
const REACH: usize = 8;
/// The least step from dark to light, out of 255, that is an edge and not grain or noise.
const LEAST_CONTRAST: u8 = 70;
/// Edges that make a measurement.
const LEAST_EDGES: usize = 3;
/// Larger frames are sampled down to about this many rows, so that the answer does not depend on their size.
const USUAL_HEIGHT: usize = 480;

/// From near 0 for a blur to 1 for edges one pixel wide. `None` if there is nothing in view to judge by.
pub fn sharpness(frame: &Frame) -> Option<f32> {
    let pitch = (frame.height() + USUAL_HEIGHT / 2).max(USUAL_HEIGHT) / USUAL_HEIGHT;
    let steepest = |row: usize| {
        let y = (2 * row + 1) * frame.height() / (2 * ROWS);
        let greens: Vec<u8> = (0..frame.width()).step_by(pitch).map(|x| frame.rgb(x, y)[1]).collect();
        let step = |around: &[u8]| around[REACH - 1].abs_diff(around[REACH]);
        let edge = greens.windows(2 * REACH).max_by_key(|around| step(around))?;
        let contrast = edge.iter().max()? - edge.iter().min()?;
        (contrast >= LEAST_CONTRAST).then(|| f32::from(step(edge)) / f32::from(contrast))
    };
    let mut edges: Vec<f32> = (0..ROWS).filter_map(steepest).collect();
    edges.sort_by(f32::total_cmp);
    (edges.len() >= LEAST_EDGES).then(|| edges[edges.len() / 2])
}

#[cfg(test)]
mod tests {
    use super::*;
    use simulated::{HeldCard, Room, Studio};
    use spell::Spell;

    #[test]
    fn sharpness_falls_as_the_lens_is_defocused_and_needs_something_to_look_at() {
        for seed in 0..4 {
            let card = HeldCard { turn: 25.0 * seed as f32, ..HeldCard::new(Spell::ALL[3 * seed as usize]) };
            let seen = |defocus, cards: &[HeldCard]| {
                sharpness(&Studio::new(640, 480, seed).with_room(Room { defocus, ..Room::default() }).shoot(cards))
            };
            let [sharp, soft, blurred] = [0.0, 1.2, 3.0].map(|defocus| seen(defocus, &[card]).unwrap());
            assert!(sharp > 1.3 * soft && soft > 1.3 * blurred, "seed {seed}: {sharp} {soft} {blurred}");
            assert_eq!(seen(0.0, &[]), None);
        }
    }
}
