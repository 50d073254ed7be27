//! Paints the campaign. Names and lines may come from anybody's campaign, so each is cut or wrapped to its room.

mod battle;
mod forecast;
mod furniture;
mod hints;
mod looks;
mod map;
mod notices;
mod pages;
mod panels;
mod shop;
mod speech;

pub use looks::item_icon;
pub use pages::front;
pub use speech::pages;

use art::campaign::{TILE, story_backdrop};
use rules::campaign::{Event, Stage, Team};
use ui::input::Controller;
use ui::{Canvas, Font, Rect, WIDTH, palette::GREY};

use super::{
    camera::MAP_WINDOW,
    field::Field,
    list::Row,
    menus::{Page, Pick},
    steps::Step,
};
use crate::inset;
use furniture::List;

/// The gap round panels.
const GAP: i32 = 3;

/// The part of the screen in which the cursor must stay, clear of any wide panel.
pub fn map_window(field: &Field) -> Rect {
    let bottom = match field.page() {
        _ if field.playback.speech().is_some() => speech::BOX.y,
        Some(Page::Tools | Page::Forecast | Page::Spells) => forecast::TOP,
        _ => MAP_WINDOW.bottom(),
    };
    Rect { height: bottom - MAP_WINDOW.y, ..MAP_WINDOW }
}

/// Paints a game in play.
pub fn field(canvas: &mut Canvas, field: &Field, cx: &ui::input::Input) {
    let seconds = cx.animation_time();
    match (field.steps.last(), &field.playback.show) {
        (Some(&Step::ChapterTitle { seconds }), _) => pages::chapter_title(canvas, field, seconds),
        (Some(Step::Victory), _) => pages::victory(canvas, field, seconds),
        (Some(Step::End), _) => pages::end(canvas, field, seconds),
        (_, Some(show)) if field.shown.stage == Stage::Won && matches!(show.event, Event::Dialogue { .. }) => {
            canvas.blit(story_backdrop(true), 0, 0);
            speech::draw(canvas, field, show, seconds);
        }
        (_, Some(show)) => {
            if !battle::fills_screen(field, show) {
                map::draw(canvas, field, seconds);
                panels::status_bar(canvas, field);
            }
            battle::draw(canvas, field, show, seconds);
            notices::draw(canvas, field, show, seconds);
            speech::draw(canvas, field, show, seconds);
        }
        (step, None) => {
            map::draw(canvas, field, seconds);
            panels::status_bar(canvas, field);
            match step {
                Some(&Step::Menu { page, marked }) => menu(canvas, field, page, marked, cx),
                _ if field.shown.phase == Team::Player => beside_the_map(canvas, field, cx),
                _ => {}
            }
        }
    }
    if let Some((text, _)) = &field.toast {
        notices::ribbon(canvas, text, None, MAP_WINDOW.y + 6);
    }
    hints::of_field(canvas, field, cx);
}

/// Where a panel of this size goes on the side away from the cursor: at the top, or at the bottom.
fn far_corner(field: &Field, width: i32, height: i32, top: bool) -> Rect {
    corner(field.camera.panels_left, top, width, height)
}

/// Where one goes on the cursor's own side, above or below it.
fn near_corner(field: &Field, width: i32, height: i32) -> Rect {
    let top = field.camera.place(field.cursor).1 > MAP_WINDOW.centre_y() - 12;
    corner(!field.camera.panels_left, top, width, height)
}

/// Where one goes next to the cursor, clear of the tiles that a bow reaches and of the camera's view.
fn beside_cursor(field: &Field, width: i32, height: i32) -> Rect {
    let (x, y) = field.camera.place(field.cursor);
    let x = if field.camera.panels_left { x - 2 * TILE - GAP - width } else { x + 3 * TILE + GAP };
    let lowest = MAP_WINDOW.bottom() - 2 * GAP - inset::HEIGHT - height;
    Rect::new(x, (y + (TILE - height) / 2).min(lowest).max(MAP_WINDOW.y + GAP), width, height)
}

fn corner(left: bool, top: bool, width: i32, height: i32) -> Rect {
    let room = MAP_WINDOW.inset(GAP);
    let x = if left { room.x } else { room.right() - width };
    Rect::new(x, if top { room.y } else { room.bottom() - height }, width, height)
}

/// Draws the camera's view in a bottom corner if cards are in use, and returns the width that it took.
fn camera_inset(canvas: &mut Canvas, left: bool, cx: &ui::input::Input) -> i32 {
    if cx.controller != Controller::Cards {
        return 0;
    }
    let area = corner(left, false, inset::WIDTH, inset::HEIGHT);
    inset::draw(canvas, area, cx);
    area.width + GAP
}

/// The panels that describe what is under the cursor.
fn beside_the_map(canvas: &mut Canvas, field: &Field, cx: &ui::input::Input) {
    let moving = field.planned().map(|(unit, _)| unit);
    if let Some(unit) = field.unit_at_cursor().or(moving) {
        if field.preferences.unit_sheet {
            panels::unit_sheet(canvas, field, unit, far_corner(field, panels::SHEET.0, panels::SHEET.1, true));
        } else {
            panels::unit_card(canvas, field, unit, far_corner(field, panels::CARD.0, panels::CARD.1, true));
        }
        if field.preferences.weapon_panel {
            panels::weapon(canvas, field, unit, near_corner(field, panels::ITEM.0, panels::ITEM.1));
        }
    }
    along_the_bottom(canvas, field, cx);
}

fn along_the_bottom(canvas: &mut Canvas, field: &Field, cx: &ui::input::Input) {
    let left = field.camera.panels_left;
    let taken = camera_inset(canvas, left, cx);
    if field.preferences.terrain_panel {
        let area = far_corner(field, panels::TERRAIN.0, panels::TERRAIN.1, false);
        panels::terrain(canvas, field, Rect { x: area.x + if left { taken } else { -taken }, ..area });
    }
}

fn menu(canvas: &mut Canvas, field: &Field, page: Page, marked: usize, cx: &ui::input::Input) {
    let rows = field.rows(page);
    let list = List::new(&rows, marked, cx);
    match page {
        Page::Shop => shop::draw(canvas, field, list, cx),
        Page::Forecast | Page::Spells => forecast::draw(canvas, field, page, list, cx),
        Page::Defeat => pages::defeat(canvas, field, list, cx),
        Page::Pause | Page::Rules | Page::AskRestart => pages::pause(canvas, field, page, list, cx),
        Page::Panels => {
            beside_the_map(canvas, field, cx);
            let (width, height) = list.size();
            let beside_sheet = panels::SHEET.0 + 2 * GAP;
            let x = if field.camera.panels_left { beside_sheet } else { WIDTH - beside_sheet - width };
            let under_weapon = near_corner(field, 0, 0).y < MAP_WINDOW.centre_y();
            list.draw(canvas, Rect { x, ..corner(true, !under_weapon, width, height) });
        }
        Page::Actions | Page::Tools | Page::Bag | Page::Item => unit_menu(canvas, field, page, list, cx),
    }
}

fn unit_menu(canvas: &mut Canvas, field: &Field, page: Page, list: List<Pick>, cx: &ui::input::Input) {
    let Some((unit, plan)) = field.planned() else { return };
    let campaign = field.game.campaign();
    let list = match page {
        Page::Bag => list.headed("Bag"),
        Page::Item => list.headed(&campaign.item(unit.bag[plan.slot].id).name),
        _ => list,
    };
    let (width, height) = list.size();
    let place = if page == Page::Actions {
        beside_cursor(field, width, height)
    } else {
        far_corner(field, width, height, true)
    };
    list.draw(canvas, place);
    if field.foreseen().is_some() {
        return forecast::draw(canvas, field, page, list, cx);
    }
    along_the_bottom(canvas, field, cx);
    let area = near_corner(field, panels::ITEM.0, panels::ITEM.1);
    match (page, list.marked()) {
        (_, &Row { pick: Pick::Item(slot), .. }) => panels::item(canvas, campaign, unit.bag[slot], area),
        (Page::Item, _) => panels::item(canvas, campaign, unit.bag[plan.slot], area),
        _ if field.preferences.weapon_panel => panels::weapon(canvas, field, unit, area),
        _ => {}
    }
}

/// Greys and darkens all but the two bars.
fn dim(canvas: &mut Canvas) {
    canvas.recolor(MAP_WINDOW, |color| color.tinted(GREY).darker().darker());
}

/// `text`, cut short with dots if it is wider than `width`.
fn fitted(font: Font, text: &str, width: i32) -> String {
    if font.width(text) <= width {
        return text.to_owned();
    }
    let mut used = font.width("..");
    let fits = |letter: &char| {
        used += font.width(letter.encode_utf8(&mut [0; 4]));
        used <= width
    };
    text.chars().take_while(fits).chain("..".chars()).collect()
}
