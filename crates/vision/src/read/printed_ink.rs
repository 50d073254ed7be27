//! The ink of a printed line, judged against the card's own white and black.
//!
//! The picture beside a line tints the first opinion of it. But print does not lie on the picture: it has bare paper
//! under it, and comes from the same printer as the markers, whose borders are as wide and so as blurred.

use spell::Ink;

use crate::{
    layouts::Style,
    read::{
        evidence::{BORDER_RING, Evidence, PAPER_RING},
        ink::{Colour, Tint, compare, ink_of_hue},
        outline::Outline,
        printed,
        window::window_view,
    },
    tuning::TUNING,
};

impl Evidence<'_> {
    /// The ink of a line that has `tint` against what is beside it, unless it lies between two.
    pub fn checked_ink(&self, line: &Outline, tint: Tint) -> Option<Ink> {
        let (tuning, first) = (&TUNING.read.printed_ink, tint.ink());
        if tint.strength < tuning.least_strength
            || tint.error > tuning.most_error
            || self.card.layout.style != Style::Outline
            || self.width_of(line) < tuning.least_pixels
        {
            return first;
        }
        let (strength, hue, blackness) = self.against_markers(line);
        let weak = tint.strength < tuning.most_crayon_strength;
        let is_crayoned = blackness > tuning.blackness.end;
        if printed::big_shape(line).is_none() {
            // It may be a dark pen on a faded card, or faded print with crayon on it.
            first.filter(|&ink| ink == Ink::Black || !is_crayoned)
        } else if weak && (is_crayoned || strength < tuning.least_strength) {
            Some(Ink::Black)
        } else if is_crayoned {
            None
        } else if strength > tuning.colour_strength && blackness < tuning.blackness.start {
            let second = ink_of_hue(hue);
            match first {
                None | Some(Ink::Black) => second.filter(|_| !self.may_be_burnt_blue(hue)),
                Some(_) => first.filter(|_| second.is_none() || second == first),
            }
        } else {
            first
        }
    }

    /// Whether the weak colour of a line may be only that of the crayon which fills it, and has run over it.
    pub fn may_be_crayon(&self, line: &Outline, tint: Tint) -> bool {
        let (tuning, view) = (&TUNING.read.printed_ink, window_view(self.card));
        if tint.strength > tuning.most_lent_strength || self.card.darkness() > tuning.faded_darkness {
            return false;
        }
        let clear = TUNING.read.clear_of_line_pixels;
        let within = line.hits().map(|(ray, hit)| line.along(ray, hit.inner - line.length(ray, clear)));
        let paper = Colour::at(self.frame, &view, self.beside(line));
        let taken = paper.less(Colour::at(self.frame, &view, within));
        let (strength, hue) = compare(taken, paper.rgb);
        (0..3).any(|channel| taken[channel] > paper.rgb[channel] * tuning.least_crayon_depth)
            && strength > tint.strength
            && ((hue - tint.hue + 180.0).rem_euclid(360.0) - 180.0).abs() < tuning.most_lent_degrees
    }

    /// The line's strength and hue on the markers' paper, and the darkness of its brightest primary over their ink's.
    fn against_markers(&self, line: &Outline) -> (f32, f32, f32) {
        let (mut white, mut black) = ([0.0; 3], f32::EPSILON);
        for marker in &self.card.markers {
            let [paper, border] = [PAPER_RING, BORDER_RING].map(|ring| self.round_marker(marker, ring).rgb);
            white = [0, 1, 2].map(|channel| white[channel] + paper[channel].max(1.0));
            black = black.max(1.0 - border.iter().sum::<f32>() / paper.iter().sum::<f32>());
        }
        let view = window_view(self.card);
        let ink = Colour::at(self.frame, &view, line.on_line()).rgb;
        let beside = Colour::at(self.frame, &view, self.beside(line)).rgb;
        // A pale picture leaves one primary nearly whole, which tells how much light falls there.
        let light = (0..3).map(|channel| beside[channel].max(1.0) / white[channel]).fold(0.0, f32::max);
        let paper = white.map(|level| level * light);
        let taken = [0, 1, 2].map(|channel| paper[channel] - ink[channel]);
        let (strength, hue) = compare(taken, paper);
        (strength, hue, (0..3).map(|channel| taken[channel] / paper[channel]).fold(1.0, f32::min) / black)
    }
}
