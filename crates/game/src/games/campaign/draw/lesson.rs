//! The first lesson: until a hero has had a turn, a hand shows how one card is laid down, slid and confirmed.

use art::{
    campaign::{Colours, draw_unit},
    menus::{HandSprite, Picture},
};
use rules::campaign::UnitId;
use ui::{
    Canvas, Font, Rect,
    input::Input,
    palette::{BLACK, GOLD, WHITE},
    widgets,
};
use words::t;

use super::places::corner;
use crate::games::campaign::scene::Scene;

const SIZE: (i32, i32) = (210, 52);
/// Seconds that the hand takes to slide its card across.
const SLIDE_SECONDS: f32 = 1.6;

pub fn draw(canvas: &mut Canvas, scene: &Scene, input: &Input) {
    let Some((id, lord)) = scene.lesson(input).zip(scene.battle.unit(UnitId::LORD)) else { return };
    let (unit, text) = (scene.planned().map_or(lord, |(unit, _)| unit), t!(id));
    let area = corner(!scene.viewport.panels_left(), false, SIZE);
    widgets::panel(canvas, area, GOLD);
    canvas.paragraph(&text, area.inset(7).past(78), Font::Small.pen(WHITE));

    // The picture has a canvas of its own, so that the hand stays inside the panel.
    let mut picture = Canvas::new(78, SIZE.1 - 6);
    let seconds = input.animation_time();
    if scene.is_aimed() {
        picture.blit_centred(Picture::Button.sprite(), (39, 22 + 2 * i32::from(seconds.fract() < 0.5)));
    } else {
        let card = Rect::new(4 + (36.0 * (seconds / SLIDE_SECONDS).fract()) as i32, 4, 28, 36);
        widgets::rounded(&mut picture, card, BLACK);
        widgets::rounded(&mut picture, card.inset(1), WHITE);
        draw_unit(
            &mut picture,
            card.x + 2,
            card.y + 6,
            story::costume(scene.campaign, unit),
            Colours::Player,
            false,
            false,
            0.0,
        );
        HandSprite::Pointing.draw(&mut picture, (card.right() - 4, card.bottom() - 8));
    }
    canvas.blit(&picture, area.x + 3, area.y + 3);
}
