//! Versus: two players under one camera. Cards are locked in unseen, and shown only when both are cast.

mod bout;
mod covers;
mod draw;
mod knock_out;
mod narration;
mod pause;
mod screen;
mod simulate;
mod tally;
#[cfg(test)]
mod tests;

use art::menus::Picture;
use spell::Spell;

use crate::{
    games::{GameInfo, record},
    screen::Entry,
};
use knock_out::{KnockOutScreen, SavedKnockOut};
use screen::VersusScreen;
use tally::Tally;

pub const GAME: GameInfo = GameInfo {
    records: &[record::<Tally>()],
    bots: Some(simulate::run),
    spoken_lines: narration::spoken_lines,
    ..GameInfo::new(Entry {
        id: "versus",
        name: "title-versus",
        picture: Picture::Versus,
        sign: Some(Spell::PLATE),
        open: |context, _| {
            context.note_played();
            Box::new(VersusScreen::friendly(context))
        },
    })
};

pub const KNOCK_OUT: GameInfo = GameInfo {
    records: &[record::<SavedKnockOut>()],
    ..GameInfo::new(Entry {
        id: "knock-out",
        name: "title-knock-out",
        picture: Picture::KnockOut,
        sign: None,
        open: |context, _| Box::new(KnockOutScreen::new(context)),
    })
};
