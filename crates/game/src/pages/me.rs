//! The page on which a player sets their preferences, looks at the cards and the scores, or has their card photographed again.

use art::{
    arena::Backdrop,
    menus::{HandSprite, Picture},
};
use serde::Serialize;
use serde_json::{Value, json};
use spell::Spell;
use ui::{
    Canvas, Choice, Color, Font, Menu, Rect,
    input::Input,
    menu::{Cursor, MenuState},
    palette::{GOLD, WHITE},
    widgets::{self, PANEL},
};
use words::t;

use crate::{
    pages::{help, language, scores},
    players::{PREFERENCE_ROWS, Player, Players, Preferences, Row, Size},
    screen::{Context, Entry, Greeter, Next, Order, Output, Phrase, PlayerCards, Screen, footer},
};

pub const PAGE: Entry = Entry {
    id: "player",
    name: "title-player",
    picture: Picture::Player,
    sign: Some(Spell::LEECH),
    open: |context, _| Box::new(PlayerPage::new(context)),
};

#[derive(Clone, Copy)]
enum Pick {
    Back,
    Preference(Row<Preferences>),
    Open(Entry),
    Redraw,
    Guest,
    Language,
}

pub struct PlayerPage {
    players: Players,
    greeter: Greeter,
    cursor: Cursor,
}

#[derive(Serialize)]
struct PlayerState {
    number: Option<u8>,
    #[serde(flatten)]
    preferences: Preferences,
    menu: MenuState,
}

impl PlayerPage {
    fn new(Context { players, greeter, .. }: &Context) -> PlayerPage {
        PlayerPage { players: players.clone(), greeter: greeter.clone(), cursor: Cursor::default() }
    }

    fn menu(&self, player: &Player) -> Menu<Pick> {
        Menu::with_cursor(&self.cursor, choices(player))
    }
}

fn choices(player: &Player) -> Vec<Choice<Pick>> {
    let back = Choice::new(Pick::Back, t!("back")).icon(Picture::Home).note(t!("setup-done.note")).back();
    let preferences = PREFERENCE_ROWS.iter().map(|&row| row.choice(Pick::Preference(row), &player.preferences));
    let with_a_card = [
        Choice::new(Pick::Redraw, t!("player-redraw")).icon(Picture::Pencil).note(t!("player-redraw.note")),
        Choice::new(Pick::Guest, t!("guest")).icon(Picture::Guest).note(t!("player-leave-note")),
    ];
    let pages = [help::PAGE, scores::PAGE].map(|page| page.choice(Pick::Open(page)));
    let for_everybody = preferences.chain([language::choice(Pick::Language)]).chain(pages);
    for_everybody.chain(with_a_card.into_iter().filter(|_| player.number.is_some())).chain([back]).collect()
}

impl Screen for PlayerPage {
    fn name(&self) -> &'static str {
        "player"
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        let player = self.players.current();
        let Some(pick) = out.pick(&mut self.menu(&player), input) else { return Next::Stay };
        self.greeter.set_redrawing(player.number.filter(|_| matches!(pick, Pick::Redraw)));
        match pick {
            Pick::Back => return Next::Pop,
            Pick::Open(page) => return Next::Push(page.opener()),
            Pick::Language => out.order(Order::OtherLanguage),
            Pick::Guest => {
                self.greeter.sign_out(out);
                return Next::Pop;
            }
            Pick::Redraw => {}
            Pick::Preference(row) => out.order(Order::SetPreferences(row.stepped(player.preferences))),
        }
        Next::Stay
    }

    fn player_cards(&self) -> PlayerCards {
        PlayerCards::SignIn
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let (player, seconds) = (self.players.current(), input.animation_time());
        let menu = self.menu(&player);
        Backdrop::Camp.draw(canvas, seconds);
        canvas.recolor(Rect::SCREEN, Color::darker);
        let area = Rect::new(100, 14, 272, 96);
        widgets::panel(canvas, area, PANEL);
        let frame = area.left_part(96);
        canvas.blit_centred(player.picture(Size::Large), frame.centre());
        let redrawing = self.greeter.is_redrawing();
        if redrawing {
            let (sin, cos) = (5.0 * seconds).sin_cos();
            HandSprite::Drawing
                .draw(canvas, (frame.centre_x() + (14.0 * cos) as i32, frame.centre_y() + (14.0 * sin) as i32));
        }
        let advice = if redrawing { t!("player-show-card") } else { t!("player-how-to-join") };
        let mut words = canvas.column(area.past(frame.width).padded(4, 10));
        words.line(&player.name(), Font::Large.pen(GOLD[3])).gap(9).paragraph(&advice, Font::Small.pen(WHITE));
        menu.draw_table(canvas, Rect::SCREEN.below(119).head(126));
        footer::draw(canvas, &menu, input);
    }

    fn narration(&self, _: &Input) -> Vec<Phrase> {
        let advice = match self.players.current_number() {
            _ if self.greeter.is_redrawing() => Phrase::id("player-show-card").advice(),
            None => Phrase::id("player-how-to-join").introduction(),
            Some(_) => return Vec::new(),
        };
        vec![advice]
    }

    fn state(&self) -> Value {
        let player @ Player { number, preferences, .. } = self.players.current();
        json!(PlayerState { number, preferences, menu: self.menu(&player).state() })
    }
}
