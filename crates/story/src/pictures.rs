//! The pictures that a campaign's ids stand for: its own, or else the program's.

use art::campaign::{self, Costume, Look};
use rules::campaign::{Campaign, Id, PictureUse, Unit};
use ui::{Canvas, Color};

fn own(campaign: &Campaign, purpose: PictureUse, id: Id) -> Option<Canvas> {
    let picture = campaign.pictures.get(&(purpose, id))?;
    let height = (picture.pixels.len() as i32).checked_div(picture.width)?;
    Some(Canvas::from_fn(picture.width, height, |x, y| Color(picture.pixels[(y * picture.width + x) as usize])))
}

pub fn portrait(campaign: &Campaign, id: Id) -> Option<Canvas> {
    own(campaign, PictureUse::Portrait, id).or_else(|| campaign::portrait(&id).cloned())
}

pub fn costume(campaign: &Campaign, unit: &Unit) -> Costume {
    let id = campaign.class(unit.class).look;
    own(campaign, PictureUse::Sprite, id).map_or(Look::from_id(&id).unwrap_or(Look::Mercenary).into(), Costume::Own)
}
