//! Rewards, chests, camps and forges: up to three offers, each picked with a card. There is no clock.

use art::arena::{Backdrop, FLOOR, Figure, Icon, Motion};
use rules::quest::{Kit, Offer, Run, Site, Stop};
use ui::{
    Canvas, Font, HEIGHT, Rect, WIDTH,
    palette::{BLACK, GOLD, GREY, TEAL, WHITE},
};
use words::Named;

use super::{looks, status};
use crate::screens::{
    Context,
    fight::hud,
    menu::{self, Menu},
};

/// The middle of the part of the scene that the offers leave in view.
const SCENE_X: i32 = 84;
const ROW_PITCH: i32 = 73;

pub fn menu(offers: &[Offer], cx: &mut Context) -> Menu<usize> {
    let labels = offers.iter().map(|offer| match offer {
        Offer::Item(worn) => worn.item.name.clone(),
        Offer::Study(spell) => format!("Study {}", spell.name()),
        Offer::Vigour(_) => "Grow stronger".to_owned(),
        Offer::Sleep => "Sleep".to_owned(),
    });
    Menu::new(cx, labels.enumerate())
}

pub fn draw(canvas: &mut Canvas, menu: &Menu<usize>, run: &Run, cx: &Context) {
    let Stop::Choice { site, offers } = &run.stop else { return };
    let (land, seconds) = (looks::backdrop(run.current_act()), cx.animation_time());
    let (backdrop, heading, title) = match site {
        Site::Reward => (land, "Spoils", "Choose one reward"),
        Site::Chest => (land, "Treasure", "Choose one treasure"),
        Site::Camp => (Backdrop::Camp, "Camp", "How will you spend the night?"),
        Site::Forge => (Backdrop::Forge, "Forge", "Choose one thing to improve"),
    };
    backdrop.draw(canvas, seconds);
    if backdrop != land {
        // The fire and the anvil are in the middle of their pictures, where the offers would hide them.
        canvas.blit(&canvas.clone(), SCENE_X + 30 - WIDTH / 2, 0);
    }
    canvas.recolor(Rect::new(2 * SCENE_X - 7, 0, WIDTH, HEIGHT), |color| color.darker().darker().darker());
    Figure::Hero.draw(canvas, SCENE_X - 44, FLOOR, Motion::Idle, seconds, false);
    if backdrop == land {
        let chest = Icon::Chest.sprite().scaled(3);
        canvas.blit(&chest, SCENE_X + 14, FLOOR + 3 - chest.height());
    }
    status::strip(canvas, run, title);
    canvas.text(heading, SCENE_X, 52, Font::Large.pen(GOLD[3]).centred());
    let top = 36 + (3 - offers.len() as i32) * ROW_PITCH / 2;
    for (&index, label, sign, marked) in menu.choices() {
        let area = Rect::new(165, top + index as i32 * ROW_PITCH, 312, ROW_PITCH - 2);
        let room = status::choice(canvas, area, sign, marked);
        draw_offer(canvas, room, offers[index], label, &run.kit);
    }
    canvas.text(menu::hint(cx), 321, 258, Font::Small.pen(WHITE).centred());
}

fn draw_offer(canvas: &mut Canvas, room: Rect, offer: Offer, label: &str, kit: &Kit) {
    let (picture, text, aside) = match offer {
        Offer::Item(new) => {
            let aside = match kit.in_slot(new.item.slot) {
                None => format!("For your empty {} slot.", new.item.slot.name().to_lowercase()),
                Some(old) if old.item == new.item => format!("Now: {}", old.text()),
                Some(old) => format!("Replaces {}: {}", old.item.name, old.text()),
            };
            (looks::item(new.item).scaled(2), new.text(), aside)
        }
        Offer::Study(spell) => {
            let mut studied = kit.clone();
            studied.studied.push(spell);
            let [now, then] = [kit, &studied].map(|kit| kit.rest_rounds(spell));
            let text = format!("Its rest is cut from {now} rounds to {then}.");
            (Icon::Book.sprite().scaled(3), text, format!("{}: {}.", spell.name(), words::summary(spell.effect())))
        }
        Offer::Vigour(more) => {
            (Icon::Heart.sprite().scaled(3), format!("Gain {more} health, for good."), String::new())
        }
        Offer::Sleep => (Icon::Campfire.sprite().scaled(3), "Wake with full health.".to_owned(), String::new()),
    };
    let centre = (room.x + 22, room.centre_y() - 2);
    canvas.disc(centre, 23, BLACK);
    canvas.disc(centre, 22, GOLD[1]);
    canvas.disc(centre, 20, GREY[1]);
    canvas.blit(&picture, centre.0 - picture.width() / 2, centre.1 - picture.height() / 2);

    let words = Rect { x: room.x + 50, width: room.width - 50, ..room };
    let end = canvas.text(label, words.x, words.y - 1, Font::Body.pen(GOLD[3]));
    if let Offer::Item(worn) = offer {
        (0..worn.level as i32).for_each(|level| hud::icon(canvas, Icon::Star, end + 10 + 12 * level, words.y + 3));
        canvas.text(worn.item.slot.name(), words.right(), words.y, Font::Small.pen(TEAL[4]).right());
    }
    let below = canvas.paragraph(&text, Rect { y: words.y + 13, ..words }, Font::Small.pen(WHITE));
    canvas.paragraph(&aside, Rect { y: below, height: words.bottom() - below, ..words }, Font::Small.pen(GREY[3]));
}
