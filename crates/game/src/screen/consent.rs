//! Only its owner's card, or the grown-up's key, can erase a player's run.

use art::menus::Picture;
use spell::emblems;
use ui::{
    Canvas, Font, Rect,
    input::Input,
    palette::{GOLD, WHITE},
    widgets,
};
use words::t;

use crate::players::{Player, Size};

/// Watches the table while a question about erasing is open.
pub struct Consent {
    owner: Player,
    is_given: bool,
}

impl Consent {
    /// The guest's games are anybody's.
    pub fn new(owner: &Player) -> Consent {
        Consent { owner: owner.clone(), is_given: owner.number.is_none() }
    }

    pub fn update(&mut self, input: &Input) {
        self.is_given |= self.owner.number.into_iter().chain([emblems::KEY]).any(|number| input.shows_emblem(number));
    }

    /// Why the run cannot be erased yet.
    pub fn refusal(&self) -> Option<String> {
        (!self.is_given).then(|| t!("erase-needs-card"))
    }

    /// Shows the two cards that would do, down from the top of `room`, until one has been seen.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let Some(text) = self.refusal() else { return };
        let area = room.head(50).middle(260);
        widgets::panel(canvas, area, GOLD);
        canvas.blit_centred(self.owner.picture(Size::Medium), area.left_part(52).centre());
        canvas.blit_centred(Picture::Key.sprite(), area.right_part(48).centre());
        canvas.paragraph(&text, area.padded(52, 8), Font::Small.pen(WHITE).centred());
    }
}
