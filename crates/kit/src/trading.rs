//! The Workshop's monsters as cards to swap. They have no markers, so the box never reads one.

use art::arena::{Icon, element_ramp};
use deck::{Drawing, WHITE, polyline, rounded_box};
use rules::trials::Design;
use spell::{Ink, Spell};
use ui::{Canvas, palette::GOLD};

use crate::{
    frame::{BLEED, MIDDLE, WHOLE},
    paint::{Brush, CREAM, NAVY, PENCIL, grown, rectangle, tint},
    pictures::{icon, illustration, pixels},
    spells::Family,
};

/// What is printed of one monster.
pub struct TradingCard<'a> {
    pub picture: Canvas,
    pub design: &'a Design,
    pub fewest_cards: usize,
}

/// Left, top, right and bottom of the room for the picture.
const STAGE: [f32; 4] = [4.5, 14.0, 58.5, 60.0];

pub fn card(TradingCard { picture, design, fewest_cards }: &TradingCard) -> Drawing {
    let (mut card, colour) = (Drawing::default(), design.nature.map_or(GOLD, element_ramp)[2].rgb());
    card.fill(rectangle(grown(WHOLE, BLEED)), colour);
    card.fill(rounded_box(grown(WHOLE, -2.5), 2.5), CREAM);
    card.outlined(rounded_box(STAGE, 2.0), tint(colour, 0.72), colour, 0.5);
    let fit = |room: f32, side: i32| (room - 4.0) / side as f32;
    let scale = fit(STAGE[2] - STAGE[0], picture.width()).min(fit(STAGE[3] - STAGE[1], picture.height()));
    card.put(&pixels(picture), [MIDDLE, (STAGE[1] + STAGE[3]) / 2.0], scale);

    // Its maker writes its name on the line.
    card.put(&illustration("pencil", false), [4.5, 5.0], 0.6);
    card.dashed(&polyline(&[[15.0, 11.5], [41.0, 11.5]]), 0.25, PENCIL);
    icon(&mut card, Icon::Heart, [45.5, 8.4], 5.6);
    card.label(&design.foe_health.to_string(), 5.4, 9.5, [53.8, 8.4], NAVY);
    design.nature.into_iter().for_each(|nature| icon(&mut card, Icon::of_element(nature), [53.5, 19.0], 8.0));

    icon(&mut card, Icon::Skull, [7.5, 67.0], 5.6);
    row(&mut card, &design.moves.iter().map(|it| it.0.map(|it| it.spell)).collect::<Vec<_>>(), 67.0);
    icon(&mut card, Icon::Sword, [7.5, 78.5], 5.6);
    row(&mut card, &design.cards.iter().map(|it| Some(it.spell)).collect::<Vec<_>>(), 78.5);
    [47.0, 51.5, 56.0].into_iter().for_each(|x| icon(&mut card, Icon::Star, [x, 75.8], 4.6));
    icon(&mut card, Icon::Card, [48.0, 81.2], 5.0);
    card.label(&fewest_cards.to_string(), 5.0, 7.0, [54.0, 81.2], NAVY);
    card
}

/// Small cards side by side. `None` is a rest.
fn row(card: &mut Drawing, spells: &[Option<Spell>], y: f32) {
    let pitch = 47.0 / spells.len().max(6) as f32;
    for (index, spell) in spells.iter().enumerate() {
        let (x, half) = (11.5 + (index as f32 + 0.5) * pitch, 0.44 * pitch);
        let Some(spell) = *spell else {
            icon(card, Icon::Rest, [x, y], 2.0 * half);
            continue;
        };
        card.outlined(
            rounded_box([x - half, y - 1.3 * half, x + half, y + 1.3 * half], 0.6),
            WHITE,
            Family::of(spell).colours()[1],
            0.5,
        );
        let scale = half / 27.0;
        card.put(&deck::shapes(spell, Ink::Black), [x - MIDDLE * scale, y - 44.0 * scale], scale);
    }
}
