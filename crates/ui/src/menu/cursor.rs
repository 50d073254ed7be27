//! What a menu remembers from frame to frame.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use crate::Rect;

/// What a click leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Choice(usize),
    /// An arrow that brings this choice into view.
    Reveal(usize),
    Back,
}

/// A menu's mark, and where its parts were last drawn. Clones share them, so a screen can keep only this, and word its
/// choices afresh whenever it needs them.
#[derive(Clone, Default)]
pub struct Cursor(Rc<State>);

#[derive(Default)]
struct State {
    marked: Cell<usize>,
    /// The button alone has taken the mark past the last choice, to the way out.
    is_on_exit: Cell<bool>,
    targets: RefCell<Vec<(Rect, Target)>>,
}

impl Cursor {
    pub fn marked(&self) -> usize {
        self.0.marked.get()
    }

    pub fn mark(&self, index: usize) {
        self.0.marked.set(index);
        self.0.is_on_exit.set(false);
    }

    pub(super) fn is_on_exit(&self) -> bool {
        self.0.is_on_exit.get()
    }

    pub(super) fn mark_exit(&self) {
        self.0.is_on_exit.set(true);
    }

    pub(super) fn forget_targets(&self) {
        self.0.targets.borrow_mut().clear();
    }

    pub(super) fn add_target(&self, area: Rect, target: Target) {
        self.0.targets.borrow_mut().push((area, target));
    }

    /// What was drawn last is on top.
    pub(super) fn target_at(&self, (x, y): (i32, i32)) -> Option<Target> {
        self.0.targets.borrow().iter().rfind(|(area, _)| area.contains(x, y)).map(|&(_, target)| target)
    }

    pub(super) fn area_of(&self, wanted: Target) -> Option<Rect> {
        self.0.targets.borrow().iter().find(|(_, target)| *target == wanted).map(|&(area, _)| area)
    }
}
