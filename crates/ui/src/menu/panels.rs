//! A menu drawn as large panels, for choices that need room to be explained.

use super::{Menu, Tile};
use crate::{
    Canvas, Color, Rect,
    input::Input,
    palette::GOLD,
    widgets::{self, CardSize, PANEL},
};

/// Where in a panel its card goes.
#[derive(Clone, Copy)]
pub enum SignPlace {
    Left,
    Foot,
}

impl<T> Menu<T> {
    /// Draws a panel and a card for each choice. `fill` draws the rest, in the room that the card leaves.
    pub fn draw_panels(
        &self,
        canvas: &mut Canvas,
        places: impl IntoIterator<Item = Rect>,
        sign_place: SignPlace,
        input: &Input,
        mut fill: impl FnMut(&mut Canvas, &Tile<T>, Rect),
    ) {
        for tile in self.lay_out(canvas, places) {
            let area = tile.area;
            widgets::panel(canvas, area, PANEL);
            if tile.is_marked {
                (1..3).for_each(|margin| canvas.frame(area.inset(margin), GOLD[4 - margin as usize]));
            }
            let (centre, room) = match sign_place {
                SignPlace::Left => (area.left_part(45).centre(), area.padded(6, 4).past(38).below(3)),
                SignPlace::Foot => (area.foot(62).centre(), area.below(8)),
            };
            fill(canvas, &tile, room);
            if tile.choice.refusal.is_some() {
                canvas.recolor(area, Color::darker);
            } else if let Some(sign) = tile.sign {
                let share = input.ring.filter(|&(held, _)| held == sign).map(|(_, share)| share);
                if let Some(share) = share {
                    widgets::dial(canvas, centre, 23, share, GOLD[3]);
                }
                let size = if share.is_some() { CardSize::Small } else { CardSize::Large };
                canvas.blit_centred(widgets::card(sign, size), centre);
            }
        }
    }
}
