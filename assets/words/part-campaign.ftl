
## Campaign: why a command is refused

refusal-not-now = Not now
refusal-not-its-turn = That unit cannot act now
refusal-still-shopping = Leave the shop first
refusal-out-of-reach = Out of reach
refusal-not-here = That cannot be done here
refusal-bad-target = Choose somebody else
refusal-bad-item = That item cannot be used
refusal-bag-full = The bag is full
refusal-not-hurt = Already at full health
refusal-no-gold = Not enough gold
refusal-no-spells = Spells are turned off
refusal-no-mana = Not enough mana
refusal-too-weak = Too hurt to cast that
refusal-no-rewind = Nothing to rewind
refusal-promotion-level = Reach level { $level } first
refusal-no-promotion = This unit cannot be promoted
refusal-party-full = The party is full: let somebody rest first
refusal-lord-must-go = The leader always goes
refusal-lord-leaves-last = The leader leaves last

## Campaign: what each card does to a fight, in one line

fight-spell-bolt = +{ $damage } damage
fight-spell-ward = Stop the first hit on you
fight-spell-mend = Heal { $heal } HP before the fight
fight-spell-meteor = +{ $damage } damage, never miss
fight-spell-bastion = Stop every hit on you
fight-spell-renewal = Heal { $heal } HP before the fight
fight-spell-mirror = Send back half of the first hit on you
fight-spell-haven = Heal { $heal }, halve the first hit on you
fight-spell-charge = +{ $damage } damage, halve the first hit on you
fight-spell-leech = +{ $damage } damage, and heal what you deal
fight-spell-plate = Take { $armour } less from every hit
fight-spell-gambit = Lose { $blood } HP, +{ $damage } damage, never miss

## Campaign: what each card does on the map, in one line

map-spell-bolt = { $damage } damage to a foe
map-spell-ward = Shield a friend, or bar a tile for { $turns } turn
map-spell-mend = Heal a friend by { $heal } HP
map-spell-meteor = { $damage } damage there and alongside
map-spell-bastion = Shield a friend, or bar a tile for { $turns } turns
map-spell-renewal = Heal { $heal } HP there and alongside
map-spell-mirror = A friend sends back half of the next hit
map-spell-haven = A friend heals, and halves the next hit
map-spell-charge = { $damage } damage, and drive the foe back
map-spell-leech = Draw { $damage } HP from a foe to a friend
map-spell-plate = A friend takes less in the next attack
map-spell-gambit = { $damage } damage, for { $blood } of a friend's HP

cast-row = Cast a spell
    .note = Or just show its card on the map.
cast-no-target = Nobody in reach needs that card
cast-not-a-shield = That card is no shield
cast-raise-shield = Show a shield card!

## Campaign: hero cards and order cards

hero-has-acted = { $name } has had a turn
hero-is-away = { $name } is not with the company
offer-go = Go here
offer-heal = Heal
offer-more = More
offer-count = { $place }/{ $offers }
order-follow-row = Follow the leader
    .note = All who have not acted follow, and keep out of danger.
order-follow-ask = Follow the leader?
order-nobody-left = Nobody is left to follow

## Campaign: units, items and tiles

stat-hp = HP
stat-str = Str
stat-skl = Skl
stat-spd = Spd
stat-lck = Lck
stat-def = Def
stat-mov = Mov

skill-bulwark = Bulwark
    .summary = Never takes a critical hit
skill-quick_draw = Quick draw
    .summary = Strikes first at half HP or less
skill-woodcraft = Woodcraft
    .summary = +{ $amount } critical in a forest
skill-pickpocket = Pickpocket
    .summary = Finds { $amount } gold on a beaten foe
skill-grace = Grace
    .summary = Regains { $amount } HP each turn

unit-ally = Ally
unit-foe = Foe
unit-role-waits = Waits for you
unit-role-guards = Guards this place
unit-role-raids = Raider
unit-role-flees = Flees to heal
unit-level = Level
unit-level-short = Lv { $level }
unit-experience = Exp
unit-unarmed = Unarmed
unit-wields = Wields

family-sword = sword
family-lance = lance
family-bow = bow
family-axe = axe
family-tome = tome
family-staff = staff
family-seal = seal
family-potion = potion

item-might = Might
item-hit = Hit
item-weight = Weight
item-critical = Critical
item-range = Range
item-heals = Heals
item-uses = Uses
item-uses-left = { $uses } left
item-effective = x3 against { $classes }
item-staff = Heals a friend
item-potion = Heals whoever drinks it
item-seal = Promotes a seasoned unit
item-magic = Magic: Def is no help

tile-avoid = Avoid
tile-goal = Goal
tile-ward = Guard

## Campaign: menus

campaign-back = Back
campaign-on = On
campaign-off = Off
campaign-continue = Continue
campaign-new-game = New game
campaign-begin = Begin
    .note = These rules can be changed later.
campaign-ask-replace = Replace the saved game?
campaign-ask-restart = Restart the chapter?
campaign-ask-end-phase =
    { $waiting ->
        [one] One has not acted. End?
       *[other] { $waiting } have not acted. End?
    }
campaign-ask-rewind = Rewind to turn { $turn }?
campaign-yes-end-phase = Yes, end the phase
campaign-yes-rewind = Yes, rewind
campaign-keep-save = No, keep it
campaign-play-on = No, play on
campaign-yes-replace = Yes, start anew
    .note = The saved game will be lost.
campaign-yes-restart = Yes, restart
    .note = Earlier chapters stay as they were.
campaign-saved-at = Chapter { $chapter }: { $title }, turn { $turn }
    .side-quest = Side quest: { $title }, turn { $turn }
campaign-saved-finished = The story is told
campaign-cannot-continue = Cannot continue: { $why }. The save is kept until you start a new game.

campaign-paused = Paused
campaign-resume = Resume
campaign-end-phase = End phase
    .note = Those who have not acted will wait.
campaign-rewind = Rewind
    .to = Rewind to turn { $turn }
    .left = { $rewinds } left
    .note = Go back to the start of a turn, and try again.
campaign-restart = Restart chapter
    .note = Play this chapter again from its beginning.
campaign-whole-map = Whole map
    .note = See every friend and foe at once.
campaign-quit = Quit
    .note = Leave for the campaign's menu.
campaign-panels = Panels
    .note = Choose what is shown beside the map.
campaign-threat-range = Threat range
    .note = Stripe every tile that a foe can hit.
campaign-fast-animations = Fast animations
campaign-terrain-panel = Terrain panel
campaign-unit-sheet = Unit sheet
campaign-weapon-panel = Weapon panel
campaign-range-tiles = Range tiles
campaign-next-weapon = Next weapon
campaign-yet-to-act = Yet to act
    .count = { $waiting } of { $company }
campaign-foes = Foes
campaign-enemy-frozen = The enemy is frozen
campaign-enemy-free = The enemy is free

campaign-rules = Rules
    .note = Classic or casual, with spells or without.
campaign-mode = Mode
campaign-classic = Classic
    .note = Friends who fall are gone for good.
campaign-casual = Casual
    .note = Friends who fall come back in the next chapter.
campaign-spells = Spells
    .on = Cast the twelve cards in a fight, or on the map.
    .off = No spells: only steel and wits.

campaign-difficulty = Difficulty
    .note = How strong the foes are, from the start of a chapter.

side-quest = Side quest
    .offer = A few of the company could turn aside for this.
    .won = Side quest won!
side-quest-accept = Take it on
    .note = The story will remember it.
side-quest-decline = Pass it by
    .note = It will not be offered again.

party-heading = Who goes? { $going } of { $most }
party-set-out = Set out
party-goes = Goes
party-rests = Rests

choice-next = Next
choice-escape = Escape
choice-visit = Visit
choice-open = Open
choice-talk = Talk
choice-armory = Armory
choice-attack = Attack
choice-target = Target
choice-item = Item
choice-wait = Wait

bag-title = Bag
bag-empty = The bag is empty
bag-free-slot = Free slot
bag-use = Use
bag-equip = Take in hand
bag-pass = Pass
bag-discard = Discard

armory-title = Armory
armory-leave = Leave
armory-sell = Sell
armory-selling = I pay half of what a thing is still worth.
armory-gold = { $gold } gold
armory-welcome = Welcome! What will it be?
armory-thanks = Thank you kindly! Anything else?
armory-bag-full = Your bag is full, friend.
armory-too-dear = A fine choice, but your purse is too light.
armory-goodbye = Off already? That will end your turn.

## Campaign: fights

forecast-fight = Fight
forecast-spell = Spell
forecast-no-spell = No spell
    .short = No
    .summary = Fight without a spell
forecast-show-card = Show a card to change this fight
forecast-choose-spell = Choose Spell, or show a card, to change this fight
forecast-mana = Mana
forecast-damage = Damage
forecast-effective = Effective!
forecast-hit = Hit
forecast-critical = Critical
forecast-cannot-strike = Cannot strike
forecast-blows =
    { $strikes ->
        [one] { $damage }
       *[other] { $damage } x{ $strikes }
    }
forecast-percent = { $chance }%

blow-critical = Critical!
blow-miss = Miss
blow-blocked = Blocked
blow-harmless = No harm

## Campaign: what is announced

announce-player-phase = Player phase
announce-enemy-phase = Enemy phase
announce-ally-phase = Ally phase
announce-joins = { $name } joins the company!
announce-gold = Got { $gold } gold
announce-broke = { $item } broke!
announce-used-up = { $item } is used up
announce-passed = { $name } takes the { $item }
announce-raided = The village is raided!
announce-robbed = The chest is robbed!
announce-roused = They have seen you!
announce-promoted = Promoted!
announce-experience = +{ $amount } experience
announce-level-up = Level up!
    .level = Level { $level }

chapter-number = Chapter { $chapter }
chapter-turn = Turn { $turn }
chapter-hold-out =
    { $turns ->
        [one] Hold out for one turn
       *[other] Hold out for { $turns } turns
    }
chapter-take-to-castle = Take { $name } to the castle
chapter-reach-castle = Reach the castle
chapter-beat = Beat { $name }
chapter-beat-bosses = Beat every boss
chapter-rout = Beat every foe
chapter-escape = Get everybody out
chapter-protect =
    { $turns ->
        [one] Guard { $name } for one turn
       *[other] Guard { $name } for { $turns } turns
    }
chapter-and-protect = { $goal }, and guard { $name }
chapter-victory = Victory!
chapter-won = Chapter { $chapter } won!
chapter-turns = Turns
chapter-gold = Gold
chapter-none-fell = Everybody came through.
chapter-fallen-return = Back on their feet: { $names }
chapter-fallen-lost = Lost on the way: { $names }
chapter-defeat = Defeat
    .cause = Your leader has fallen
    .ward = { $name } has fallen
    .comfort = { $name } has fallen, but the tale need not end here.
    .comfort-nameless = Your leader has fallen, but the tale need not end here.
campaign-the-end = The End

## Campaign: the bar that says what each button does

does-choose = Choose
does-confirm = Confirm
does-back = Back
does-next = Next
does-skip = Skip
does-go-on = Go on
does-move = Move
does-pick = Pick
does-lead = A hero's card, or a blank one
does-aim = Aim
does-do-it = Do it
does-other-way = Another way
does-take-back = Back, or lift the card
does-cast = Cast
does-more = More
does-whole-map = Map
does-next-unit = Next unit
does-weapon = Weapon
does-sheet = Sheet
does-threat = Threat
does-menu = Menu
does-done = Done
does-pick-tile = Pick a blue tile
does-walk = Walk
does-pick-target = Pick a target
does-discard = Discard
does-spell = Spell
does-fight = Fight

button-cards-slide = Slide
button-cards-tap = Tap
button-cards-hold = Hold
button-cards-turn = Turn it
button-keyboard-up = Arrows
button-keyboard-enter = Enter
button-keyboard-backspace = Backspace
button-keyboard-escape = Esc
button-keyboard-tab = Tab
button-keyboard-space = Space
button-keyboard-f2 = F2
button-keyboard-f5 = F5
button-keyboard-q = Q
button-keyboard-c = C
button-keyboard-m = M
button-gamepad-pad = Pad
button-gamepad-a = A
button-gamepad-b = B
button-gamepad-x = X
button-gamepad-y = Y
button-gamepad-l = L
button-gamepad-r = R
button-gamepad-select = Select
button-gamepad-start = Start

## Campaign: why a save cannot be played

mismatch = the saved game does not fit this campaign: { $cause }
mismatch-no-chapter = there is no chapter "{ $name }"
mismatch-no-class = there is no class "{ $name }"
mismatch-no-character = there is no character "{ $name }"
mismatch-no-item = there is no item "{ $name }"
mismatch-off-the-map = { $name } is off the map
mismatch-cannot-stand = { $name } is on a { $terrain } tile
mismatch-lord-cannot-start = its lord cannot stand at the start of "{ $name }"
mismatch-unit = { $name } is damaged
mismatch-company = its company is damaged
mismatch-battle = its battle is damaged
mismatch-rewinds = its rewinds are damaged
