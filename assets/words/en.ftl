### Every text that a player sees or prints, in English.

## Spells

spell-bolt = Bolt
spell-ward = Ward
spell-mend = Mend
spell-meteor = Meteor
spell-bastion = Bastion
spell-renewal = Renewal
spell-mirror = Mirror
spell-haven = Haven
spell-charge = Charge
spell-leech = Leech
spell-plate = Plate
spell-gambit = Gambit

element-fire = Fire
element-water = Water
element-earth = Earth
element-air = Air

effect-hit = Hit { $amount }
effect-strong-hit = Strong hit { $amount }
effect-shield = Shield
effect-reflect = Reflect a hit
effect-strong-shield = Strong shield
effect-heal = Heal { $amount }
effect-steal = Steal { $amount }
effect-armour = Armour { $amount }
effect-lose = Lose { $amount }
list-separator = { ", " }

## On many screens. $controller is cards, keyboard or gamepad: whichever was used last.

back = Back
no-camera = No camera
blank-card = Blank card
menu-hint =
    { $controller ->
       *[cards] Show a card, or tap the button
        [keyboard] Arrows and Enter, or show a card
        [gamepad] Pad and A, or show a card
    }
leave-key =
    { $controller ->
       *[keyboard] Esc
        [gamepad] B
    }
guest = Guest
player = Player { $number }
power-countdown = Switching off in { $seconds }
    .advice = Let go to play on
power-failed = Cannot switch off: { $file }: { $cause }
power-off = Goodbye!
    .advice = Unplug the box once its green light is off

pace-normal = Normal
    .value = normal
    .note = Normal: the usual clock. Choose again for more time.
pace-relaxed = Relaxed
    .value = relaxed
    .note = Relaxed: a longer clock, with its own best scores.
pace-untimed = Untimed
    .value = untimed
    .note = Untimed: no clock at all, with its own best scores.

## The title, and its pages

title-duel = Duel
title-quest = Quest
title-quest-for-two = Quest for two
title-versus = Versus
title-campaign = Campaign
title-cards = Cards
title-scores = Scores
title-setup = Set-up
title-trials = Trials
title-player = Me
title-power-off = Switch off
title-wake = Show a card or tap the button
title-demonstration = Demonstration: show a card to play

help-heading = Each round gives { $mana } mana. A strong hit breaks all but a strong shield.
help-hint =
    { $controller ->
       *[cards] Show a card to find it here. Tap the button to go back.
        [keyboard] Show a card to find it here. Press Enter to go back.
        [gamepad] Show a card to find it here. Press A to go back.
    }

scores-heading = Best scores
scores-duel =
    { $pace ->
       *[normal] Duel, normal pace
        [relaxed] Duel, relaxed pace
        [untimed] Duel, untimed pace
    }
scores-quest =
    { $pace ->
       *[normal] Quest, normal pace
        [relaxed] Quest, relaxed pace
        [untimed] Quest, untimed pace
    }
scores-own = Only mine
scores-shared = Everybody

## A player's page

player-how-to-join = For games of your own, draw your face on a player card and show it.
player-show-card = Draw on your card, then show it and let it lie still.
player-difficulty = Foes
    .gentle = gentle
    .normal = normal
    .hard = hard
    .note = How hard a new Quest or campaign is.
player-handicap = Head start
    .note = Extra health in Versus, so that a small player can face a big one.
player-redraw = New face
    .note = Photographs your card again. Your games stay.
player-leave-note = Play as the guest. Show your card to come back.

## Set-up

setup-advice = Check the view with any card that is not below
setup-far-side = far side
setup-near-side = you
setup-test = Test
    .note = Tap the button to test it and the buzzer. Show a choice's card to pick it.
setup-upright = This way up
    .value = { $degrees } degrees
    .note = Show this card the right way up for you, and the view turns to match.
setup-sound = Sound
    .on = on
    .off = off
    .note = Turns the buzzer on or off.
setup-pace = Pace
setup-done = Done
    .note = Back to the menu. Your choices are kept.
setup-family = Players
    .note = Remove a player, bring back what was erased, or hand over the guest's games.
setup-locked = Show the grown-up's key
    .detail = If that card is lost, put key_lost = true under [game] in spellbox.toml.
setup-key-taken = From now on, Set-up needs the grown-up's key.
family-note = To keep children out, show the grown-up's key on Set-up's first page.
family-remove = Remove
    .note = Takes a player off the box. They can be brought back, with their games.
family-bring-back = Bring back
    .note = A removed player, or an erased game. It changes places with any newer one.
family-hand-over = Hand over
    .note = Swaps the guest's games and scores with a player's. Do it again to undo it.
family-unlock = No key
    .note = Set-up stops asking for the key, until it is next shown here.
family-more = More
family-nobody = There is nothing to choose from.
setup-light = Light
setup-light-glare = Glare: move the lamp
setup-light-dark = Too dark: add a lamp
setup-light-dim = Dim: a lamp helps
setup-light-bright = Very bright: shade it
setup-light-good = Good
setup-focus = Focus
setup-focus-unknown = Show a card
setup-focus-blurred = Blurred: refocus it
setup-focus-soft = Soft: try further off
setup-focus-sharp = Sharp
setup-height = Height
setup-height-unknown = Lay a card on the table
setup-height-low = Too low: raise it
setup-height-high = Too high: lower it
setup-height-good = Good
setup-card = Card
setup-card-blank = Blank
setup-card-none = None in view
setup-button = Button
setup-button-down = Down
setup-button-untried = Tap it to test it
setup-button-works = Works. Taps: { $taps }
setup-buzzer = Buzzer
setup-buzzer-mute = Silent: Sound is off
setup-buzzer-playing = Playing
setup-buzzer-tried = No tune? Check its wires
setup-buzzer-untried = Choose Test to hear it
setup-camera = Camera
setup-camera-speed = { $fps } frames/s, read in { $ms } ms
setup-screen = Screen
setup-screen-speed = { $fps } frames/s
setup-measuring = Measuring

## Every fight

fight-too-slow = Too slow!
    .detail = Show a card before the clock runs out.
fight-no-mana = Not enough mana!
fight-no-health = Too weak for that!
fight-clock-waits = The clock waits for the camera
fight-blocked = Blocked!
fight-reflected = Reflected!
fight-broken = Broken!
fight-soaked = Armour -{ $amount }
fight-restart-hint =
    { $controller ->
       *[cards] Tap the button to play again. Hold it for the menu.
        [keyboard] Enter: play again      Backspace: menu
        [gamepad] A: play again      B: menu
    }

## Duel

duel-ready = Get ready!
duel-prompt = Show a card!
duel-shapes = The shapes are the spell
    .detail = Triangles hit, rectangles shield, circles heal.
duel-goal = Beat all you can
    .detail = Each foe that falls makes the clock shorter.
duel-new-best = New best!
duel-game-over = Game over
duel-beaten =
    { $foes ->
        [one] You beat 1 foe
       *[other] You beat { $foes } foes
    }

## Versus

versus-ready = Bout { $bout }: get ready!
versus-final-bout = Final bout!
versus-round = Round { $round }
versus-sudden-death = Sudden death!
versus-drain = Sudden death: both lose { $health }
versus-left-half = The left half
versus-right-half = The right half
versus-pick = Lay a card face down, or under a blank.
versus-another-card = Show another card.
versus-locked = Locked in
versus-hidden = Ready
versus-turn-over = Turn them over!
versus-wins-bout = { $name } takes the bout!
versus-both-fall = Both fall: again!
versus-wins-match = { $name } wins the match!
versus-score = { $left } { $left_wins } : { $right_wins } { $right }

## The list of campaigns

picker-heading = Which campaign?
picker-reading = One moment: it is being read.
picker-own = Own campaign

## Trials

trials-number = Trial { $number }
trials-barred = Not in this trial
trials-play = Play
trials-previous = Previous
trials-next = Next
trials-next-row = Next row

## Quest: a fight

quest-meet-common = { $name } bars the way!
quest-meet-elite = Mighty { $name }!
quest-meet-boss = { $name } awakes!
quest-rage = { $name } rages!
quest-revived = You rise again!
quest-victory = Victory!
quest-fall = You fall...
quest-ready = Get ready!
quest-show-card = Show a card
quest-needs-healing = Heal me, partner!
quest-your-move = Your move
    .detail = Turn a card to pick its element. Hold it still to cast.
quest-find = Find { $spell }
    .detail = Its picture is in the ring. Take all the time you need.
quest-card-used = That card is used
    .detail = Take it away, then show a card.
quest-clock-waits = The clock waits until it is back.
quest-resting =
    { $rounds ->
        [one] Rests 1 more round
       *[other] Rests { $rounds } more rounds
    }
quest-intent = Its next move
quest-foe-rests = Catching its breath
    .detail = It casts nothing this round.
quest-cast = { $element } { $spell }
quest-halved-by = { $element } cards halve it
quest-against-foe = x{ $factor } against { $element }
quest-against-you = x{ $factor } against your { $element }
quest-fears = { $nature } fears { $weakness }
quest-tag-elite = Mighty
quest-tag-fury = Fury +{ $percent }%
quest-tag-burning = Burns { $rounds }
forecast-you = You
forecast-foe = Foe
forecast-you-fall = You fall!
forecast-it-falls = It falls!
forecast-revived = Rise again
forecast-blocked = Blocked
forecast-reflected = Reflected
forecast-broken = Broken
forecast-shielded = Shielded

## Quest: before a run

quest-ask-hero = Choose your hero
    .left = Who is on the left?
    .right = Who is on the right?
quest-hero-taken = That hero is already going.
hero-rules-quillon = Every card does just what it says.
hero-rules-sorrel = Hits harder, but heals less.
hero-rules-juniper = Weaker spells, but armour and short rests.
quest-ask-rank = Choose your rank
quest-rank =
    { $rank ->
        [0] No rank
       *[other] Rank { $rank }
    }
    .locked = Win at the rank before to unlock it.
    .unlocked = Rank { $rank } is unlocked!
rank-rule-0 = The quest as you know it.
rank-rule-1 = Foes hit harder.
rank-rule-2 = They also have more health.
rank-rule-3 = Their fury also grows faster.
rank-rule-4 = You also have less health.
rank-rule-5 = Your cards also rest longer.
quest-hold-hint =
    { $controller ->
        [cards] Hold a card still until its ring fills, or tap the button
       *[other] { menu-hint }
    }

## Quest: between fights

quest-health = { $health } / { $most }
quest-act = Act { $act }: { $name }
quest-way-elite = Mighty: harder, for a richer reward.
quest-way-boss = The boss. It changes as it weakens.
quest-way-foe-of-fire = A foe of fire. It fears water.
quest-way-foe-of-water = A foe of water. It fears earth.
quest-way-foe-of-earth = A foe of earth. It fears air.
quest-way-foe-of-air = A foe of air. It fears fire.
quest-reward = Spoils
    .question = Choose one reward
quest-chest = Treasure
    .question = Choose one treasure
    .way = New equipment, with no fight.
quest-camp = Camp
    .question = How will you spend the night?
    .way = Sleep, train or study.
quest-forge = Forge
    .question = Choose one thing to improve
    .way = Improve a piece of equipment.
quest-item-now = Now: { $effect }
quest-item-replaces = Replaces { $name }: { $effect }
quest-study = Study { $spell }
    .effect = Its rest is cut from { $now } rounds to { $then }.
    .aside = { $spell }: { $effect }.
quest-vigour = Grow stronger
    .effect = Gain { $health } health, for good.
quest-sleep = Sleep
    .effect = Wake with full health.
slot-wand =
    .empty = No wand
    .filled = For your empty wand slot.
slot-robe =
    .empty = No robe
    .filled = For your empty robe slot.
slot-charm =
    .empty = No charm
    .filled = For your empty charm slot.

## Quest: the pause page and the last page

quest-welcome = Welcome back
quest-paused = Paused
quest-away = Still there?
quest-progress = Act { $act }: { $name }      Score { $score }
quest-slot-empty = Win one in a fight.
quest-studied =
    { $count ->
        [0] Studied: nothing yet
       *[other] Studied: { $spells }
    }
quest-elements = Beat the foe's element to hit harder. Beat its spell's to be hurt less.
quest-continue = Continue
quest-leave = Menu
quest-restart = Restart
quest-give-up = Give up this quest?
    .no = No, play on
    .yes = Yes, restart
quest-won = The dawn returns!
quest-lost = Defeated
quest-summary = Score { $score }, foes beaten { $foes }
quest-retry = Fight again
    .terms = Fight again with full health and your equipment, but a score of 0.
quest-new = New quest
quest-epilogue =
    The thief's hoard cracks open, and out rolls the sun.
    It lights the caves, then the wood, then every window at home.
    { $name } puts twelve worn cards away, and goes in to breakfast.
    .two =
        The thief's hoard cracks open, and out rolls the sun.
        It lights the caves, then the wood, then every window at home.
        { $name } and { $partner } race each other in to breakfast.

## Who stands on the stage. A foe has a tip for each of its phases in Quest.

figure-hero = Quillon
figure-rival = Sorrel
figure-sorrel = { figure-rival }
figure-juniper = Juniper
figure-slime = Dewdollop
    .tip-1 = Read its next spell, then answer it.
figure-toadstool = Grumblecap
    .tip-1 = It feeds on you. Shield its Leech, and save up for one great blow.
figure-wolf = Duskhowl
    .tip-1 = Four bites, then it pants. Make your shields last.
figure-goblin = Potsnatch
    .tip-1 = Its Mirror sends your hit back. Only a strong hit breaks it.
figure-treant = Old Oakenfrown
    .tip-1 = It draws breath, then drops a Meteor. Keep 50 mana for Bastion.
    .tip-2 = It has caught fire! Turn to water, and weather the storm.
figure-crab = Cofferclaw
    .tip-1 = Nothing breaks its shell. Knock it off with a cheap hit first.
figure-wisp = Gleamling
    .tip-1 = It becomes the element that it casts. Keep turning your card.
figure-skeleton = Captain Rattle
    .tip-1 = Air hurts it most, but feeds its fire. Hit hard, or play safe?
figure-serpent = Queen Undertow
    .tip-1 = It drinks your health. Every Leech that you stop starves it.
    .tip-2 = It rides the storm! Two waves break shields: armour holds.
figure-imp = Scorchling
    .tip-1 = It guards once, then plays three tricks. Read every one.
figure-harpy = Squallwing
    .tip-1 = Every third round she grows far fiercer. End it quickly.
figure-knight = Sir Cinder
    .tip-1 = He strikes from behind a shield. Break it, or send his blows back.
figure-dragon = Pyrrhax the Red
    .tip-1 = Claw, tail, a deep breath, and then the fire.
    .tip-2 = It takes to the air, out of reach. Mend, and bide your time.
    .tip-3 = It burns with every element. Finish it now!
figure-hedgehog = Pricklepip
    .tip-1 = It curls up behind armour and a Mirror. Look before you hit.
figure-frog = Lord Lilyhop
    .tip-1 = When it gulps, a Meteor is next. Keep 50 mana for Bastion.
figure-bee = Bumblebrand
    .tip-1 = Its great sting hurts it too. Outlast it, then strike.
figure-owl = Doctor Hootwhistle
    .tip-1 = It guards every other round. Hit when its wings are open.
    .tip-2 = It calls the rain! Earth hurts it now, and fire calms its wind.
figure-bat = Flitterfang
    .tip-1 = Two sips, a breath, and a shriek that breaks shields.
figure-jellyfish = Zapwobble
    .tip-1 = Earth hurts it most, but feeds its sparks. Mind its Mirror.
figure-mole = Foreman Grubb
    .tip-1 = It digs in between blows. Save your best for when it rests.
figure-octopus = Admiral Eightfold
    .tip-1 = Arm after arm, with no rest. A shield that also hits pays best.
    .tip-2 = It changes colour with every spell. Keep turning your card.
figure-salamander = Chef Sizzle
    .tip-1 = It stops to cook, then eats its fill. Hit it hard while it cooks.
figure-cauldron = Bubblegrump
    .tip-1 = A new brew every round. After it simmers, it boils over.
figure-gargoyle = Gutterscowl
    .tip-1 = It turns to stone first. Chip the shield off with a cheap hit.
figure-moth = Vespera the Vast
    .tip-1 = Her wings are a Mirror. When they fold, a Meteor is coming.
    .tip-2 = She spins a cocoon. Mend while she hides in it.
    .tip-3 = The stolen sun has set her alight. Turn to water!

## Quest's acts, lessons and equipment, by their ids in cards/

act-forest = The Whispering Wood
    .story = Someone has stolen the dawn. Take your twelve cards, and bring it back.
act-caves = The Drowned Caves
    .story = Under the oldest roots a stair winds down to black water.
act-citadel = The Burning Citadel
    .story = The last door is warm. Behind it, the dawn glows in the thief's hoard.

lesson-hit = Triangles hit. Hold Bolt still under the camera until the ring fills.
lesson-shield = Its next spell, at the bottom right, is a hit! Rectangles shield.
lesson-element = Air beats earth. Turn Bolt until its air edge points up.
lesson-heal = Circles heal. A resting foe gives you time for it.
lesson-second-shape = A small shape adds a second power: Charge hits and shields.
lesson-rest = Two-shape cards rest after use. A strong hit breaks a shield.
lesson-mirror = Mirror sends a hit back where it came from.
lesson-bastion = A strong hit is coming! Only Bastion stops it, for 50 mana.
lesson-finish = Now finish it: Meteor, turned to air!
lesson-for-two-1 = Each of you holds a card still on your own half of the table.
lesson-for-two-2 = The red arrow shows who will be hit. Your shield covers them too.
lesson-for-two-3 = Healing goes to whoever has less health, and raises a fallen friend.

equipment-twig = Hazel Twig
    .effect = Bolt and Mend gain { $amount }; Ward adds { $amount } armour.
equipment-ember = Ember Wand
    .effect = A fire hit burns for { $amount } a round, for 3 rounds.
equipment-tide = Tide Wand
    .effect = Water cards give back { $amount } mana.
equipment-thorn = Thorn Wand
    .effect = Earth cards also give { $amount } armour.
equipment-gale = Gale Wand
    .effect = Air hits are strong, and do { $amount } more.
equipment-fang = Fang Wand
    .effect = At half health or less, hit { $amount }% harder.
equipment-cloak = Shadow Cloak
    .effect = After a round unhurt, your hit does { $amount } more.
equipment-mail = Silver Mail
    .effect = Each shield that you raise adds { $amount } armour.
equipment-mantle = Dawn Mantle
    .effect = Heal { $amount } more. Spare healing becomes armour.
equipment-bramble = Bramble Coat
    .effect = Each hit that you stop costs the foe { $amount }.
equipment-silk = Star Silk
    .effect = Gain { $amount } more mana each round.
equipment-shell = Turtle Shell
    .effect = Ward is a strong shield, but costs { $amount } mana.
equipment-ring = Giant's Ring
    .effect = Meteor, Bastion and Renewal cost { $amount } less.
equipment-hourglass = Hourglass
    .effect = Every card's rest is shorter by { $amount }.
equipment-feather = Phoenix Feather
    .effect = Once a fight, rise from a fall with { $amount } health.
equipment-prism = Prism
    .effect = Change element to hit or heal { $amount } more.
equipment-moon = Moonstone
    .effect = Your hits drain { $amount } mana: its spells may fail.
equipment-clover = Lucky Clover
    .effect = Every third card hits and heals { $amount }% more.
