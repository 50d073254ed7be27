//! Notes each text that does not fit its place, and each thing that is drawn over another, once asked to.
//! Translators and tests use it; play does not.

use std::cell::RefCell;

use crate::{Canvas, Rect};

/// A text that does not fit, or a thing that hides another.
#[derive(Debug)]
pub struct Misfit {
    pub text: String,
    pub problem: String,
}

/// What has been drawn on the screen in this frame.
#[derive(Default)]
struct Frame {
    texts: Vec<(String, Rect)>,
    boxes: Vec<Rect>,
    /// The places that must stay in view, each with the name of what is there.
    claims: Vec<(String, Rect)>,
    misfits: Vec<Misfit>,
    adrift: bool,
}

thread_local! {
    static FRAME: RefCell<Option<Frame>> = const { RefCell::new(None) };
}

/// The misfits among all that `draw` draws.
pub fn misfits(draw: impl FnOnce()) -> Vec<Misfit> {
    FRAME.set(Some(Frame::default()));
    draw();
    FRAME.take().unwrap_or_default().misfits
}

/// Draws texts that move with the scene, and so may cross an edge or each other.
pub fn adrift(draw: impl FnOnce()) {
    if_watched(|frame| frame.adrift = true);
    draw();
    if_watched(|frame| frame.adrift = false);
}

fn if_watched(note: impl FnOnce(&mut Frame)) {
    FRAME.with_borrow_mut(|frame| frame.as_mut().map(note));
}

fn meet(one: Rect, other: Rect) -> bool {
    one.x < other.right() && other.x < one.right() && one.y < other.bottom() && other.y < one.bottom()
}

impl Frame {
    fn note(&mut self, text: &str, problem: String) {
        self.misfits.push(Misfit { text: text.to_owned(), problem });
    }
}

pub(super) fn too_wide(text: &str, width: i32, room: i32) {
    if width > room {
        if_watched(|frame| frame.note(text, format!("{} pixels too wide", width - room)));
    }
}

pub(super) fn too_long(text: &str, lines: usize, room: usize) {
    if lines > room {
        if_watched(|frame| frame.note(text, format!("{lines} lines, with room for {room}")));
    }
}

/// Says that `name` is about to be drawn in `area`, where it must hide no text and nothing else that has been claimed.
pub fn claim(canvas: &Canvas, name: &str, area: Rect) {
    if canvas.area() != Rect::SCREEN {
        return;
    }
    if_watched(|frame| {
        let hidden = frame.texts.iter().chain(&frame.claims).find(|&&(_, place)| meet(place, area));
        if let Some((other, _)) = hidden.cloned() {
            frame.note(&other, format!("is hidden by {name}"));
        }
        frame.claims.push((name.to_owned(), area));
    });
}

/// Says that what follows is a dialog, which is meant to hide what has been drawn so far.
pub fn new_layer() {
    if_watched(|frame| {
        frame.texts.clear();
        frame.claims.clear();
    });
}

/// A box hides the texts under it, and must hold those that are written on it.
pub(crate) fn boxed(canvas: &Canvas, area: Rect) {
    if canvas.area() == Rect::SCREEN {
        if_watched(|frame| {
            frame.texts.retain(|&(_, place)| !meet(place, area));
            frame.boxes.push(area);
        });
    }
}

pub(super) fn written(canvas: &Canvas, text: &str, place: Rect) {
    if canvas.area() != Rect::SCREEN || text.is_empty() {
        return;
    }
    if_watched(|frame| {
        if frame.adrift {
            return;
        }
        let holder = frame.boxes.iter().copied().rfind(|&area| meet(area, place)).unwrap_or(Rect::SCREEN);
        let beyond = (holder.x - place.x).max(place.right() - holder.right());
        if beyond > 0 {
            frame.note(text, format!("{beyond} pixels over an edge"));
        }
        let is_shadow = |other: &str, at: Rect| other == text && (at.x - place.x).abs() <= 2;
        let is_in_the_way = |(other, at): &&(String, Rect)| meet(at.padded(1, 0), place) && !is_shadow(other, *at);
        if let Some((other, _)) = frame.texts.iter().find(is_in_the_way) {
            frame.note(text, format!("runs into \"{other}\""));
        }
        frame.texts.push((text.to_owned(), place));
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Font,
        palette::WHITE,
        widgets::{self, PANEL},
    };

    #[test]
    fn each_kind_of_misfit_is_noted_and_a_text_that_fits_is_not() {
        let (pen, room) = (Font::Body.pen(WHITE), Rect::new(10, 10, 40, 12));
        let problems = |draw: &dyn Fn(&mut Canvas)| -> Vec<String> {
            misfits(|| draw(&mut Canvas::screen())).into_iter().map(|misfit| misfit.problem).collect()
        };
        assert_eq!(problems(&|canvas| _ = canvas.write("一二三", room, pen)), [""; 0]);
        assert_eq!(problems(&|canvas| _ = canvas.write("一二三四", room, pen)), ["8 pixels too wide"]);
        assert_eq!(problems(&|canvas| canvas.write_fitted("一二三四", room, pen)), ["8 pixels too wide"]);
        assert_eq!(problems(&|canvas| _ = canvas.paragraph("一二三四", room, pen)), ["2 lines, with room for 1"]);
        assert_eq!(problems(&|canvas| _ = canvas.text("一", 470, 0, pen)), ["2 pixels over an edge"]);
        assert_eq!(problems(&|canvas| adrift(|| _ = canvas.text("一", 470, 0, pen))), [""; 0]);
        let both = |canvas: &mut Canvas, between: Rect| {
            canvas.text("一", 20, 14, pen);
            widgets::panel(canvas, between, PANEL);
            canvas.text("二", 25, 14, pen);
        };
        assert_eq!(problems(&|canvas| both(canvas, room.moved(0, 99))), ["runs into \"一\""]);
        assert_eq!(problems(&|canvas| both(canvas, room)), [""; 0]);
        let badge = |canvas: &mut Canvas, area: Rect| {
            canvas.text("一", 20, 14, pen);
            claim(canvas, "a tile", Rect::new(100, 10, 20, 20));
            claim(canvas, "a badge", area);
        };
        for (x, expected) in [(25, &["is hidden by a badge"][..]), (50, &[]), (95, &["is hidden by a badge"])] {
            assert_eq!(problems(&|canvas| badge(canvas, Rect::new(x, 10, 10, 10))), expected);
        }
    }
}
