//! A game being played, and the loop that runs it: ask, play, show, and look again.

use rules::campaign::{Command, Event, Grid, HERO_NUMBERS, Stage, Team};
use ui::input::{Action, Handling, Input, Piece};
use words::t;

use super::{
    briefing,
    controls::Controls,
    draw,
    pacing::Pacing,
    playback::Playback,
    playthrough::Playthrough,
    prompts::{BLOW_SECONDS, Prompt, Prompts, Request},
    report::Toast,
    scene::Scene,
    viewport::Viewport,
    wording,
};
use crate::screen::{
    Output,
    events::{CampaignEvent, Mode, Page},
    speech,
};

/// How much faster fast animations are.
const FAST: f32 = 3.0;
/// Seconds that a chapter's title stays if it is left alone.
const TITLE_SECONDS: f32 = 4.0;

pub struct Play {
    playthrough: Playthrough,
    prompts: Prompts,
    playback: Playback,
    pacing: Pacing,
    /// How much faster the computer's present move, or the warning of it, is shown.
    computer_haste: f32,
    viewport: Viewport,
    toast: Toast,
    /// What the enemy could hit, as of the last time that the player was given control.
    threat: Grid<bool>,
    /// How long the chapter's title has been shown.
    title_seconds: f32,
    /// The pause menu opens once the present move has been shown.
    pause_wanted: bool,
    /// The hero card that was laid down while something was being shown. It hurries a friend's fight along.
    laid_early: Option<u8>,
    reported_mode: Option<Mode>,
    debug: bool,
    enemy_frozen: bool,
    quit: bool,
}

impl Play {
    pub fn new(playthrough: Playthrough, first: Option<Command>, debug: bool, input: &Input, out: &mut Output) -> Play {
        let (game, mut viewport) = (playthrough.game(), Viewport::default());
        viewport.cut_to_lord(game.battle(), game.map());
        let mut play = Play {
            prompts: Prompts::default(),
            playback: Playback::new(game.battle().clone()),
            pacing: Pacing::default(),
            computer_haste: 1.0,
            viewport,
            toast: Toast::default(),
            // It is costly on a large map, and is worked out when the player's turn comes.
            threat: game.map().like(false),
            title_seconds: 0.0,
            pause_wanted: false,
            laid_early: None,
            reported_mode: None,
            debug,
            enemy_frozen: false,
            quit: false,
            playthrough,
        };
        match first {
            Some(command) => play.carry_out(Some(Request::Play(command)), input, out),
            None => play.settle(input, out),
        }
        play
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    pub fn scene(&self) -> Scene<'_> {
        let game = self.playthrough.game();
        Scene {
            game,
            campaign: game.campaign(),
            battle: self.playback.shown(),
            preferences: self.playthrough.preferences(),
            prompts: &self.prompts,
            playback: &self.playback,
            viewport: &self.viewport,
            toast: self.toast.text(),
            threat: &self.threat,
            title_seconds: self.title_seconds,
            enemy_frozen: self.enemy_frozen,
        }
    }

    pub fn update(&mut self, input: &Input, out: &mut Output) {
        let dt = input.dt as f32;
        let next_is_waiting = self.laid_early.is_some() && self.playback.shown().phase == Team::Player;
        let hasty = self.playthrough.preferences().fast_animations || self.playback.is_following() || next_is_waiting;
        let phase = self.playback.shown().phase;
        let is_held_up = self.playback.is_waiting() || self.prompts.menu().is_some();
        self.pacing.pass_time(phase, if is_held_up { 0.0 } else { dt });
        let is_hurried = phase != Team::Player && !is_held_up && !self.playthrough.preferences().watch_enemy;
        let computer_haste = if is_hurried { self.computer_haste } else { 1.0 };
        let haste = computer_haste.max(if hasty { FAST } else { 1.0 });
        let paced = dt * haste;
        self.toast.pass_time(dt);
        let actions = self.controls(input, out).actions();
        self.handle_pieces(input, out);

        let at_rest = self.prompts.top().is_none() && self.playback.speech().is_none();
        let step_out = if at_rest { Action::Pause } else { Action::Back };
        for action in actions {
            self.act(if action == Action::StepOut { step_out } else { action }, input, out);
        }
        if out.response.waiting_card(input).is_some() && !self.playback.is_busy() {
            let request = self.controls(input, out).read_card();
            self.carry_out(request, input, out);
        }
        if let Some(request) = self.controls(input, out).read_party_card() {
            self.carry_out(Some(request), input, out);
        }
        match self.scene().mode() {
            _ if self.playback.is_busy() => self.play_back(paced, input, out),
            Mode::Animation => self.move_computer(input, out),
            Mode::ChapterTitle if self.title_seconds >= TITLE_SECONDS => self.act(Action::Confirm, input, out),
            Mode::ChapterTitle => self.title_seconds += dt,
            _ => {
                if let request @ Some(_) = self.controls(input, out).pass_time(dt, haste, computer_haste) {
                    self.carry_out(request, input, out);
                }
            }
        }

        if let Some((_, menu)) = self.prompts.menu() {
            out.menu_phrases = speech::describe(menu, input);
        }
        let (name, window) = (self.scene().mode(), draw::map_window(&self.scene()));
        self.viewport.follow(self.playthrough.game().map(), window, paced.min(1.0));
        if self.reported_mode.replace(name) != Some(name) {
            out.emit(CampaignEvent::Mode { name });
        }
    }

    fn is_in_control(&self) -> bool {
        let battle = self.playthrough.game().battle();
        !self.playback.is_busy() && battle.stage == Stage::Playing && battle.phase == Team::Player
    }

    fn handle_pieces(&mut self, input: &Input, out: &mut Output) {
        let in_control = self.is_in_control();
        let early = self.laid_early.take_if(|_| in_control).map(|card| (Piece::Emblem(card), Handling::Laid));
        for (piece, handling) in early.into_iter().chain(input.pieces.handled.clone()) {
            match (piece, handling) {
                (Piece::Emblem(card), _) if in_control => self.controls(input, out).handle_emblem(card, handling),
                (Piece::Spell(spell), _) => self.controls(input, out).handle_spell_card(spell, handling),
                (Piece::Emblem(card), Handling::Laid | Handling::Carried) if HERO_NUMBERS.contains(&card) => {
                    self.laid_early = Some(card)
                }
                (Piece::Emblem(card), Handling::Lifted) if self.laid_early == Some(card) => self.laid_early = None,
                _ => {}
            }
        }
    }

    /// Makes the computer's next move, after announcing it if it is a blow that a player with cards could shield.
    fn move_computer(&mut self, input: &Input, out: &mut Output) {
        let has_cards = input.controller.can_show_cards() && input.sight.is_some() && !self.enemy_frozen;
        let blow = has_cards.then(|| self.playthrough.game().announced_blow()).flatten();
        let warning = match self.playthrough.preferences().watch_enemy {
            true => Some(BLOW_SECONDS),
            false => self.pacing.warning_seconds(self.playthrough.game().battle()),
        };
        match blow.filter(|blow| !blow.shields.is_empty()).zip(warning) {
            Some((blow, seconds)) => {
                self.computer_haste = (BLOW_SECONDS / seconds).max(1.0);
                self.controls(input, out).announce(blow);
            }
            None => self.carry_out(Some(Request::GoOn), input, out),
        }
    }

    fn controls<'a>(&'a mut self, input: &'a Input, out: &'a mut Output) -> Controls<'a> {
        let is_pointing = self.is_in_control();
        let Play { playthrough, prompts, viewport, toast, .. } = self;
        let (game, preferences) = (playthrough.game(), playthrough.preferences());
        Controls { game, preferences, is_pointing, prompts, viewport, toast, input, out }
    }

    fn act(&mut self, action: Action, input: &Input, out: &mut Output) {
        let goes_on = matches!(action, Action::Confirm | Action::Back | Action::Pause);
        let request = match (action, self.scene().mode()) {
            (Action::Toggle(panel), _) => Some(Request::Prefer(self.playthrough.preferences().toggled(panel))),
            (Action::NextWeapon, _) => Some(Request::NextWeapon),
            (Action::Debug, _) if self.debug => {
                self.enemy_frozen ^= true;
                let text = if self.enemy_frozen { t!("campaign-enemy-frozen") } else { t!("campaign-enemy-free") };
                return self.toast.say(text);
            }
            (_, mode) if self.playback.is_busy() && goes_on => {
                self.pause_wanted |= action == Action::Pause && mode != Mode::Dialogue;
                self.playback.skip(action != Action::Confirm, self.playthrough.game(), &mut self.viewport, out);
                return self.play_back(0.0, input, out);
            }
            _ if self.playback.is_busy() => None,
            (Action::Confirm, Mode::ChapterTitle) => match briefing::first_page(self.playthrough.game()) {
                Some(page) => return self.controls(input, out).open(page),
                None => Some(Request::Play(Command::Begin)),
            },
            (_, Mode::ChapterTitle) => None,
            (_, Mode::Victory) => (action == Action::Confirm).then_some(Request::Play(Command::Proceed)),
            (_, Mode::End) => goes_on.then_some(Request::Quit),
            _ => self.controls(input, out).act(action),
        };
        self.carry_out(request, input, out);
    }

    fn computer_command(&self) -> Command {
        let game = self.playthrough.game();
        let frozen = self.enemy_frozen && game.battle().phase == Team::Enemy;
        game.computer_command().filter(|_| !frozen).unwrap_or(Command::EndPhase)
    }

    fn carry_out(&mut self, request: Option<Request>, input: &Input, out: &mut Output) {
        match request {
            Some(Request::Play(command) | Request::PlayQuietly(command)) => match self.playthrough.play(command) {
                Err(refusal) => self.toast.refuse(wording::refusal(refusal), out),
                Ok(events) if request == Some(Request::PlayQuietly(command)) => {
                    for event in &events {
                        self.playback.apply(event, self.playthrough.game(), &mut self.viewport, out);
                    }
                }
                Ok(events) => {
                    self.prompts = Prompts::default();
                    let is_fight = events.iter().any(|event| matches!(event, Event::FightBegan { .. }));
                    let allowance = self.pacing.allowance(self.playback.shown(), is_fight);
                    self.computer_haste = match self.playback.shown().phase {
                        Team::Player => 1.0,
                        _ => (self.playback.length_of_move(&events) / allowance).max(1.0),
                    };
                    self.playback.queue(events);
                    self.play_back(0.0, input, out);
                }
            },
            Some(Request::GoOn) => self.carry_out(Some(Request::Play(self.computer_command())), input, out),
            Some(Request::Follow) => {
                if let Some(Prompt::Follow(walks)) = std::mem::take(&mut self.prompts).stack.pop() {
                    let events = walks.into_iter().flat_map(|walk| self.playthrough.play(walk)).flatten().collect();
                    self.playback.queue_following(events);
                    self.play_back(0.0, input, out);
                }
            }
            Some(Request::Prefer(preferences)) => self.playthrough.set_preferences(preferences),
            Some(Request::Rules(options)) => self.playthrough.set_options(options),
            Some(Request::Difficulty(difficulty)) => self.playthrough.set_difficulty(difficulty),
            Some(Request::NextWeapon) => {
                self.viewport.weapon_turns += usize::from(self.playthrough.preferences().weapon_panel);
            }
            Some(Request::Quit) => self.quit = true,
            None => {}
        }
        self.controls(input, out).refresh();
    }

    fn play_back(&mut self, dt: f32, input: &Input, out: &mut Output) {
        self.playback.advance(dt, self.playthrough.game(), &mut self.viewport, out);
        if !self.playback.is_busy() {
            self.settle(input, out);
        }
    }

    /// Decides what comes next, once there is nothing left to show.
    fn settle(&mut self, input: &Input, out: &mut Output) {
        self.playthrough.story_told();
        let game = self.playthrough.game();
        let stage = game.battle().stage;
        match stage {
            Stage::Ready => {
                let (number, title) = (game.chapter_number(), game.chapter().title.to_string());
                out.emit(if game.chapter().optional {
                    CampaignEvent::SideQuest { title }
                } else {
                    CampaignEvent::Chapter { number, title }
                });
                self.title_seconds = 0.0;
            }
            Stage::Playing if game.battle().phase == Team::Player => {
                self.threat = game.threat();
                self.controls(input, out).hand_over();
            }
            Stage::Lost => self.controls(input, out).open(Page::Defeat),
            _ => {}
        }
        if std::mem::take(&mut self.pause_wanted) && stage == Stage::Playing {
            self.controls(input, out).open(Page::Pause);
        }
    }
}
