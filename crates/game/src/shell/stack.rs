//! The screens that are open, each over the one that led to it.

use std::any::Any;

use serde_json::Value;

use crate::screen::Screen;

/// How a screen lies on the one beneath it. [`Next`](crate::screen::Next) describes each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LayerKind {
    Screen,
    Popup,
    Dialog,
}

struct Layer {
    screen: Box<dyn Screen>,
    kind: LayerKind,
}

/// The first screen is never closed.
pub struct Stack(Vec<Layer>);

impl Stack {
    pub fn new(first: Box<dyn Screen>) -> Stack {
        Stack(vec![Layer { screen: first, kind: LayerKind::Screen }])
    }

    pub fn push(&mut self, screen: Box<dyn Screen>, kind: LayerKind) {
        self.0.push(Layer { screen, kind });
    }

    /// Closes the top screen, and returns what kind it was.
    pub fn pop(&mut self) -> LayerKind {
        let kind = self.top_kind();
        self.0.truncate((self.0.len() - 1).max(1));
        kind
    }

    pub fn has_dialog(&self) -> bool {
        self.top_kind() == LayerKind::Dialog
    }

    pub fn has_popup(&self) -> bool {
        self.top_kind() == LayerKind::Popup
    }

    fn top_kind(&self) -> LayerKind {
        self.0[self.0.len() - 1].kind
    }

    /// Closes all but the first screen.
    pub fn unwind(&mut self) {
        self.0.truncate(1);
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.0[self.0.len() - 1].screen
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        let top = self.0.len() - 1;
        &mut *self.0[top].screen
    }

    /// The place of the highest screen that is neither a popup nor a dialog.
    fn owner_index(&self) -> usize {
        self.0.iter().rposition(|layer| layer.kind == LayerKind::Screen).unwrap_or(0)
    }

    /// The screen that the player is in, whatever popups it has open.
    pub fn owner(&self) -> &dyn Screen {
        &*self.0[self.owner_index()].screen
    }

    /// That screen and its popups, if another popup is on top.
    pub fn beneath_popup(&mut self) -> impl Iterator<Item = &mut dyn Screen> {
        let covered = if self.has_popup() { self.owner_index()..self.0.len() - 1 } else { 0..0 };
        self.0[covered].iter_mut().map(|layer| &mut *layer.screen)
    }

    /// What must be drawn, from the back: the highest screen that fills the canvas, and all over it.
    pub fn visible(&self) -> impl Iterator<Item = &dyn Screen> {
        let lowest = self
            .0
            .iter()
            .rposition(|layer| layer.kind != LayerKind::Dialog && !layer.screen.is_see_through())
            .unwrap_or(0);
        self.0[lowest..].iter().map(|layer| &*layer.screen)
    }

    /// The state of a dialog, or else that of the screen with its popups' fields laid over it.
    pub fn state(&self) -> Value {
        let lowest = self.0.iter().rposition(|layer| layer.kind != LayerKind::Popup).unwrap_or(0);
        let fields = |layer: &Layer| if let Value::Object(fields) = layer.screen.state() { Some(fields) } else { None };
        let mut state: Value = self.0[lowest..].iter().filter_map(fields).flatten().collect();
        state["screen"] = self.0[lowest].screen.name().into();
        state
    }

    pub fn top_as<S: Screen>(&self) -> Option<&S> {
        (self.top() as &dyn Any).downcast_ref()
    }

    pub fn owner_as<S: Screen>(&self) -> Option<&S> {
        (self.owner() as &dyn Any).downcast_ref()
    }

    pub fn owner_as_mut<S: Screen>(&mut self) -> Option<&mut S> {
        let owner = self.owner_index();
        (&mut *self.0[owner].screen as &mut dyn Any).downcast_mut()
    }
}
