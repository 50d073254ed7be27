//! Pages that take the whole screen: the campaign's menu, a chapter's title, pause, defeat, victory and the end.

use art::{
    arena::Icon,
    campaign::{TILE, draw_unit, story_backdrop},
};
use rules::campaign::{Campaign, Game, Stage, Team, Unit};
use ui::{
    Canvas, Color, Font, Menu, Rect,
    input::Input,
    palette::{BLACK, GOLD, GREY, RED, WHITE},
    widgets::{self, PANEL, note},
};
use words::t;

use super::{
    briefing, hints, panels,
    places::{camera_inset, dim},
    whole_map,
};
use crate::games::campaign::{
    pictures,
    prompts::Pick,
    scene::Scene,
    start_menu::{StartMenu, StartPage},
    viewport::MAP_WINDOW,
};

/// The room for words, left of the backdrop's tower.
const SKY: Rect = Rect::SCREEN.past(8).left_part(340);

pub fn start_menu(canvas: &mut Canvas, start: &StartMenu, input: &Input) {
    let saved = start.saved.as_ref().and_then(|saved| saved.as_ref().ok());
    canvas.blit(story_backdrop(saved.is_some_and(|game| game.battle().stage == Stage::Finished)), 0, 0);
    canvas.write_heading(&start.campaign.title, SKY.below(20), Font::Huge, GOLD[3]);
    let heading = match start.page {
        StartPage::Main => None,
        StartPage::AskReplace => Some(t!("campaign-ask-replace")),
        StartPage::AskRestart => Some(t!("campaign-ask-restart")),
        StartPage::NewGame => Some(t!("campaign-new-game")),
    };
    let list = start.menu.list(heading, input).draw(canvas, SKY.middle(196).below(58));
    let under = SKY.middle(320).below(list.bottom() + 6);
    match (&start.saved, start.menu.marked().note.as_str()) {
        _ if start.page == StartPage::AskReplace && start.consent.refusal().is_some() => {
            start.consent.draw(canvas, under)
        }
        (Some(Err(why)), "") => _ = note(canvas, &t!("campaign-cannot-continue", why = why), under, RED),
        (Some(Ok(game)), "") if start.page != StartPage::NewGame => {
            note(canvas, &whereabouts(game), under, PANEL);
            let company: Vec<&Unit> = game.battle().team(Team::Player).collect();
            company_row(canvas, game.campaign(), &company, 208, input.animation_time());
        }
        (_, text) => _ = note(canvas, text, under, PANEL),
    }
    camera_inset(canvas, false, input);
    if start.page == StartPage::NewGame {
        briefing::difficulty(canvas, start.difficulty, list.moved(list.width + 6, 0).left_part(104));
    }
    hints::of_menu(canvas, if start.page == StartPage::NewGame { &hints::RULES } else { &hints::MENU }, input);
}

fn whereabouts(game: &Game) -> String {
    let (title, battle) = (&*game.chapter().title, game.battle());
    match battle.stage {
        Stage::Finished => t!("campaign-saved-finished"),
        _ if game.chapter().optional => t!("campaign-saved-at.side-quest", title = title, turn = battle.turn),
        _ => t!("campaign-saved-at", chapter = game.chapter_number(), title = title, turn = battle.turn),
    }
}

fn numbered(game: &Game) -> String {
    if game.chapter().optional { t!("side-quest") } else { t!("chapter-number", chapter = game.chapter_number()) }
}

/// A strip of this width in the middle of the sky.
fn in_the_sky(y: i32, width: i32, height: i32) -> Rect {
    Rect::new(SKY.centre_x() - width / 2, y, width, height)
}

pub fn chapter_title(canvas: &mut Canvas, scene: &Scene) {
    let (game, seconds) = (scene.game, scene.title_seconds);
    canvas.blit(story_backdrop(false), 0, 0);
    canvas.write_heading(&numbered(game), SKY.below(22), Font::Large, WHITE);
    let ruled = in_the_sky(52, ((seconds * 400.0) as i32).min(SKY.width - 20), 39);
    canvas.fill(ruled.head(1), GOLD[2]);
    canvas.write_heading(&game.chapter().title, SKY.below(ruled.y + 9), Font::Large, GOLD[3]);
    canvas.fill(ruled.foot(1), GOLD[2]);
    whole_map::draw(canvas, scene, SKY.below(100).head(135), seconds);
    canvas.write_heading(&panels::objective(scene), SKY.below(242), Font::Body, WHITE);
    canvas.dither(Rect::SCREEN, BLACK, 1.0 - seconds * 2.5);
}

/// The company marching on the spot, in a panel of its own.
fn company_row(canvas: &mut Canvas, campaign: &Campaign, company: &[&Unit], y: i32, seconds: f32) {
    let count = company.len() as i32;
    let pitch = ((SKY.width - TILE) / count.max(1)).min(TILE + 2);
    widgets::panel(canvas, in_the_sky(y, pitch * count + TILE, TILE + 16), PANEL);
    for (index, unit) in (0..).zip(company) {
        let x = SKY.centre_x() - TILE / 2 + pitch * (count - 1) / 2 - pitch * index;
        draw_unit(canvas, x, y + 9, story::costume(campaign, unit), pictures::colours(unit.team), true, false, seconds);
    }
}

pub fn pause(canvas: &mut Canvas, scene: &Scene, heading: String, menu: &Menu<Pick>, input: &Input) {
    canvas.recolor(MAP_WINDOW, Color::darker);
    let (list, room) = (menu.list(Some(heading), input), MAP_WINDOW.padded(24, 0));
    list.draw(canvas, room.left_part(216).below((room.height - list.size().1).max(0) / 2));

    let (game, battle, area) = (scene.game, scene.battle, room.right_part(208).below(16).head(96));
    let inside = area.padded(9, 8);
    widgets::panel(canvas, area, PANEL);
    canvas.write(&numbered(game), inside, Font::Small.pen(GREY[4]));
    canvas.write_name(&game.chapter().title, inside.below(13), GOLD[3]);
    panels::line_icon(canvas, Icon::Banner.sprite(), inside.moved(-1, 30));
    canvas.write_name(&panels::objective(scene), inside.below(30).past(16), WHITE);
    let waiting = battle.team(Team::Player).filter(|unit| !unit.acted).count();
    let count = t!("campaign-yet-to-act.count", waiting = waiting, company = battle.team(Team::Player).count());
    canvas.write_figure(&t!("campaign-yet-to-act"), count, inside.below(52), WHITE);
    canvas.write_figure(&t!("campaign-foes"), battle.team(Team::Enemy).count(), inside.below(68), WHITE);
    note(canvas, &menu.marked().note, area.moved(0, area.height + 4), GREY);
    camera_inset(canvas, false, input);
}

pub fn defeat(canvas: &mut Canvas, scene: &Scene, menu: &Menu<Pick>, input: &Input) {
    dim(canvas);
    canvas.write_heading(&t!("chapter-defeat"), Rect::SCREEN.below(40), Font::Huge, RED[3]);
    let lord = scene.battle.fallen.iter().find(|unit| unit.is_lord()).map(|lord| scene.campaign.name(lord));
    let words = match lord.or_else(|| scene.lost_ward()) {
        Some(name) => t!("chapter-defeat.comfort", name = name),
        None => t!("chapter-defeat.comfort-nameless"),
    };
    canvas.write_heading(&words, Rect::SCREEN.padded(10, 82), Font::Body, WHITE);
    let list = menu.list(None, input).draw(canvas, Rect::SCREEN.middle(216).below(108));
    note(canvas, &menu.marked().note, Rect::SCREEN.middle(320).below(list.bottom() + 6), GREY);
    camera_inset(canvas, false, input);
}

pub fn victory(canvas: &mut Canvas, scene: &Scene, seconds: f32) {
    let (game, battle, area) = (scene.game, scene.battle, in_the_sky(70, 240, 112));
    canvas.blit(story_backdrop(true), 0, 0);
    let won =
        if game.chapter().optional { t!("side-quest.won") } else { t!("chapter-won", chapter = game.chapter_number()) };
    canvas.write_heading(&won, SKY.below(22), Font::Huge, WHITE);
    widgets::panel(canvas, area, PANEL);
    canvas.write_heading(&game.chapter().title, area.inset(10), Font::Body, GOLD[3]);
    let lines = area.padded(12, 8).below(22);
    canvas.write_figure(&t!("chapter-turns"), battle.turn, lines, WHITE);
    canvas.write_figure(&t!("chapter-gold"), battle.gold, lines.below(15), WHITE);
    let fallen: Vec<&str> = battle.fallen.iter().map(|unit| scene.campaign.name(unit)).collect();
    let fate = match (fallen.is_empty(), game.options().casual) {
        (true, _) => "chapter-none-fell",
        (false, true) => "chapter-fallen-return",
        (false, false) => "chapter-fallen-lost",
    };
    let fate = t!(fate, names = fallen.join(&t!("list-separator")));
    canvas.paragraph(&fate, lines.foot(36), Font::Small.pen(GOLD[4]).centred());
    company_row(canvas, scene.campaign, &going_on(scene), 196, seconds);
}

fn going_on<'a>(scene: &Scene<'a>) -> Vec<&'a Unit> {
    let returning = scene.battle.fallen.iter().filter(|_| scene.game.options().casual);
    let resting = scene.game.company().iter().filter(|unit| unit.resting && scene.battle.stage != Stage::Ready);
    scene
        .battle
        .team(Team::Player)
        .chain(&scene.battle.escaped)
        .chain(&scene.battle.benched)
        .chain(returning)
        .chain(resting)
        .collect()
}

pub fn end(canvas: &mut Canvas, scene: &Scene, seconds: f32) {
    let (campaign, company) = (scene.campaign, going_on(scene));
    canvas.blit(story_backdrop(true), 0, 0);
    canvas.write_heading(&campaign.title, SKY.below(16), Font::Body, GOLD[4]);
    canvas.write_heading(&t!("campaign-the-end"), SKY.below(34), Font::Huge, WHITE);
    // Each companion takes a bow in turn.
    if let Some(index) = ((seconds / 2.0) as usize).checked_rem(company.len()) {
        let (unit, area) = (company[index], in_the_sky(90, 220, pictures::FACE.1 + 10));
        let words = area.padded(12, 20).past(pictures::FACE.0 + 4);
        widgets::panel(canvas, area, PANEL);
        pictures::face(canvas, campaign, unit, area.inset(5));
        canvas.write_name(campaign.name(unit), words, GOLD[3]);
        canvas.write_name(campaign.class_name(unit), words.below(18), WHITE);
        canvas.write_figure(&t!("unit-level"), unit.level, words.below(36).left_part(50), WHITE);
    }
    company_row(canvas, campaign, &company, 196, seconds);
}
