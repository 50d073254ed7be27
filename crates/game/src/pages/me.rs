//! The page on which a player chooses their pace, difficulty and handicap, or has their card photographed again.

use art::{
    arena::Backdrop,
    menus::{HandSprite, Picture},
};
use serde::Serialize;
use serde_json::{Value, json};
use ui::{
    Canvas, Choice, Color, Font, Menu, Rect,
    input::Input,
    menu::MenuState,
    palette::{GOLD, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use crate::{
    pages::language,
    players::{PREFERENCE_ROWS, Player, Players, Preferences, Row, Size},
    screen::{Entry, Greeter, Next, Order, Output, Screen, events::Event},
};

pub const PAGE: Entry = Entry {
    id: "player",
    name: "title-player",
    picture: Picture::Player,
    sign: 9,
    open: |context, _| Box::new(PlayerPage::new(context.players.clone())),
};

#[derive(Clone, Copy)]
enum Pick {
    Back,
    Preference(Row<Preferences>),
    Redraw,
    Guest,
    Language,
}

pub struct PlayerPage {
    players: Players,
    greeter: Greeter,
    marked: usize,
}

#[derive(Serialize)]
struct PlayerState {
    number: Option<u8>,
    #[serde(flatten)]
    preferences: Preferences,
    menu: MenuState,
}

impl PlayerPage {
    fn new(players: Players) -> PlayerPage {
        PlayerPage { greeter: Greeter::new(players.clone()), players, marked: 0 }
    }

    fn menu(&self, player: &Player) -> Menu<Pick> {
        Menu::marked_at(self.marked, choices(player))
    }
}

fn choices(player: &Player) -> Vec<Choice<Pick>> {
    let back = Choice::new(Pick::Back, t!("back")).icon(Picture::Home).note(t!("setup-done.note"));
    let preferences = PREFERENCE_ROWS.iter().map(|&row| row.choice(Pick::Preference(row), &player.preferences));
    let with_a_card = [
        Choice::new(Pick::Redraw, t!("player-redraw")).icon(Picture::Pencil).note(t!("player-redraw.note")),
        Choice::new(Pick::Guest, t!("guest")).icon(Picture::Guest).note(t!("player-leave-note")),
    ];
    [back]
        .into_iter()
        .chain(preferences)
        .chain(with_a_card.into_iter().filter(|_| player.number.is_some()))
        .chain([language::choice(Pick::Language)])
        .collect()
}

impl Screen for PlayerPage {
    fn name(&self) -> &'static str {
        "player"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        self.greeter.update(input, out);
        let player = self.players.current();
        let mut menu = self.menu(&player);
        let pick = input.cancelled().then_some(Pick::Back).or(out.pick(&mut menu, input));
        self.marked = menu.marked_index();
        let Some(pick) = pick else { return Next::Stay };
        match pick {
            Pick::Back => return Next::Pop,
            Pick::Language => out.order(Order::OtherLanguage),
            Pick::Guest => {
                self.players.change_to(None);
                out.emit(Event::Player { number: None });
                return Next::Pop;
            }
            Pick::Redraw => self.greeter.redrawing = player.number,
            Pick::Preference(row) => out.order(Order::SetPreferences(row.stepped(player.preferences))),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let (player, seconds) = (self.players.current(), input.animation_time());
        let menu = self.menu(&player);
        Backdrop::Camp.draw(canvas, seconds);
        canvas.recolor(Rect::SCREEN, Color::darker);
        let area = Rect::centred(10, 300, 154);
        widgets::panel(canvas, area, PANEL);
        let frame =
            canvas.column(area).gap(9).line(&player.name(), Font::Large.pen(GOLD[3]).centred()).gap(6).rest().head(82);
        canvas.blit_centred(player.picture(Size::Large), frame.centre());
        let redrawing = self.greeter.redrawing.is_some();
        if redrawing {
            let (sin, cos) = (5.0 * seconds).sin_cos();
            HandSprite::Drawing
                .draw(canvas, (frame.centre_x() + (14.0 * cos) as i32, frame.centre_y() + (14.0 * sin) as i32));
        }
        let advice = if redrawing { t!("player-show-card") } else { t!("player-how-to-join") };
        canvas.paragraph(&advice, area.foot(30).padded(8, 0), Font::Small.pen(WHITE).centred());
        menu.draw_table(canvas);
        menu.draw_note(canvas);
    }

    fn state(&self) -> Value {
        let player @ Player { number, preferences, .. } = self.players.current();
        json!(PlayerState { number, preferences, menu: self.menu(&player).state() })
    }
}
