//! A knock-out for clubs and parties: who takes part, whose match is next, and the champion. It is saved after each match.

mod draw;

use art::{menus::Picture, tunes::Cue};
use rules::versus::KnockOut;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::{Value, json};
use sound::{Music, Tune};
use ui::{Canvas, Choice, Menu, input::Input, menu::Cursor};
use words::t;

use super::screen::VersusScreen;
use crate::{
    Saves, Stored,
    players::{Player, Players, is_player_card, name_of_card},
    saves::KNOCK_OUT,
    screen::{Context, Greeter, Guides, Next, Output, Phrase, PlayerCards, Screen, Seeds, events::FightEvent},
};

/// A box has one, which is no player's own.
#[derive(Serialize, Deserialize)]
pub struct SavedKnockOut(#[serde(deserialize_with = "valid")] KnockOut);

impl Stored for SavedKnockOut {
    const NAME: &'static str = KNOCK_OUT;
    const VERSION: u32 = 1;
}

fn valid<'de, D: Deserializer<'de>>(from: D) -> Result<KnockOut, D::Error> {
    let can_be_played = |it: &KnockOut| it.is_valid() && it.entrants().iter().copied().all(is_player_card);
    Some(KnockOut::deserialize(from)?).filter(can_be_played).ok_or_else(|| D::Error::custom("it cannot be played on"))
}

#[derive(Clone)]
enum Pick {
    /// Takes a player in, or out again.
    Toggle(Player),
    Begin,
    Play([u8; 2]),
    /// Asks first, unless there is a champion.
    End,
    Discard,
    PlayOn,
    Leave,
}

pub struct KnockOutScreen {
    players: Players,
    greeter: Greeter,
    seeds: Seeds,
    saves: Saves,
    /// `None` while players are joining.
    knock_out: Option<KnockOut>,
    /// The cards of those who have joined so far.
    joined: Vec<u8>,
    /// The question is whether to end it.
    is_asking: bool,
    cursor: Cursor,
}

impl KnockOutScreen {
    pub fn new(Context { players, greeter, seeds, .. }: &Context) -> KnockOutScreen {
        KnockOutScreen {
            players: players.clone(),
            greeter: greeter.clone(),
            seeds: seeds.clone(),
            saves: players.guest().saves,
            knock_out: None,
            joined: Vec::new(),
            is_asking: false,
            cursor: Cursor::default(),
        }
    }

    fn menu(&self) -> Menu<Pick> {
        let leave = Choice::new(Pick::Leave, t!("back")).icon(Picture::Home).back();
        let choices = match self.knock_out.as_ref().map(KnockOut::next_match) {
            Some(_) if self.is_asking => vec![
                Choice::new(Pick::PlayOn, t!("quest-give-up.no")).icon(Picture::Back).back(),
                Choice::new(Pick::Discard, t!("knock-out-end.yes")).icon(Picture::Bin).lasting(),
            ],
            Some(Some(pair)) => vec![
                Choice::new(Pick::Play(pair), t!("trials-play")).icon(Picture::Versus),
                Choice::new(Pick::End, t!("knock-out-end")).icon(Picture::Bin),
                leave,
            ],
            Some(None) => vec![leave, Choice::new(Pick::Discard, t!("knock-out-new")).icon(Picture::Again)],
            None => {
                let is_too_few = !KnockOut::ENTRANTS.contains(&self.joined.len());
                let begin = Choice::new(Pick::Begin, t!("campaign-begin")).icon(Picture::Play);
                let members = self.players.members().into_iter().map(|member| self.players.player(member));
                let members = members.map(|player| Choice::new(Pick::Toggle(player.clone()), player.name()));
                let begin = begin.unless(is_too_few.then(|| t!("knock-out-join")));
                [begin].into_iter().chain(members).chain([leave]).collect()
            }
        };
        Menu::with_cursor(&self.cursor, choices)
    }

    fn join(&mut self, number: u8, out: &mut Output) {
        self.players.enrol(number);
        self.greeter.photograph_if_new(number);
        if !self.joined.contains(&number) {
            self.joined.push(number);
            out.buzz(Cue::Select);
        }
    }

    /// Reads the save again. Somebody who has been removed from the box loses their match without playing.
    fn reload(&mut self, out: &mut Output) {
        let Some(SavedKnockOut(mut knock_out)) = self.saves.load() else { return };
        let is_gone = |number: &u8| self.players.member(*number).is_none();
        while let Some(absent) = knock_out.next_match().and_then(|pair| pair.iter().position(is_gone)) {
            knock_out.record_win(1 - absent);
            self.saves.save(&SavedKnockOut(knock_out.clone()));
        }
        if let Some(number) = knock_out.champion().filter(|_| self.knock_out.is_some()) {
            out.emit(FightEvent::Champion { number });
            out.buzz(Cue::Victory);
        }
        self.knock_out = Some(knock_out);
    }

    fn play(&self, pair: [u8; 2]) -> Next {
        let seats = pair.map(|number| self.players.owner_of(number));
        let saves = self.saves.clone();
        let record_win = move |side| {
            if let Some(SavedKnockOut(mut knock_out)) = saves.load() {
                knock_out.record_win(side);
                saves.save(&SavedKnockOut(knock_out));
            }
        };
        Next::Push(Box::new(|_, _| Box::new(VersusScreen::in_knock_out(seats, record_win))))
    }
}

impl Screen for KnockOutScreen {
    fn name(&self) -> &'static str {
        "knock-out"
    }

    fn enter(&mut self, _: &Input, out: &mut Output) -> Next {
        self.reload(out);
        self.cursor.mark(0);
        Next::Stay
    }

    fn update(&mut self, input: &Input, out: &mut Output) -> Next {
        while let Some(shown) =
            out.response.use_emblem(input, |number| self.knock_out.is_none() && is_player_card(number))
        {
            self.join(shown.number, out);
        }
        let Some(pick) = out.pick(&mut self.menu(), input) else { return Next::Stay };
        match pick {
            Pick::Leave => return Next::Pop,
            Pick::Play(pair) => return self.play(pair),
            Pick::Toggle(player) => {
                match self.joined.iter().position(|&number| Some(number) == player.number) {
                    Some(place) => _ = self.joined.remove(place),
                    None => self.joined.extend(player.number),
                }
                return Next::Stay;
            }
            Pick::Begin => {
                let knock_out = KnockOut::new(std::mem::take(&mut self.joined), self.seeds.draw());
                self.saves.save(&SavedKnockOut(knock_out.clone()));
                self.knock_out = Some(knock_out);
            }
            Pick::Discard => {
                self.saves.clear::<SavedKnockOut>();
                self.knock_out = None;
            }
            Pick::End | Pick::PlayOn => {}
        }
        self.is_asking = matches!(pick, Pick::End);
        self.cursor.mark(0);
        Next::Stay
    }

    fn player_cards(&self) -> PlayerCards {
        PlayerCards::Ignored
    }

    fn draw(&self, canvas: &mut Canvas, input: &Input) {
        draw::draw(self, canvas, input);
    }

    fn guides(&self) -> Guides {
        Guides { camera: self.knock_out.is_none(), ..Guides::default() }
    }

    fn music(&self) -> Option<Music> {
        let has_champion = self.knock_out.as_ref().and_then(KnockOut::champion).is_some();
        Some(if has_champion { Tune::Victory } else { Tune::Title }.into())
    }

    fn narration(&self, _: &Input) -> Vec<Phrase> {
        let name = |number| Phrase::shown(name_of_card(Some(number)));
        let Some(knock_out) = &self.knock_out else { return Vec::new() };
        match (knock_out.next_match(), knock_out.champion()) {
            _ if self.is_asking => vec![Phrase::id("knock-out-end.question")],
            (Some(pair), _) => pair.map(name).into(),
            (None, champion) => champion.map(name).into_iter().chain([Phrase::id("knock-out-champion")]).collect(),
        }
    }

    fn state(&self) -> Value {
        let knock_out = self.knock_out.as_ref();
        json!({
            "menu": self.menu().state(),
            "entrants": knock_out.map_or(&self.joined[..], KnockOut::entrants),
            "next_match": knock_out.and_then(KnockOut::next_match),
            "champion": knock_out.and_then(KnockOut::champion),
        })
    }
}
