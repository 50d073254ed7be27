//! The pictures for what a player can choose.

use art::menus::Picture;
use rules::{Difficulty, Pace};

pub fn pace_picture(pace: Pace) -> Picture {
    match pace {
        Pace::Normal => Picture::Clock,
        Pace::Relaxed => Picture::Snail,
        Pace::Untimed => Picture::NoClock,
    }
}

pub fn difficulty_picture(difficulty: Difficulty) -> Picture {
    match difficulty {
        Difficulty::Gentle => Picture::Chick,
        Difficulty::Normal => Picture::Fox,
        Difficulty::Hard => Picture::Ogre,
    }
}
