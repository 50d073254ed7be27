//! The choices of every menu that opens during play.

use rules::campaign::{ActionKind, Command, Game, Purpose, Refusal, RuleOptions, Team, Unit, UnitAction};
use spell::Spell;
use ui::{Choice, input::Panel};
use words::{Named, t};

use super::{
    briefing,
    pictures::item_icon,
    prompts::{Pick, Plan, Prompts, Request},
    row_pictures::pictured,
    saves::Preferences,
    signs,
    wording::{self, noted},
};
use crate::screen::events::Page;

fn on_or_off(on: bool) -> String {
    if on { t!("campaign-on") } else { t!("campaign-off") }
}

/// The choices of rules. Each is given the options that picking it would lead to.
pub fn rule_choices<T>(options: RuleOptions, pick: impl Fn(RuleOptions) -> T) -> [Choice<T>; 2] {
    let RuleOptions { casual, spells } = options;
    let mode = noted((), if casual { "campaign-casual" } else { "campaign-classic" });
    [
        Choice::new(pick(RuleOptions { casual: !casual, spells }), t!("campaign-mode"))
            .detail(mode.label)
            .note(mode.note)
            .shortcut(signs::MODE),
        Choice::new(pick(RuleOptions { casual, spells: !spells }), t!("campaign-spells"))
            .detail(on_or_off(spells))
            .note(if spells { t!("campaign-spells.on") } else { t!("campaign-spells.off") })
            .shortcut(signs::SPELLS),
    ]
}

/// There is always at least one.
pub fn choices(page: Page, game: &Game, preferences: Preferences, prompts: &Prompts) -> Vec<Choice<Pick>> {
    worded(page, game, preferences, prompts).into_iter().map(pictured).map(signed).collect()
}

fn signed(choice: Choice<Pick>) -> Choice<Pick> {
    Choice { shortcut: choice.shortcut.or(signs::of(&choice.value)), ..choice }
}

fn worded(page: Page, game: &Game, preferences: Preferences, prompts: &Prompts) -> Vec<Choice<Pick>> {
    let play = |command| Pick::Ask(Request::Play(command));
    let plain = |pick, id| Choice::new(pick, t!(id));
    let switch = |changed, id, on| plain(Pick::Ask(Request::Prefer(changed)), id).detail(on_or_off(on));
    let panel = |panel, id, on| switch(preferences.toggled(panel), id, on);
    let not_now = |refused: bool| refused.then(|| wording::refusal(Refusal::NotNow));
    let (back, quit) = (plain(Pick::Back, "campaign-back"), noted(Pick::Ask(Request::Quit), "campaign-quit"));
    let (fast, watches) = (preferences.fast_animations, preferences.watch_enemy);
    let theirs = || not_now(game.battle().phase != Team::Player);
    let question =
        |command, yes| vec![plain(Pick::Back, "campaign-play-on"), plain(Pick::Agree(command), yes).lasting()];
    let keyless = [
        Some(noted(Pick::WholeMap, "campaign-whole-map")),
        Some(noted(Pick::Follow, "order-follow-row").unless(theirs())),
        game.options().spells.then(|| noted(Pick::Open(Page::MapSpells), "cast-row").unless(theirs())),
    ];
    match page {
        Page::Pause => [
            plain(Pick::Back, "campaign-resume"),
            noted(play(Command::EndPhase), "campaign-end-phase").unless(theirs()),
            panel(Panel::Threat, "campaign-threat-range", preferences.threat_range)
                .note(t!("campaign-threat-range.note")),
            rewind(game),
            switch(Preferences { fast_animations: !fast, ..preferences }, "campaign-fast-animations", fast),
            noted(Pick::Open(Page::Panels), "campaign-panels"),
            noted(Pick::Open(Page::Rules), "campaign-rules"),
            noted(Pick::Open(Page::AskRestart), "campaign-restart"),
        ]
        .into_iter()
        .chain(keyless.into_iter().flatten().filter(|_| prompts.keyless))
        .chain([quit])
        .collect(),
        Page::Panels => vec![
            panel(Panel::Terrain, "campaign-terrain-panel", preferences.terrain_panel),
            panel(Panel::Unit, "campaign-unit-sheet", preferences.unit_sheet),
            panel(Panel::Weapon, "campaign-weapon-panel", preferences.weapon_panel),
            panel(Panel::Range, "campaign-range-tiles", preferences.range_tiles),
            plain(Pick::Ask(Request::NextWeapon), "campaign-next-weapon").unless(not_now(!preferences.weapon_panel)),
            switch(Preferences { watch_enemy: !watches, ..preferences }, "campaign-watch-enemy", watches),
            back,
        ],
        Page::Rules => {
            rule_choices(game.options(), |rules| Pick::Ask(Request::Rules(rules))).into_iter().chain([back]).collect()
        }
        Page::AskRestart => question(Command::Restart, "campaign-yes-restart"),
        Page::AskEndPhase => question(Command::EndPhase, "campaign-yes-end-phase"),
        Page::AskRewind => question(Command::Rewind, "campaign-yes-rewind"),
        Page::MapSpells => {
            let too_dear =
                |spell: Spell| (spell.effect().mana > game.battle().mana).then(|| wording::refusal(Refusal::NoMana));
            Spell::ALL.map(|spell| Choice::new(Pick::Cast(spell), spell.name()).unless(too_dear(spell))).into()
        }
        Page::Offer => briefing::offer_choices(game),
        Page::Party => briefing::party_choices(game),
        Page::Defeat => {
            let rewind = Some(rewind(game)).filter(|choice| choice.refusal.is_none());
            rewind.into_iter().chain([noted(play(Command::Restart), "campaign-restart"), quit]).collect()
        }
        _ => prompts.planned(game.battle()).map_or(vec![back], |(unit, plan)| unit_choices(page, game, unit, plan)),
    }
}

fn refusal(game: &Game, command: Command) -> Option<String> {
    game.check(command).err().map(wording::refusal)
}

fn rewind(game: &Game) -> Choice<Pick> {
    let choice = noted(Pick::Ask(Request::Play(Command::Rewind)), "campaign-rewind")
        .detail(t!("campaign-rewind.left", rewinds = game.rewinds()))
        .unless(refusal(game, Command::Rewind));
    Choice { label: game.rewind_turn().map_or(choice.label, |turn| t!("campaign-rewind.to", turn = turn)), ..choice }
}

fn unit_choices(page: Page, game: &Game, unit: &Unit, plan: Plan) -> Vec<Choice<Pick>> {
    let (campaign, Plan { to, target, slot, .. }) = (game.campaign(), plan);
    let plain = |pick, id| Choice::new(pick, t!(id));
    let item = |pick, id| {
        let kind = campaign.item(id);
        Choice { icon: Some(item_icon(kind)), ..Choice::new(pick, &kind.name) }
    };
    let in_bag = |pick, slot: usize| item(pick, unit.bag[slot].id).detail(unit.bag[slot].uses);
    match page {
        Page::Weapon => {
            let pick = |slot| match plan.kind {
                ActionKind::Attack => Pick::Weapon(slot),
                _ => Pick::Act(UnitAction::Heal { target, slot }),
            };
            game.tools(unit, to, plan.kind, target).into_iter().map(|slot| in_bag(pick(slot), slot)).collect()
        }
        Page::Forecast => {
            let fight = plain(Pick::Act(UnitAction::Attack { target, slot, spell: plan.spell }), "forecast-fight");
            let spell = game.options().spells.then(|| plain(Pick::Open(Page::Spells), "forecast-spell"));
            [fight].into_iter().chain(spell).collect()
        }
        Page::Spells => {
            let choice = |spell: Option<Spell>| {
                Choice::new(Pick::Spell(spell), spell.map_or_else(|| t!("forecast-no-spell"), Spell::name))
                    .unless(refusal(game, plan.attack(spell)))
            };
            Spell::ALL.into_iter().map(Some).chain([None]).map(choice).collect()
        }
        Page::Bag if unit.bag.is_empty() => vec![plain(Pick::Back, "bag-empty")],
        Page::Bag => (0..unit.bag.len()).map(|slot| in_bag(Pick::Item(slot), slot)).collect(),
        Page::Item => {
            let drink = UnitAction::Use { slot };
            let potion = matches!(campaign.item(unit.bag[slot].id).purpose, Purpose::Potion { .. } | Purpose::Seal);
            let friend_near = !game.targets(unit, to, ActionKind::Item).is_empty();
            let choices = [
                potion.then(|| plain(Pick::Act(drink), "bag-use").unless(refusal(game, plan.command(drink)))),
                Some(plain(Pick::Equip(slot), "bag-equip")),
                friend_near.then(|| plain(Pick::Aim(ActionKind::Item), "bag-pass")),
                Some(plain(Pick::Discard(slot), "bag-discard").lasting()),
            ];
            choices.into_iter().flatten().collect()
        }
        Page::Shop => {
            let ware = |id| {
                let refusal = refusal(game, plan.command(UnitAction::Buy { item: id }));
                item(Pick::Buy(id), id).detail(campaign.item(id).price).unless(refusal)
            };
            let leave = plain(Pick::Act(UnitAction::Wait), "armory-leave");
            let sell = game.shop_buys(to).then(|| plain(Pick::Open(Page::Sell), "armory-sell"));
            game.wares(unit, to).into_iter().map(ware).chain(sell).chain([leave]).collect()
        }
        Page::Sell => {
            let offers = unit.bag.iter().enumerate();
            let offers =
                offers.map(|(slot, own)| item(Pick::Sell(slot), own.id).detail(campaign.item(own.id).resale(own.uses)));
            offers.chain([plain(Pick::Back, "campaign-back")]).collect()
        }
        _ => {
            let choice = |kind: ActionKind| Choice::new(pick_of(kind), wording::action(game, kind, to));
            game.choices(unit, to).into_iter().map(choice).collect()
        }
    }
}

pub fn pick_of(kind: ActionKind) -> Pick {
    match kind {
        ActionKind::Next => Pick::Act(UnitAction::Next),
        ActionKind::Visit => Pick::Act(UnitAction::Visit),
        ActionKind::Wait => Pick::Act(UnitAction::Wait),
        ActionKind::Armory => Pick::Open(Page::Shop),
        ActionKind::Item => Pick::Open(Page::Bag),
        ActionKind::Talk | ActionKind::Attack | ActionKind::Target => Pick::Aim(kind),
    }
}
