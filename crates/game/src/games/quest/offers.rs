//! Rewards, chests, camps and forges: up to three offers, each picked by holding a card still. There is no clock.

use art::arena::{Backdrop, FLOOR, Icon, Motion};
use rules::quest::{Offer, Run, Site, Stop};
use ui::{
    Canvas, Choice, Font, Menu, Rect, WIDTH,
    input::Input,
    menu::SignPlace,
    palette::{BLACK, GOLD, GREY, WHITE},
    widgets::{self, CardSize},
};
use words::{Named, t};

use super::{
    looks,
    rebus::{Rebus, Sign},
    status,
};
use crate::screen::inset;

/// The middle of the part of the scene that the offers leave in view.
const SCENE_X: i32 = 84;
/// The part that they cover.
const SHADE: Rect = Rect::SCREEN.past(2 * SCENE_X - 7);
const ROW_PITCH: i32 = 73;
/// Pixels for an offer's name and its rebus.
pub const TITLE_WIDTH: i32 = 212;
const CAMERA: Rect = Rect::SCREEN.foot(inset::HEIGHT).left_part(2 * SCENE_X - 7).middle(inset::WIDTH);

pub fn menu(offers: &[Offer]) -> Menu<usize> {
    let choice = |(place, offer): (usize, &Offer)| match *offer {
        Offer::Item(worn) => Choice::new(place, looks::item_name(worn.item)).note(looks::item_effect(worn)),
        Offer::Study(spell) => Choice::new(place, t!("quest-study", spell = spell.name())),
        Offer::Vigour(_) => Choice::new(place, t!("quest-vigour")),
        Offer::Sleep => Choice::new(place, t!("quest-sleep")).note(t!("quest-sleep.effect")),
    };
    Menu::new(offers.iter().enumerate().map(choice).map(Choice::lasting))
}

/// The ids of a site's name and of its question.
pub fn site_texts(site: Site) -> [&'static str; 2] {
    match site {
        Site::Reward => ["quest-reward", "quest-reward.question"],
        Site::Chest => ["quest-chest", "quest-chest.question"],
        Site::Camp => ["quest-camp", "quest-camp.question"],
        Site::Forge => ["quest-forge", "quest-forge.question"],
    }
}

pub fn draw(canvas: &mut Canvas, menu: &Menu<usize>, run: &Run, input: &Input) {
    let Stop::Choice { site, offers } = &run.stop else { return };
    let (land, seconds) = (looks::backdrop(run.current_act()), input.animation_time());
    let [heading, title] = site_texts(*site).map(|id| t!(id));
    let backdrop = match site {
        Site::Reward | Site::Chest => land,
        Site::Camp => Backdrop::Camp,
        Site::Forge => Backdrop::Forge,
    };
    backdrop.draw(canvas, seconds);
    if backdrop != land {
        // The fire and the anvil are in the middle of their pictures, where the offers would hide them.
        canvas.blit(&canvas.clone(), SCENE_X + 30 - WIDTH / 2, 0);
    }
    canvas.recolor(SHADE, |color| color.darker().darker().darker());
    let places: &[i32] = if run.terms.partner.is_some() { &[26, 68] } else { &[40] };
    for (hero, &x) in run.terms.heroes().zip(places) {
        looks::hero(hero).draw(canvas, x, FLOOR, Motion::Idle, seconds, false);
    }
    if backdrop == land {
        let chest = Icon::Chest.sprite().scaled(3);
        canvas.blit(&chest, SCENE_X + 22, FLOOR + 3 - chest.height());
    }
    inset::draw(canvas, CAMERA, input);
    status::strip(canvas, run, &title);
    canvas.text(&heading, SCENE_X, 56, Font::Large.pen(GOLD[3]).centred());
    let list = SHADE.past(1).padded(3, 0).below(34 + (3 - offers.len() as i32) * ROW_PITCH / 2);
    menu.draw_panels(
        canvas,
        list.rows(ROW_PITCH - 2, 2).take(offers.len()),
        SignPlace::Left,
        input,
        |canvas, tile, room| {
            draw_offer(canvas, room, offers[tile.choice.value], &tile.choice.label, run);
        },
    );
    let hint = t!("quest-hold-hint", controller = input.controller.id());
    menu.draw_hint(canvas, list, &hint, input);
}

fn draw_offer(canvas: &mut Canvas, room: Rect, offer: Offer, label: &str, run: &Run) {
    let (picture, rebus, text, aside) = match offer {
        Offer::Item(new) => {
            let aside = match run.kit.in_slot(new.item.slot) {
                None => looks::slot(new.item.slot, "filled"),
                Some(old) if old.item == new.item => t!("quest-item-now", effect = looks::item_effect(old)),
                Some(old) => {
                    t!("quest-item-replaces", name = looks::item_name(old.item), effect = looks::item_effect(old))
                }
            };
            (looks::item(new.item).scaled(2), Rebus::of_item(new), looks::item_effect(new), aside)
        }
        Offer::Study(spell) => {
            let [now, then] = run.rests(spell);
            let signs =
                [Sign::Picture(Icon::Rest), Sign::Amount(now.to_string()), Sign::Then, Sign::Amount(then.to_string())];
            let aside = t!("quest-study.aside", spell = spell.name(), effect = words::summary(spell.effect()));
            let mut picture = Canvas::new(44, 44);
            picture.blit(&Icon::Book.sprite().scaled(3), 0, 0);
            picture.blit(widgets::card(spell, CardSize::Small), 23, 17);
            (picture, Rebus(signs.into()), t!("quest-study.effect", now = now, then = then), aside)
        }
        Offer::Vigour(more) => {
            let rebus = Rebus::new(&[], &[Icon::Heart], format!("+{more}"));
            (Icon::Heart.sprite().scaled(3), rebus, t!("quest-vigour.effect", health = more), String::new())
        }
        Offer::Sleep => {
            let rebus = Rebus::new(&[Icon::BrokenHeart], &[Icon::Heart], run.max_health.to_string());
            (Icon::Campfire.sprite().scaled(3), rebus, t!("quest-sleep.effect"), String::new())
        }
    };
    let centre = (room.x + 22, room.centre_y() - 4);
    canvas.disc(centre, 23, BLACK);
    canvas.disc(centre, 22, GOLD[1]);
    canvas.disc(centre, 20, GREY[1]);
    canvas.blit_centred(&picture, centre);
    if let Offer::Item(worn) = offer {
        status::stars(canvas, (centre.0, centre.1 + 25), worn.level);
    }

    let words = room.past(50);
    canvas.write(label, words, Font::Body.pen(GOLD[3]));
    rebus.draw(canvas, words.left_part(TITLE_WIDTH).right_part(rebus.width()).moved(0, -3));
    canvas.column(words).gap(14).paragraph(&text, Font::Small.pen(WHITE)).paragraph(&aside, Font::Small.pen(GREY[3]));
}
