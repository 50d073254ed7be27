//! How a knock-out looks between its matches.

use art::{
    arena::{Backdrop, Icon},
    menus::{Picture, RowPicture},
};
use rules::versus::KnockOut;
use ui::{
    Canvas, Color, Font, Menu, Rect, WIDTH,
    input::Input,
    palette::{BLACK, GOLD, GREY, Ramp},
    widgets,
};
use words::t;

use super::{KnockOutScreen, Pick};
use crate::{
    fight::hud,
    players::{Players, Size},
    screen::footer,
};

const FACES: Rect = Rect::SCREEN.below(40).head(88);
const ENTRANTS: Rect = Rect::SCREEN.below(136).head(40);

pub fn draw(screen: &KnockOutScreen, canvas: &mut Canvas, input: &Input) {
    let (menu, seconds) = (screen.menu(), input.animation_time());
    Backdrop::Arena.draw(canvas, seconds);
    canvas.recolor(Rect::SCREEN, Color::darker);
    let heading = match screen.knock_out.as_ref().map(|knock_out| knock_out.queue().len()) {
        Some(1) => t!("knock-out-champion"),
        Some(2) => t!("knock-out-final"),
        _ => t!("title-knock-out"),
    };
    canvas.write_heading(&heading, Rect::SCREEN.padded(106, 10), Font::Large, GOLD[3]);
    let Some(knock_out) = &screen.knock_out else { return draw_joining(screen, &menu, canvas, input) };
    let mut face = |number: u8, x: i32, ramp: Ramp| {
        let frame = FACES.middle(FACES.height).moved(x, 0);
        widgets::panel(canvas, frame, ramp);
        canvas.blit_centred(screen.players.owner_of(number).picture(Size::Large), frame.centre());
    };
    if let Some([left, right]) = knock_out.next_match() {
        face(left, -90, hud::SIDES[0]);
        face(right, 90, hud::SIDES[1]);
        canvas.blit_centred(&Picture::Versus.sprite().scaled(2), FACES.centre());
    } else if let Some(champion) = knock_out.champion() {
        face(champion, 0, GOLD);
        let bob = (3.0 * (seconds * 3.0).sin()) as i32;
        for x in [-90, 90] {
            canvas.blit_centred(&Picture::Scores.sprite().scaled(2), (WIDTH / 2 + x, FACES.centre_y() + bob));
        }
    }
    draw_entrants(canvas, knock_out, &screen.players);
    if screen.is_asking {
        menu.draw_dialog(canvas, &t!("knock-out-end.question"), &footer::hint(input), input, &|_| None);
    } else {
        menu.draw_row(canvas, Rect::SCREEN.below(180), 100, seconds);
        footer::draw(canvas, &menu, input);
    }
}

fn draw_joining(screen: &KnockOutScreen, menu: &Menu<Pick>, canvas: &mut Canvas, input: &Input) {
    let joined = Rect::SCREEN.padded(106, 0).below(38).head(46);
    for (&number, place) in screen.joined.iter().zip(joined.middle(8 * 24).grid(8, (24, 22), 0)) {
        canvas.blit_centred(screen.players.owner_of(number).picture(Size::Small), place.centre());
    }
    menu.draw_grid(canvas, Rect::SCREEN.below(102).head(140), input.animation_time(), &|pick| match pick {
        Pick::Toggle(player) => Some(player.picture(Size::Medium)),
        _ => None,
    });
    for (index, choice) in menu.choices().iter().enumerate() {
        let has_joined = matches!(&choice.value, Pick::Toggle(player) if player.number.is_some_and(|it| screen.joined.contains(&it)));
        if let Some(area) = menu.area_of(index).filter(|_| has_joined) {
            canvas.blit_centred(&RowPicture::Yes.sprite().scaled(2), (area.centre_x() - 26, area.y + 42));
        }
    }
    menu.draw_footer(canvas, &t!("knock-out-join"), input);
}

/// Everybody, with a star for each win. Those who are out are dark.
fn draw_entrants(canvas: &mut Canvas, knock_out: &KnockOut, players: &Players) {
    let (entrants, queue) = (knock_out.entrants(), knock_out.queue());
    widgets::panel(canvas, ENTRANTS.middle(28 * entrants.len() as i32 + 12), GREY);
    for (&number, place) in entrants.iter().zip(ENTRANTS.middle_columns(entrants.len(), 28)) {
        let player = players.owner_of(number);
        let shade = |color: Color| if queue.contains(&number) { color } else { color.tinted(GREY).darker().darker() };
        canvas.blit_recolored(player.picture(Size::Small), place.x + 5, place.y + 5, shade);
        let stars = place.foot(18).middle_columns(knock_out.wins(number), 5);
        stars.for_each(|star| canvas.blit_centred(Icon::Star.sprite(), star.centre()));
        if !queue.contains(&number) {
            canvas.line((place.x + 5, place.y + 22), (place.x + 22, place.y + 5), 2, BLACK);
        }
    }
}
