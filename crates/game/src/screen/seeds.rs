//! Seeds for new games. They come from one stream, so that `--seed` fixes a whole sitting.

use std::{cell::RefCell, rc::Rc};

use rand::{Rng, SeedableRng};
use rules::Dice;

/// Clones draw from the same stream.
#[derive(Clone)]
pub struct Seeds(Rc<RefCell<Dice>>);

impl Seeds {
    pub fn new(seed: u64) -> Seeds {
        Seeds(Rc::new(RefCell::new(Dice::seed_from_u64(seed))))
    }

    pub fn draw(&self) -> u64 {
        self.0.borrow_mut().next_u64()
    }
}
