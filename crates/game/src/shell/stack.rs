//! The screens that are open, each over the one that led to it.

use std::any::Any;

use serde_json::Value;

use crate::screen::Screen;

struct Layer {
    screen: Box<dyn Screen>,
    is_popup: bool,
}

/// The first screen is never closed.
pub struct Stack(Vec<Layer>);

impl Stack {
    pub fn new(first: Box<dyn Screen>) -> Stack {
        Stack(vec![Layer { screen: first, is_popup: false }])
    }

    pub fn push(&mut self, screen: Box<dyn Screen>, is_popup: bool) {
        self.0.push(Layer { screen, is_popup });
    }

    /// Closes the top screen, and returns whether that was a popup.
    pub fn pop(&mut self) -> bool {
        self.0.len() > 1 && self.0.pop().is_some_and(|layer| layer.is_popup)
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

    /// The place of the highest screen that is not a popup.
    fn owner_index(&self) -> usize {
        self.0.iter().rposition(|layer| !layer.is_popup).unwrap_or(0)
    }

    /// The screen that the player is in, whatever popups it has open.
    pub fn owner(&self) -> &dyn Screen {
        &*self.0[self.owner_index()].screen
    }

    /// That screen and its popups, without the one on top.
    pub fn beneath_popup(&mut self) -> impl Iterator<Item = &mut dyn Screen> {
        let covered = self.owner_index()..self.0.len() - 1;
        self.0[covered].iter_mut().map(|layer| &mut *layer.screen)
    }

    /// The state of that screen, with its popups' fields laid over it.
    pub fn state(&self) -> Value {
        let fields = |layer: &Layer| if let Value::Object(fields) = layer.screen.state() { Some(fields) } else { None };
        self.0[self.owner_index()..].iter().filter_map(fields).flatten().collect()
    }

    pub fn owner_as<S: Screen>(&self) -> Option<&S> {
        (self.owner() as &dyn Any).downcast_ref()
    }

    #[cfg(test)]
    pub fn owner_as_mut<S: Screen>(&mut self) -> Option<&mut S> {
        let owner = self.owner_index();
        (&mut *self.0[owner].screen as &mut dyn Any).downcast_mut()
    }
}
