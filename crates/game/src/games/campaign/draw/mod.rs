//! Paints the campaign. Names and lines may come from anybody's campaign, so each is cut or wrapped to its room.

mod battle;
mod briefing;
mod forecast;
mod hints;
mod lesson;
mod map;
mod notices;
mod offers;
mod pages;
mod panels;
mod places;
mod shop;
mod sites;
mod speech;
mod spells;
mod whole_map;

pub use pages::start_menu;

use art::campaign::story_backdrop;
use rules::campaign::{Stage, Team, Terrain};
use ui::{Canvas, Menu, Rect, input::Input, palette::BLACK};
use words::t;

use super::{
    prompts::{Pick, Prompt},
    scene::Scene,
    viewport::MAP_WINDOW,
};
use crate::screen::events::{Mode, Page};
use places::{GAP, beside_cursor, camera_inset, corner, cursor_is_low, far_corner, near_corner};

/// The part of the screen in which the cursor must stay, clear of any wide panel.
pub fn map_window(scene: &Scene) -> Rect {
    let bottom = match scene.mode() {
        Mode::Dialogue => speech::BOX.y,
        Mode::Menu(Page::Weapon | Page::Forecast | Page::Spells) | Mode::Blow => forecast::TOP,
        Mode::Hero if scene.forecast().is_some() => forecast::TOP,
        Mode::Cast => MAP_WINDOW.bottom() - forecast::STRIP_HEIGHT,
        _ => MAP_WINDOW.bottom(),
    };
    MAP_WINDOW.head(bottom - MAP_WINDOW.y)
}

/// Paints a game in play.
pub fn play(canvas: &mut Canvas, scene: &Scene, input: &Input) {
    let seconds = input.animation_time();
    match (scene.mode(), scene.playback.current()) {
        (Mode::ChapterTitle, _) => {
            pages::chapter_title(canvas, scene);
            map::prepare(scene, seconds);
        }
        (Mode::WholeMap, _) => {
            canvas.fill(Rect::SCREEN, BLACK);
            panels::status_bar(canvas, scene);
            whole_map::draw(canvas, scene, MAP_WINDOW.inset(GAP), seconds);
        }
        (Mode::Victory, _) => pages::victory(canvas, scene, seconds),
        (Mode::End, _) => pages::end(canvas, scene, seconds),
        (Mode::Dialogue, Some(animation)) if scene.battle.stage == Stage::Won => {
            canvas.blit(story_backdrop(true), 0, 0);
            speech::draw(canvas, scene, animation, seconds);
        }
        (_, animation) => {
            if !animation.is_some_and(|animation| battle::fills_screen(scene, animation)) {
                if !map::draw(canvas, scene, seconds) {
                    return;
                }
                panels::status_bar(canvas, scene);
            }
            if let Some(animation) = animation {
                battle::draw(canvas, scene, animation, seconds);
                notices::draw(canvas, scene, animation, seconds);
                speech::draw(canvas, scene, animation, seconds);
            } else {
                prompt(canvas, scene, input);
                lesson::draw(canvas, scene, input);
            }
        }
    }
    if let Some(text) = scene.toast {
        notices::ribbon(canvas, text, None, MAP_WINDOW.y + 6);
    }
    hints::of_play(canvas, scene, input);
}

fn prompt(canvas: &mut Canvas, scene: &Scene, input: &Input) {
    match scene.prompts.top() {
        Some(Prompt::Menu(page, open)) => menu(canvas, scene, *page, open, input),
        Some(Prompt::Lead(lead)) => {
            if lead.is_attack() {
                forecast::draw(canvas, scene, input);
            } else {
                beside_the_map(canvas, scene, input);
            }
            offers::tag(canvas, scene, lead);
        }
        Some(Prompt::Follow(_)) => {
            notices::ribbon(canvas, &t!("order-follow-ask"), None, MAP_WINDOW.y + 6);
            camera_inset(canvas, false, input);
        }
        Some(Prompt::Cast(spell, _)) => spells::aim(canvas, scene, *spell, input),
        Some(Prompt::Blow(blow, seconds_left)) => spells::announced_blow(canvas, scene, blow, *seconds_left, input),
        _ if scene.battle.phase == Team::Player => beside_the_map(canvas, scene, input),
        _ => {}
    }
}

/// The panels that describe what is under the cursor.
fn beside_the_map(canvas: &mut Canvas, scene: &Scene, input: &Input) {
    let pointed_at = scene.battle.units.iter().find(|unit| scene.tile_of(unit) == scene.viewport.cursor);
    if let Some(unit) = pointed_at.or(scene.planned().map(|(unit, _)| unit)) {
        if scene.preferences.unit_sheet {
            panels::unit_sheet(canvas, scene.campaign, unit, far_corner(scene.viewport, panels::SHEET));
        } else {
            panels::unit_card(canvas, scene.campaign, unit, far_corner(scene.viewport, panels::CARD));
        }
        panels::weapon(canvas, scene, unit, near_corner(scene.viewport, panels::ITEM));
    }
    along_the_bottom(canvas, scene, input);
}

fn along_the_bottom(canvas: &mut Canvas, scene: &Scene, input: &Input) {
    let left = scene.viewport.panels_left();
    let taken = camera_inset(canvas, left, input);
    if scene.preferences.terrain_panel {
        let area = corner(left, false, panels::TERRAIN).moved(if left { taken } else { -taken }, 0);
        let terrain = scene.game.map()[scene.viewport.cursor];
        let heals = if terrain == Terrain::Fort { scene.game.chapter().forts_heal } else { 0 };
        panels::terrain(canvas, scene.campaign.ground(terrain), heals, area);
    }
}

fn menu(canvas: &mut Canvas, scene: &Scene, page: Page, menu: &Menu<Pick>, input: &Input) {
    match page {
        Page::Offer => briefing::offer(canvas, scene, menu, input),
        Page::Party => briefing::party(canvas, scene, menu, input),
        Page::Shop | Page::Sell => shop::draw(canvas, scene, menu, input),
        Page::Forecast | Page::Spells => forecast::draw(canvas, scene, input),
        Page::MapSpells => spells::hand(canvas, menu, input),
        Page::Defeat => pages::defeat(canvas, scene, menu, input),
        Page::Pause => pages::pause(canvas, scene, t!("campaign-paused"), menu, input),
        Page::Rules => {
            pages::pause(canvas, scene, t!("campaign-rules"), menu, input);
            briefing::difficulty(canvas, scene.game.difficulty(), MAP_WINDOW.padded(24, 16).left_part(216));
        }
        Page::AskRestart => pages::pause(canvas, scene, t!("campaign-ask-restart"), menu, input),
        Page::AskEndPhase => {
            let heading = t!("campaign-ask-end-phase", waiting = scene.battle.waiting().count());
            pages::pause(canvas, scene, heading, menu, input);
        }
        Page::AskRewind => {
            let heading = t!("campaign-ask-rewind", turn = scene.game.rewind_turn().unwrap_or(1));
            pages::pause(canvas, scene, heading, menu, input);
        }
        Page::Panels => {
            beside_the_map(canvas, scene, input);
            let (list, left) = (menu.list(None, input), scene.viewport.panels_left());
            let past_sheet = (panels::SHEET.0 + GAP) * if left { 1 } else { -1 };
            list.draw(canvas, corner(left, !cursor_is_low(scene.viewport), list.size()).moved(past_sheet, 0));
        }
        Page::Actions | Page::Weapon | Page::Bag | Page::Item => unit_menu(canvas, scene, page, menu, input),
    }
}

fn unit_menu(canvas: &mut Canvas, scene: &Scene, page: Page, menu: &Menu<Pick>, input: &Input) {
    let Some((unit, plan)) = scene.planned() else { return };
    let (heading, slot) = match (page, menu.marked().value) {
        (Page::Bag, Pick::Item(slot)) => (Some(t!("bag-title")), Some(slot)),
        (Page::Bag, _) => (Some(t!("bag-title")), None),
        (Page::Item, _) => (Some(scene.campaign.item(unit.bag[plan.slot].id).name.to_string()), Some(plan.slot)),
        _ => (None, None),
    };
    let (list, place) = (menu.list(heading, input), if page == Page::Actions { beside_cursor } else { far_corner });
    list.draw(canvas, place(scene.viewport, list.size()));
    if scene.forecast().is_some() {
        return forecast::draw(canvas, scene, input);
    }
    along_the_bottom(canvas, scene, input);
    let area = near_corner(scene.viewport, panels::ITEM);
    match slot {
        Some(slot) => panels::item(canvas, scene.campaign, unit.bag[slot], area),
        None => panels::weapon(canvas, scene, unit, area),
    }
}
