//! Text that is made to fit its room, since it may be a name that somebody else has written.

use super::misfits;
use crate::{
    Canvas, Color, Font, Pen, Rect,
    palette::{BLACK, GREY},
};

impl Font {
    /// `text`, cut short with dots if it is wider than `width`.
    pub fn fitted(self, text: &str, width: i32) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        misfits::too_wide(text, self.width(text), width);
        let mut used = self.width("..");
        let fits = |letter: &char| {
            used += self.width(letter.encode_utf8(&mut [0; 4]));
            used <= width
        };
        text.chars().take_while(fits).chain("..".chars()).collect()
    }
}

impl Canvas {
    /// Writes one line along the top of `room`, cut short if it is too wide.
    pub fn write_fitted(&mut self, text: &str, room: Rect, pen: Pen) {
        self.write(&pen.font().fitted(text, room.width), room, pen);
    }

    /// Writes a name from the top left of `room`: in thinner letters if it is too wide, and then cut short.
    pub fn write_name(&mut self, text: &str, room: Rect, color: Color) {
        let font = Font::Body.or_smaller(text, room.width);
        self.write_fitted(text, room.below(Font::Body.cap_height() - font.cap_height()), font.pen(color));
    }

    /// Writes a label at the left of `room` and its value at the right.
    pub fn write_figure(&mut self, label: &str, value: impl ToString, room: Rect, color: Color) {
        self.write(label, room.below(1), Font::Small.pen(GREY[4]));
        self.write(&value.to_string(), room, Font::Body.pen(color).right());
    }

    /// Writes a centred heading with a shadow, in the largest bold font up to `largest` that fits `room`.
    pub fn write_heading(&mut self, text: &str, room: Rect, largest: Font, color: Color) {
        let mut fonts = [Font::Huge, Font::Large, Font::Body].into_iter().skip_while(|&font| font != largest);
        let font = fonts.find(|font| font.width(text) <= room.width).unwrap_or(Font::Body);
        let line = room.below((largest.cap_height() - font.cap_height()) / 2);
        self.write_fitted(text, line.moved(1, 1), font.pen(BLACK).centred());
        self.write_fitted(text, line, font.pen(color).centred());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_only_when_it_is_too_wide_and_then_fits() {
        let name = "Wilhelmina the Bold";
        for width in 20..200 {
            let fitted = Font::Body.fitted(name, width);
            assert!(Font::Body.width(&fitted) <= width && name.starts_with(fitted.trim_end_matches('.')));
            assert_eq!(fitted == name, Font::Body.width(name) <= width);
        }
    }
}
