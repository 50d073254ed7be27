//! The ring in the middle of the stage, with the card that is about to be cast and its forecast on either side.

use std::cmp::Ordering;

use art::{
    arena::{Icon, element_ramp},
    menus::Picture,
};
use rules::{
    quest::{Cast, Round},
    round::{Attack, Fighter},
};
use spell::Element;
use ui::{
    Canvas, Font, Rect, WIDTH,
    palette::{BLACK, GOLD, GREEN, GREY, ORANGE, RED, TEAL, WHITE},
    widgets::{self, CardSize},
};
use words::t;

use super::hud;

pub const RING_CENTRE: (i32, i32) = (WIDTH / 2, 145);
pub const RING_RADIUS: i32 = 34;

/// What the card would do to one side, beside the ring.
pub fn draw_forecast(canvas: &mut Canvas, before: Fighter, round: &Round, side: usize) {
    let after = round.after[side];
    let change = after.health - before.health;
    let (figure, color) = match change.cmp(&0) {
        Ordering::Less => (change.to_string(), RED[3]),
        Ordering::Equal => ("0".to_owned(), GREY[4]),
        Ordering::Greater => (format!("+{change}"), GREEN[4]),
    };
    let area = Rect::new(RING_CENTRE.0 + [-106, 44][side], RING_CENTRE.1 - 27, 62, 42);
    widgets::panel(canvas, area, hud::SIDES[side]);
    canvas.blit_centred(forecast_sign(round, side).sprite(), (area.centre_x(), area.y - 4));
    let foot =
        canvas.column(area.moved(1, 6)).line(&figure, Font::Large.pen(color).centred()).gap(4).rest().moved(-1, 0);
    let (word, word_color) = match round.reports[1 - side].attack {
        _ if after.has_fallen() => (if side == 0 { t!("forecast-you-fall") } else { t!("forecast-it-falls") }, GOLD[3]),
        _ if side == 0 && round.revived => (t!("forecast-revived"), ORANGE[4]),
        Some(Attack::Stopped) => (t!("forecast-blocked"), TEAL[4]),
        Some(Attack::Reflected) => (t!("forecast-reflected"), TEAL[4]),
        Some(Attack::BrokeThrough) => (t!("forecast-broken"), GOLD[3]),
        _ if after.armour != before.armour => {
            canvas.blit_centred(Icon::Armour.sprite(), foot.left_part(34).head(8).centre());
            let armour = format!("{:+}", after.armour - before.armour);
            canvas.write(&armour, foot.past(27), Font::Body.pen(GREY[4]));
            return;
        }
        _ if after.shield.is_some() => (t!("forecast-shielded"), TEAL[4]),
        _ => (if side == 0 { t!("forecast-you") } else { t!("forecast-foe") }, GREY[4]),
    };
    canvas.write(&word, foot, Font::Small.pen(word_color).centred());
}

/// The picture that goes with a side's forecast.
pub fn forecast_sign(round: &Round, side: usize) -> Icon {
    match (round.reports[1 - side].attack, round.after[side].shield) {
        _ if round.after[side].has_fallen() => Icon::Skull,
        (Some(Attack::Stopped), _) => Icon::Shield,
        (Some(Attack::Reflected), _) => Icon::ShieldReflecting,
        (Some(Attack::BrokeThrough), _) => Icon::StrongHit,
        (_, Some(shield)) => Icon::of_shield(shield),
        _ => Icon::Heart,
    }
}

/// A large card whose shapes are in its element's colour.
pub fn inked(cast: Cast) -> Canvas {
    let mut card = widgets::card(cast.spell, CardSize::Large).clone();
    card.recolor(card.area(), |color| if color == BLACK { element_ramp(cast.element)[1] } else { color });
    card
}

pub fn turned_clockwise(picture: &Canvas) -> Canvas {
    Canvas::from_fn(picture.height(), picture.width(), |x, y| picture.get(y, picture.height() - 1 - x))
}

/// The card with its element's sign on top. A black card lies as it is held, with a sign at each edge.
pub fn draw_ringed_card(canvas: &mut Canvas, cast: Cast, turns: bool, refused: bool) {
    let (x, y) = RING_CENTRE;
    let quarters = if turns { cast.element.turn() / 90 } else { 0 };
    let card = (0..quarters).fold(inked(cast), |card, _| turned_clockwise(&card));
    canvas.blit_centred(&card, RING_CENTRE);
    if refused {
        canvas.line((x - 17, y + 19), (x + 17, y - 19), 4, RED[2]);
    }
    let clockwise = Element::ALL.into_iter().cycle().skip_while(|&element| element != cast.element);
    let edges = [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().take(if turns { 4 } else { 1 });
    for ((across, down), element) in edges.zip(clockwise) {
        let at = (x + across * (RING_RADIUS - 1), y + down * (RING_RADIUS - 1));
        if element == cast.element {
            canvas.disc(at, 12, BLACK);
            canvas.disc(at, 11, WHITE);
            canvas.disc(at, 9, element_ramp(element)[1]);
        }
        canvas.blit_centred(Icon::of_element(element).sprite(), at);
    }
}

/// A button that is pressed again and again, for a cast that waits for a tap.
pub fn draw_tap_prompt(canvas: &mut Canvas, (x, y): (i32, i32), seconds: f32) {
    let area = Rect::new(x - 20, y - 20, 40, 40);
    widgets::panel(canvas, area, GOLD);
    canvas.blit_centred(Picture::Button.sprite(), (x, y + 2 * i32::from(seconds.fract() < 0.5) - 1));
}
