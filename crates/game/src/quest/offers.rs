//! Rewards, chests, camps and forges: up to three offers, each picked with a card. There is no clock.

use art::arena::{Backdrop, FLOOR, Figure, Icon, Motion};
use rules::quest::{Kit, Offer, Run, Site, Stop};
use ui::{
    Canvas, Font, Menu, Rect, WIDTH,
    input::Input,
    palette::{BLACK, GOLD, GREY, TEAL, WHITE},
};
use words::{Named, t};

use super::{looks, status};

/// The middle of the part of the scene that the offers leave in view.
const SCENE_X: i32 = 84;
/// The part that they cover.
const SHADE: Rect = Rect::SCREEN.past(2 * SCENE_X - 7);
const ROW_PITCH: i32 = 73;

pub fn menu(offers: &[Offer], input: &mut Input) -> Menu<usize> {
    let labels = offers.iter().map(|offer| match offer {
        Offer::Item(worn) => looks::item_name(worn.item),
        Offer::Study(spell) => t!("quest-study", spell = spell.name()),
        Offer::Vigour(_) => t!("quest-vigour"),
        Offer::Sleep => t!("quest-sleep"),
    });
    Menu::new(input, labels.enumerate())
}

pub fn draw(canvas: &mut Canvas, menu: &Menu<usize>, run: &Run, input: &Input) {
    let Stop::Choice { site, offers } = &run.stop else { return };
    let (land, seconds) = (looks::backdrop(run.current_act()), input.animation_time());
    let (backdrop, heading, title) = match site {
        Site::Reward => (land, t!("quest-reward"), t!("quest-reward.question")),
        Site::Chest => (land, t!("quest-chest"), t!("quest-chest.question")),
        Site::Camp => (Backdrop::Camp, t!("quest-camp"), t!("quest-camp.question")),
        Site::Forge => (Backdrop::Forge, t!("quest-forge"), t!("quest-forge.question")),
    };
    backdrop.draw(canvas, seconds);
    if backdrop != land {
        // The fire and the anvil are in the middle of their pictures, where the offers would hide them.
        canvas.blit(&canvas.clone(), SCENE_X + 30 - WIDTH / 2, 0);
    }
    canvas.recolor(SHADE, |color| color.darker().darker().darker());
    Figure::Hero.draw(canvas, SCENE_X - 44, FLOOR, Motion::Idle, seconds, false);
    if backdrop == land {
        let chest = Icon::Chest.sprite().scaled(3);
        canvas.blit(&chest, SCENE_X + 14, FLOOR + 3 - chest.height());
    }
    status::strip(canvas, run, &title);
    canvas.text(&heading, SCENE_X, 52, Font::Large.pen(GOLD[3]).centred());
    let list = SHADE.past(1).padded(3, 0).below(36 + (3 - offers.len() as i32) * ROW_PITCH / 2);
    for (area, (choice, sign, marked)) in list.rows(ROW_PITCH - 2, 2).zip(menu.signed()) {
        let room = status::choice(canvas, area, sign, marked);
        draw_offer(canvas, room, offers[choice.value], &choice.label, &run.kit);
    }
    let hint = t!("menu-hint", controller = input.controller.id());
    canvas.write(&hint, list.foot(12), Font::Small.pen(WHITE).centred());
}

fn draw_offer(canvas: &mut Canvas, room: Rect, offer: Offer, label: &str, kit: &Kit) {
    let (picture, text, aside) = match offer {
        Offer::Item(new) => {
            let aside = match kit.in_slot(new.item.slot) {
                None => looks::slot(new.item.slot, "filled"),
                Some(old) if old.item == new.item => t!("quest-item-now", effect = looks::item_effect(old)),
                Some(old) => {
                    t!("quest-item-replaces", name = looks::item_name(old.item), effect = looks::item_effect(old))
                }
            };
            (looks::item(new.item).scaled(2), looks::item_effect(new), aside)
        }
        Offer::Study(spell) => {
            let mut studied = kit.clone();
            studied.studied.push(spell);
            let [now, then] = [kit, &studied].map(|kit| kit.rest_rounds(spell));
            let text = t!("quest-study.effect", now = now, then = then);
            (
                Icon::Book.sprite().scaled(3),
                text,
                t!("quest-study.aside", spell = spell.name(), effect = words::summary(spell.effect())),
            )
        }
        Offer::Vigour(more) => {
            (Icon::Heart.sprite().scaled(3), t!("quest-vigour.effect", health = more), String::new())
        }
        Offer::Sleep => (Icon::Campfire.sprite().scaled(3), t!("quest-sleep.effect"), String::new()),
    };
    let centre = (room.x + 22, room.centre_y() - 2);
    canvas.disc(centre, 23, BLACK);
    canvas.disc(centre, 22, GOLD[1]);
    canvas.disc(centre, 20, GREY[1]);
    canvas.blit_centred(&picture, centre);

    let words = room.past(50);
    let end = canvas.write(label, words.moved(0, -1), Font::Body.pen(GOLD[3]));
    if let Offer::Item(worn) = offer {
        (0..worn.level as i32)
            .for_each(|level| canvas.blit_centred(Icon::Star.sprite(), (end + 10 + 12 * level, words.y + 3)));
        canvas.write(&looks::slot(worn.item.slot, "name"), words, Font::Small.pen(TEAL[4]).right());
    }
    canvas.column(words).gap(13).paragraph(&text, Font::Small.pen(WHITE)).paragraph(&aside, Font::Small.pen(GREY[3]));
}
