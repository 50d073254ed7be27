//! Pages that take the whole screen: the campaign's menu, a chapter's title, pause, defeat, victory and the end.

use art::{
    arena::Icon,
    campaign::{TILE, draw_unit, story_backdrop},
};
use rules::campaign::{Campaign, Game, Stage, Team, Unit};
use ui::{
    Canvas, Color, Font, Rect, WIDTH,
    palette::{BLACK, GOLD, GREY, RED, WHITE},
    widgets::{self, PANEL, note},
};

use super::{
    camera_inset, dim,
    furniture::{List, figure, heading, name},
    hints, looks, panels,
};
use crate::campaign::{
    camera::MAP_WINDOW,
    field::Field,
    front::{self, Front},
    menus::{Page, Pick},
};

/// The middle of the sky, left of the tower.
const SKY_X: i32 = 178;
/// The width that words may take there.
const SKY_WIDTH: i32 = 340;

pub fn front(canvas: &mut Canvas, front: &Front, cx: &ui::input::Input) {
    let saved = front.saved.as_ref().and_then(|saved| saved.as_ref().ok());
    canvas.blit(story_backdrop(saved.is_some_and(|game| game.battle().stage == Stage::Finished)), 0, 0);
    heading(canvas, &front.campaign.title, (SKY_X, 20), SKY_WIDTH, Font::Huge, GOLD[3]);
    let rows = front.rows();
    let list = List::new(&rows, front.marked, cx);
    let list = match front.page {
        front::Page::Main => list,
        front::Page::AskReplace => list.headed("Replace the saved game?"),
        front::Page::AskRestart => list.headed("Restart the chapter?"),
        front::Page::NewGame => list.headed("New game"),
    };
    let area = Rect::new(SKY_X - 98, 70, 196, list.size().1);
    list.draw(canvas, area);

    let under = Rect::new(SKY_X - 160, area.bottom() + 6, 320, 0);
    match (&front.saved, list.marked().note) {
        (Some(Err(mismatch)), "") => {
            let text = format!("Cannot continue: {mismatch}. The save is kept until you start a new game.");
            note(canvas, &text, under, RED);
        }
        (Some(Ok(game)), "") if front.page != front::Page::NewGame => {
            note(canvas, &whereabouts(game), under, PANEL);
            let company: Vec<&Unit> = game.battle().team(Team::Player).collect();
            muster(canvas, game.campaign(), &company, 208, cx.animation_time());
        }
        (_, text) => _ = note(canvas, text, under, PANEL),
    }
    camera_inset(canvas, false, cx);
    hints::draw(canvas, &hints::MENU, cx);
}

fn whereabouts(game: &Game) -> String {
    match game.battle().stage {
        Stage::Finished => "The story is told".to_owned(),
        _ => format!("Chapter {}: {}, turn {}", game.chapter_number(), game.chapter().title, game.battle().turn),
    }
}

pub fn chapter_title(canvas: &mut Canvas, field: &Field, seconds: f32) {
    let game = &field.game;
    canvas.blit(story_backdrop(false), 0, 0);
    heading(canvas, &format!("Chapter {}", game.chapter_number()), (SKY_X, 22), SKY_WIDTH, Font::Large, WHITE);
    let rule = ((seconds * 400.0) as i32).min(SKY_WIDTH - 20);
    canvas.fill(Rect::new(SKY_X - rule / 2, 52, rule, 1), GOLD[2]);
    heading(canvas, &game.chapter().title, (SKY_X, 61), SKY_WIDTH, Font::Large, GOLD[3]);
    canvas.fill(Rect::new(SKY_X - rule / 2, 90, rule, 1), GOLD[2]);
    heading(canvas, &panels::objective(field), (SKY_X, 150), SKY_WIDTH, Font::Body, WHITE);
    let company: Vec<&Unit> = field.shown.team(Team::Player).collect();
    muster(canvas, game.campaign(), &company, 196, seconds);
    canvas.dither(Rect::SCREEN, BLACK, 1.0 - seconds * 2.5);
}

/// The company marching on the spot, in a panel of its own.
fn muster(canvas: &mut Canvas, campaign: &Campaign, company: &[&Unit], y: i32, seconds: f32) {
    let count = company.len() as i32;
    let pitch = ((SKY_WIDTH - TILE) / count.max(1)).min(TILE + 2);
    let width = pitch * count + TILE;
    widgets::panel(canvas, Rect::new(SKY_X - width / 2, y, width, TILE + 16), PANEL);
    for (index, unit) in (0..).zip(company) {
        let x = SKY_X - TILE / 2 + pitch * (count - 1) / 2 - pitch * index;
        draw_unit(canvas, x, y + 9, looks::look(campaign, unit), looks::colours(unit.team), true, false, seconds);
    }
}

pub fn pause(canvas: &mut Canvas, field: &Field, page: Page, list: List<Pick>, cx: &ui::input::Input) {
    canvas.recolor(MAP_WINDOW, Color::darker);
    let list = match page {
        Page::Rules => list.headed("Rules"),
        Page::AskRestart => list.headed("Restart the chapter?"),
        _ => list.headed("Paused"),
    };
    let height = list.size().1;
    list.draw(canvas, Rect::new(24, MAP_WINDOW.centre_y() - height / 2, 216, height));

    let (game, area) = (&field.game, Rect::new(248, 32, 208, 96));
    widgets::panel(canvas, area, PANEL);
    let line = |down| Rect { y: area.y + down, ..area.inset(9) };
    canvas.text(&format!("Chapter {}", game.chapter_number()), area.x + 9, area.y + 8, Font::Small.pen(GREY[4]));
    name(canvas, &game.chapter().title, line(21), GOLD[3]);
    canvas.blit(Icon::Banner.sprite(), area.x + 8, area.y + 36);
    name(canvas, &panels::objective(field), Rect { x: area.x + 25, width: area.width - 34, ..line(38) }, WHITE);
    let yet_to_act = field.shown.team(Team::Player).filter(|unit| !unit.acted).count();
    let company = field.shown.team(Team::Player).count();
    figure(canvas, "Yet to act", format!("{yet_to_act} of {company}"), line(60), WHITE);
    figure(canvas, "Foes", field.shown.team(Team::Enemy).count(), line(76), WHITE);
    note(canvas, list.marked().note, Rect { y: area.bottom() + 4, ..area }, GREY);
    camera_inset(canvas, false, cx);
}

pub fn defeat(canvas: &mut Canvas, field: &Field, list: List<Pick>, cx: &ui::input::Input) {
    dim(canvas);
    heading(canvas, "Defeat", (WIDTH / 2, 40), WIDTH, Font::Huge, RED[3]);
    let lord = field.shown.fallen.iter().find(|unit| unit.is_lord());
    let name = lord.map_or("Your leader", |lord| field.game.campaign().name(lord));
    let words = format!("{name} has fallen, but the tale need not end here.");
    heading(canvas, &words, (WIDTH / 2, 82), WIDTH - 20, Font::Body, WHITE);
    let area = Rect::centred(108, 216, list.size().1);
    list.draw(canvas, area);
    note(canvas, list.marked().note, Rect::centred(area.bottom() + 6, 320, 0), GREY);
    camera_inset(canvas, false, cx);
}

pub fn victory(canvas: &mut Canvas, field: &Field, seconds: f32) {
    let (game, battle) = (&field.game, &field.shown);
    canvas.blit(story_backdrop(true), 0, 0);
    heading(canvas, &format!("Chapter {} won!", game.chapter_number()), (SKY_X, 22), SKY_WIDTH, Font::Huge, WHITE);
    let area = Rect::new(SKY_X - 120, 70, 240, 112);
    widgets::panel(canvas, area, PANEL);
    heading(canvas, &game.chapter().title, (SKY_X, area.y + 10), area.width - 20, Font::Body, GOLD[3]);
    let line = |down| Rect { y: area.y + down, ..area.inset(12) };
    figure(canvas, "Turns", battle.turn, line(30), WHITE);
    figure(canvas, "Gold", battle.gold, line(45), WHITE);
    let fallen: Vec<&str> = battle.fallen.iter().map(|unit| game.campaign().name(unit)).collect();
    let fate = match (fallen.is_empty(), game.options().casual) {
        (true, _) => "Everybody came through.".to_owned(),
        (false, true) => format!("Back on their feet: {}", fallen.join(", ")),
        (false, false) => format!("Lost on the way: {}", fallen.join(", ")),
    };
    canvas.paragraph(&fate, Rect { height: 36, ..line(68) }, Font::Small.pen(GOLD[4]).centred());
    muster(canvas, game.campaign(), &going_on(field), 196, seconds);
}

fn going_on(field: &Field) -> Vec<&Unit> {
    let returning = field.shown.fallen.iter().filter(|_| field.game.options().casual);
    field.shown.team(Team::Player).chain(returning).collect()
}

pub fn end(canvas: &mut Canvas, field: &Field, seconds: f32) {
    let campaign = field.game.campaign();
    canvas.blit(story_backdrop(true), 0, 0);
    heading(canvas, &campaign.title, (SKY_X, 16), SKY_WIDTH, Font::Body, GOLD[4]);
    heading(canvas, "The End", (SKY_X, 34), SKY_WIDTH, Font::Huge, WHITE);
    // Each companion takes a bow in turn.
    let company = going_on(field);
    if let Some(index) = ((seconds / 2.0) as usize).checked_rem(company.len()) {
        let (unit, area) = (company[index], Rect::new(SKY_X - 110, 90, 220, looks::FACE.1 + 10));
        widgets::panel(canvas, area, PANEL);
        looks::face(canvas, campaign, unit, area.x + 5, area.y + 5);
        let line = |down| Rect::new(area.x + 84, area.y + down, area.width - 96, 0);
        name(canvas, campaign.name(unit), line(20), GOLD[3]);
        name(canvas, &campaign.class(unit.class).name, line(38), WHITE);
        figure(canvas, "Level", unit.level, Rect { width: 50, ..line(56) }, WHITE);
    }
    muster(canvas, campaign, &company, 196, seconds);
}
