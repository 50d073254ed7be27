//! A side quest's offer, the choice of a party, and the difficulty.

use art::campaign::{Colours, TILE, draw_unit, story_backdrop};
use rules::{Difficulty, campaign::Command};
use ui::{
    Canvas, Font, Menu, Rect,
    input::Input,
    palette::{GOLD, GREY, WHITE},
    widgets::{self, PANEL, note},
};
use words::t;

use super::{
    panels,
    places::{GAP, camera_inset, dim},
};
use crate::{
    games::campaign::{
        prompts::{Pick, Request},
        scene::Scene,
        viewport::MAP_WINDOW,
        wording,
    },
    players::difficulty_picture,
};

const OFFER: Rect = MAP_WINDOW.middle(340).below(14).head(112);
const OFFER_STORY: Rect = OFFER.inset(9).below(38).head(44);

pub fn offer(canvas: &mut Canvas, scene: &Scene, menu: &Menu<Pick>, input: &Input) {
    let (chapter, area) = (scene.game.chapter(), OFFER);
    dim(canvas);
    widgets::panel(canvas, area, PANEL);
    let inside = area.inset(9);
    canvas.write_heading(&t!("side-quest"), inside, Font::Small, GREY[4]);
    canvas.write_heading(&chapter.title, inside.below(14), Font::Large, GOLD[3]);
    let story = chapter.offer.as_ref().map_or_else(|| t!("side-quest.offer"), String::from);
    canvas.paragraph(&story, OFFER_STORY, Font::Body.pen(WHITE).centred());
    canvas.write_heading(&panels::objective(scene), inside.foot(10), Font::Body, GOLD[4]);
    let list = menu.list(None, input).draw(canvas, Rect::SCREEN.middle(180).below(area.bottom() + 6));
    note(canvas, &menu.marked().note, Rect::SCREEN.middle(280).below(list.bottom() + 6), GREY);
    camera_inset(canvas, false, input);
}

pub fn party(canvas: &mut Canvas, scene: &Scene, menu: &Menu<Pick>, input: &Input) {
    let (company, room) = (scene.game.company(), MAP_WINDOW.inset(GAP));
    canvas.blit(story_backdrop(false), 0, 0);
    let going = company.iter().filter(|unit| !unit.resting).count();
    let heading = t!("party-heading", going = going, most = scene.game.party_limit().unwrap_or(going));
    menu.list(Some(heading), input).draw(canvas, room.left_part(176));

    let marked = match menu.marked().value {
        Pick::Ask(Request::PlayQuietly(Command::Choose { member })) => member,
        _ => 0,
    };
    let beside = room.past(176 + GAP);
    let row = beside.head(TILE + 16);
    widgets::panel(canvas, row, PANEL);
    let pitch = ((row.width - TILE - 10) / (company.len() as i32 - 1).max(1)).min(TILE + 2);
    for (member, unit) in company.iter().enumerate() {
        let (x, look) = (row.x + 5 + pitch * member as i32, story::costume(scene.campaign, unit));
        let colours = if unit.resting { Colours::Spent } else { Colours::Player };
        draw_unit(canvas, x, row.y + 8, look, colours, !unit.resting, false, input.animation_time());
        if member == marked {
            canvas.fill(Rect::new(x + 2, row.bottom() - 7, TILE - 4, 2), GOLD[3]);
        }
    }
    let sheet = beside.below(row.height + GAP).left_part(panels::SHEET.0).head(panels::SHEET.1);
    panels::unit_sheet(canvas, scene.campaign, &company[marked], sheet);
    note(canvas, &panels::objective(scene), sheet.moved(0, sheet.height + GAP).left_part(sheet.width - 12), PANEL);
    camera_inset(canvas, false, input);
}

/// The difficulty's picture and name, in a panel at the top of `room`.
pub fn difficulty(canvas: &mut Canvas, difficulty: Difficulty, room: Rect) {
    let area = room.head(42);
    widgets::panel(canvas, area, PANEL);
    canvas.blit(difficulty_picture(difficulty).sprite(), area.x + 5, area.y + 5);
    let words = area.inset(8).past(34);
    canvas.write_fitted(&t!("campaign-difficulty"), words, Font::Small.pen(GREY[4]));
    canvas.write_name(&wording::difficulty(difficulty), words.below(13), GOLD[3]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_quest_s_offer_fits_in_every_language() {
        for (language, _) in words::BUILT_IN {
            let campaign = words::speaking(language, || story::translated(&story::built_in()));
            for offer in campaign.chapters.iter().filter_map(|chapter| chapter.offer.as_ref()) {
                assert!(Font::Body.height(offer, OFFER_STORY.width) <= OFFER_STORY.height, "{offer}");
            }
        }
    }
}
