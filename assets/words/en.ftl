### Every text that a player sees or prints, in English.

## Languages

# What this language calls itself.
language-name = English
language-choice = Language
    .note = Choose again for the next language.
language-ask = Choose your language
decimal-mark = { "." }
language-file-mistakes = { $path } has mistakes, so some of its texts are in English. The first: { $mistake }
language-file-unused = { $path } is not used: { $cause }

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
title-continue = Continue
title-knock-out = Knock-out
title-power-off = Switch off
title-wake = Show a card or tap the button
title-demonstration = Demonstration: show a card to play
who-heading = Who is playing?
who-hint = Show your own card, or pick your face.
switch-offer = Whose turn is it?
    .yes = Switch
    .no = Play on
guest-offer = Are the guest's games yours?
    .yes = Yes, mine
    .no = No
erase-needs-card = Show this player's card, or the key.
time-warning = Nearly time to stop
goodnight = Goodnight
    .detail = Your games are saved. The box rests until the bar is full, or the key is shown.

help-heading = Each round gives { $mana } mana. A strong hit breaks all but a strong shield.
help-hint =
    { $controller ->
       *[cards] Show a card to find it here. Tap the button to go back.
        [keyboard] Show a card to find it here. Press Enter to go back.
        [gamepad] Show a card to find it here. Press A to go back.
    }

scores-heading =
    { $pace ->
       *[normal] Best scores, normal pace
        [relaxed] Best scores, relaxed pace
        [untimed] Best scores, untimed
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
player-speech = Voice
    .on = on
    .off = off
    .note = The box reads menus, lessons and stories aloud.
player-redraw = New face
    .note = Photographs your card again. Your games stay.
player-leave-note = Play as the guest. Show your card to come back.

## Set-up

setup-advice = Check the view with { spell-gambit }
setup-far-side = far side
setup-near-side = you
setup-test = Test
    .note = Tap the button to test it and the buzzer.
setup-upright = This way up
    .value = { $degrees }°
    .note = Show this card the right way up for you, and the view turns to match.
setup-sound = Sound
    .on = on
    .off = off
    .note = Turns all sound on or off: the buzzer, the music, the effects and the voice.
setup-volume = Volume
    .note = How loud the music, the effects and the voice are, on the television or a speaker.
volume-music = Music
volume-effects = Effects
volume-voice = Voice
volume-quieter = Quieter
volume-louder = Louder
volume-muted = Sound is off. Go back to turn it on.
setup-pace = Pace
setup-built-in = Original game
    .note = Remove the update, and go back to the game that came with the card.
setup-more = More
    .note = A time limit, the pace, and the box's speed.
check = Check the box
    .note = The screen's edges, the button, the sound and the camera.
check-edges = Can you see four stars?
    .smaller = Smaller
    .larger = Larger
check-button = Press the button
    .missing = Nothing yet? Its wires go to pins 9 and 11.
check-sound = Can you hear that?
    .missing = The buzzer goes to pins 32 and 34. Music needs a television or a speaker.
check-card = Show a card
    .upright = Lay it on the table, the right way up for you.
    .held = Hold it up to the camera, the right way up.
    .missing = No camera yet. Plug it in, and it starts by itself.
check-yes = Yes
check-no = No
check-next = Next
setup-sitting = Time limit
    .none = None
    .value = { $minutes } min
    .note = After this long, the box rests for half an hour, or until the key is shown.
    .needs-key = Show the grown-up's key in Set-up first.
built-in = Go back to the original game?
    .text = The memory card came with version { $version }. The update is removed, and the game restarts. Scores and saves stay.
    .cannot-read-saves = The memory card came with version { $version }, which cannot read your saves. They stay on the box, but nothing is saved until you update again.
    .note = To update again, put the update's file on a USB stick.
    .no = No
    .yes = Yes, go back
    .restarting = The game restarts in a moment.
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
    .note = Adds the guest's games and scores to a player's, who loses nothing.
family-unlock = No key
    .note = Set-up stops asking for the key, until it is next shown here.
family-forget = Forget for good
    .note = Wipes a player's face and games off the box. Nothing can bring them back.
    .question = Forget this player for good?
    .warning = Their face and games are wiped. Backups that you have already made still hold them.
    .no = Keep
    .yes = Forget
family-removed = removed
family-unclaimed = Unclaimed
    .note = Games whose owner the box does not know. Choose some to hand out.
    .one = Set { $number }
family-hand-out = Who gets these games?
    .note = Any games that they have now become unclaimed in their place.
family-act = Act { $number }
family-chapter = Ch. { $number }
family-turn = Turn { $number }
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
versus-waiting = Both lay a card
versus-restart = New match
versus-tally = Matches won: { $left } - { $right }
knock-out-join = From 3 to 16 players show their cards.
knock-out-final = The final
knock-out-champion = Champion!
knock-out-new = New one
knock-out-end = Call off
    .question = Call the knock-out off?
    .yes = Yes, end it
knock-out-go-on =
    { $controller ->
       *[cards] Tap the button to go on.
        [keyboard] Enter: go on
        [gamepad] A: go on
    }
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
trials-locked = Win the trial before it first.
trials-album = Album
    .heading = Album: { $count } of { $total }

## Workshop

title-workshop = Workshop
workshop-draw = Draw a monster on a monster card, and lay it under the camera.
workshop-blank = This card looks empty. Draw harder, and lay it down again.
workshop-lifted = Here is your monster! Press the button to keep it.
workshop-moves = Show up to six cards as its moves. Then press the button.
workshop-nature = Turn a card to choose its element. Then press the button.
workshop-strength = How strong is your monster?
workshop-place = Where does your monster live?
workshop-cards = Show up to four cards for the hero. Then press the button.
workshop-prove = Beat your monster, and everybody can try it.
workshop-challenge = Beat this monster with as few cards as you can.
workshop-unbeatable = Nobody can beat it. Make it weaker, or give the hero other cards.
workshop-tangled = It is too tricky to work out. Make it weaker.
workshop-removing = Throw this monster away for good?
workshop-ladder = Pick a monster, or lay down a new drawing.
workshop-monster = Monster
workshop-number = Monster { $number }
workshop-new = New monster
workshop-keep = Keep it
workshop-fight = Fight
workshop-redraw = Draw it again
workshop-remove = Throw it away
workshop-solving = Working it out...
workshop-health = Health: { $health }
workshop-change-moves = Its moves
workshop-change-nature = Its element
workshop-change-strength = Its strength
workshop-change-place = Its home
workshop-change-cards = The hero's cards
workshop-place-arena = The arena
workshop-place-forest = The forest
workshop-place-camp = The camp
workshop-place-caves = The caves
workshop-place-forge = The forge
workshop-place-title = The lake by night
workshop-place-citadel = The citadel
workshop-place-dawn = The lake at dawn
workshop-full = The box has no room for more monsters. Throw one away first.
workshop-needs-key = This needs the grown-up's key.
workshop-take-packs = Take in packs
workshop-taken = New monsters: { $count }.
workshop-no-packs = There is no pack in a folder named trials.
workshop-no-monsters = No monster has been beaten in the Workshop yet.
workshop-written = Monsters: { $count }. They are in { $name }. You can pull the stick out.
workshop-stick = Monsters
    .text = Swap the Workshop's monsters with another box, or print them.
    .pack = Write a pack
    .cards = Write trading cards
card-my-monster = My monster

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
        [one] Rests for 1 round
       *[other] Rests for { $rounds } rounds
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

## What the reader advises. Each must fit under the camera's inset.

hint-covered = Move your finger
hint-too-dark = Too dark
hint-too-far = Closer
hint-blurred = Hold it still
hint-glare = Tilt it: glare
hint-not-a-spell = Not a spell
hint-out-of-view = Show it all

## The line of help under the desktop's tray.

tray-help = Click a card or press its key. R is the button. Versus: keys against mouse
tray-card = { $spell }, { $mana } mana: { $effect }
tray-blank = The blank card is a pointer. It follows the mouse, and R is the button
tray-turn = Turn the cards (or right-click). { $element } is at the top
tray-pen =
    Change the ink. It is { $ink ->
       *[black] black
        [red] red
        [blue] blue
        [green] green
        [purple] purple
    }
tray-emblem-kind =
    { $kind ->
        [player] a player
        [hero] a hero
        [back] a card's back
        [key] the grown-up's key
       *[order] an order
    }
tray-emblem = Lay down or lift emblem { $number }, { tray-emblem-kind }. It follows the mouse
tray-number = Emblem { $number }, { tray-emblem-kind }. O is the next; Shift and O the next kind
hint-overlapped = Move them apart
hint-close-the-gap = Close the gap
hint-draw-bigger = Draw it bigger

## Texts that are only spoken

# How to work a menu. A sign comes before the choice that its card picks.
say-menu-steering = Show the circle card to hear the next choice. Tap the button to pick it.
say-menu-one-each = Hold that card still under the camera. Or tap the button for the first choice.
say-menu-button = Tap the button to hear the next choice. Hold it down to pick.
say-menu-keyboard = Choose with the arrows, then press Enter.
say-menu-gamepad = Choose with the pad, then press the button.
say-go-on = Tap the button to go on.
say-sign-bolt = Triangle card.
say-sign-ward = Rectangle card.
say-sign-mend = Circle card.
say-title = Choose a game.
say-leave = For another game, hold the button down.
say-face = What a fine face!
say-cards = Show a card to hear what it does. Tap the button to go back.

# Fights. $shapes is one of the attributes of say-show.
say-show = Show { $spell }: { $shapes }.
    .bolt = the triangle
    .ward = the rectangle
    .mend = the circle
    .meteor = a triangle in a triangle
    .bastion = a rectangle in a rectangle
    .renewal = a circle in a circle
    .mirror = a triangle in a rectangle
    .haven = a circle in a rectangle
    .charge = a rectangle in a triangle
    .leech = a circle in a triangle
    .plate = a rectangle in a circle
    .gambit = a triangle in a circle
say-turn-fire = Keep it upright, for fire.
say-turn-air = Give it a quarter turn to the right, for air.
say-turn-earth = Turn it upside down, for earth.
say-turn-water = Give it a quarter turn to the left, for water.
say-draw = Draw this one yourself, on a blank card.
say-your-move = Your move. Hold a card still under the camera.
say-intent = Next, it casts { $spell }.
say-foe-rests = The foe is resting.
say-fatal = Careful! With that card, you fall. Show another, or tap the button to cast it.
say-tap-to-cast = Tap the button to cast it.
say-card-rests = That card is resting. Show another.
say-stars-0 = Try again!
say-stars-1 = Well done! One star.
say-stars-2 = Well done! Two stars.
say-stars-3 = Well done! Three stars!
say-path = Which way will you go?
say-yours = It is yours!
say-play-again = Tap the button to play again. Hold it down for the menu.
say-versus = Each of you lays a card face down, on your own half of the table.

# The campaign.
say-gold = You found gold!
say-joins = A new friend joins the company!
say-end-phase = Some have not acted. End the phase?
say-party = Who goes?

## Recording

recording-badge = Recording
recording-stopped = Recording has stopped: { $cause }
recording-full = the file is at its limit of { $megabytes } MB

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
hero-lesson = Lay one hero's card on the table.
    .one = One card is enough. Put the others aside.
    .slide = Slide the card to choose where to go.
    .tap = Tap the button to go there.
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
campaign-watch-enemy = Watch every foe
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

## The built-in campaign. The files in campaign/ name these texts as {story-…}.
## A name has at most 16 letters, a title 32 and a line 160.

story-terrain-plain = Plain
story-terrain-road = Road
story-terrain-forest = Forest
story-terrain-desert = Desert
story-terrain-mountain = Mountain
story-terrain-peak = Peak
story-terrain-river = River
story-terrain-sea = Sea
story-terrain-bridge = Bridge
story-terrain-village = Village
story-terrain-shop = Shop
story-terrain-fort = Fort
story-terrain-gate = Gate
story-terrain-castle = Castle
story-terrain-wall = Wall
story-terrain-floor = Floor

story-class-lord = Lord
story-class-thief = Thief
story-class-mercenary = Mercenary
story-class-cavalier = Cavalier
story-class-paladin = Paladin
story-class-knight = Knight
story-class-flier = Flier
story-class-archer = Archer
story-class-hunter = Hunter
story-class-fighter = Fighter
story-class-pirate = Pirate
story-class-healer = Healer
story-class-mage = Mage

story-promoted-lord = Lightkeeper
story-promoted-thief = Night runner
story-promoted-mercenary = Blademaster
story-promoted-cavalier = Outrider
story-promoted-knight = Gatewarden
story-promoted-flier = Storm rider
story-promoted-archer = Sharpshooter
story-promoted-hunter = Ranger
story-promoted-fighter = Champion
story-promoted-pirate = Sea captain
story-promoted-healer = Physician
story-promoted-mage = Flamecaller

story-item-rapier = Rapier
story-item-iron-sword = Iron sword
story-item-steel-sword = Steel sword
story-item-iron-lance = Iron lance
story-item-silver-lance = Silver lance
story-item-javelin = Javelin
story-item-iron-bow = Iron bow
story-item-steel-bow = Steel bow
story-item-crossbow = Crossbow
story-item-iron-axe = Iron axe
story-item-steel-axe = Steel axe
story-item-hand-axe = Hand axe
story-item-hammer = Hammer
story-item-healing-staff = Healing staff
story-item-potion = Potion
story-item-spark = Spark
story-item-blaze = Blaze
story-item-seal = Beacon seal

story-extra-villager = Villager
story-extra-elder = Elder
story-extra-merchant = Merchant
story-extra-soldier = Soldier

story-campaign-title = The Last Beacon
story-campaign-ending-1 = Wren climbed the nine hundred steps of the Crown Light, and opened her little lantern.
story-campaign-ending-2 = The great lamp caught. Far away Saltmere answered, then Sunwell, then Reedwater, and last of all small Gullhaven.
story-campaign-ending-3 = Sails. There, past the reef. That is... that is my son's flag.
story-campaign-ending-4 = Seven years he has been looking for the way home. All he needed was a light to steer by.
story-campaign-ending-5 = And I put them out, so that I need not watch an empty sea. Take the crown, keeper. I am going down to the quay.
story-campaign-ending-6 = I don't want a crown. But these lamps burn a lot of oil, and you can carry it up the stairs.
story-campaign-ending-7 = Your grandmother would have said just the same. Only louder.
story-campaign-ending-8 = A feast! I have been saying so for five chapters, and this time I mean it.
story-campaign-ending-9 = I shall stand guard. ...Oh, very well. One dance.
story-campaign-ending-10 = When I tell them at home, the Regent will be twelve feet tall.
story-campaign-ending-11 = All these swords will make a fine lot of lamp hooks.
story-campaign-ending-12 = Nobody is to get hurt for a whole week. I am going to sleep.
story-campaign-ending-13 = Biscuit and I will carry the news. He has always wanted to be a post heron.
story-campaign-ending-14 = I put the crown back, by the way. Nobody even saw me take it.
story-campaign-ending-15 = No pay, sore feet, and the best work I ever did. Is there room at that lighthouse for one more?
story-campaign-ending-16 = It is a good light. You can see it from the woods.
story-campaign-ending-17 = Somebody must pilot those ships in. Out of my way, the lot of you!
story-campaign-ending-tansy = Nine hundred steps, and nobody thought to let me light it from the bottom?
story-campaign-ending-cove = Grull's Honest Salvage, at your service. It turns out that ships pay better afloat.
story-campaign-ending-mirage = My caravan brought forty jars of lamp oil for this night. No, put your purse away.
story-campaign-ending-vault = The keepers you freed have gone home to their towers. Every one of them is waving a lamp.
story-campaign-ending-18 = That night every ship came home. And on that coast, no beacon has gone dark since.

story-cast-wren = Wren
story-farewell-wren = The lantern... Don't let it go out...
story-cast-aldous = Aldous
story-farewell-aldous = These old bones will go no farther. Ride on, Wren.
story-cast-bram = Bram
story-farewell-bram = Ow. Go on without me, and save me some supper.
story-cast-odile = Odile
story-farewell-odile = I held as long as I could. Close the line behind me.
story-cast-pip = Pip
story-farewell-pip = I think I had better go home now. Sorry, Wren.
story-cast-hodge = Hodge
story-farewell-hodge = That's a dent I can't hammer out. Back to the forge for me.
story-cast-sunniva = Sunniva
story-farewell-sunniva = I can't mend this one. Look after each other.
story-cast-kestrel = Kestrel
story-farewell-kestrel = Biscuit's wing is hurt. We're grounded, Wren!
story-cast-marlo = Marlo
story-farewell-marlo = Time I made myself scarce. It's what I'm best at.
story-cast-yara = Yara
story-farewell-yara = One scar too many. I'm done.
story-cast-fenn = Fenn
story-farewell-fenn = Back to the trees, then.
story-cast-barnacle = Barnacle
story-farewell-barnacle = Holed below the waterline! Sail on, my ducks.
story-cast-tansy = Tansy
story-farewell-tansy = Out like a candle. How embarrassing.
story-cast-maud = Maud
story-farewell-maud = I can't keep it lit. I'm sorry.
story-cast-grull = Captain Grull
story-farewell-grull = Beaten by a lamp-polisher! To the boats, lads!
story-cast-vask = Commander Vask
story-farewell-vask = This was not in my orders. I yield.
story-cast-sirocco = Sirocco
story-farewell-sirocco = The wind has turned. The well is yours, keeper.
story-cast-mirage = Mirage
story-farewell-mirage = Now you see me. Now... oh. You still do.
story-cast-morrow = General Morrow
story-farewell-morrow = Enough. I am so tired of the dark.
story-cast-regent = The Ashen Regent
story-farewell-regent = Light it, then. You will see. There is nothing out there.

story-gullhaven-title = Lights Out at Gullhaven
story-gullhaven-village-1-1 = You're the keeper's granddaughter! I'm Sunniva. I mend nets, and people.
story-gullhaven-village-1-2 = Stand me beside a hurt friend and choose Target. But keep me behind the others: I can't fight back.
story-gullhaven-village-2-1 = My two boys are out with the herring boats, and no light to bring them in.
story-gullhaven-village-2-2 = Take our savings. Stand on the shop by the road and choose Armory, and buy what you need.
story-gullhaven-talk-yara-1 = You're no pirate. Do you know what happens to ships when that tower is dark?
story-gullhaven-talk-yara-2 = I was hired to guard a warehouse. Nobody said a word about wrecking ships.
story-gullhaven-talk-yara-3 = I got this scar on a reef, on a night with no beacon. Grull can keep his money. I'm with you.
story-gullhaven-start-1 = Five beacons guard the Herring Coast. This autumn, by order of the Ashen Regent, they went dark one by one.
story-gullhaven-start-2 = Pirates hold the Gullhaven light, Wren, and they fly the Regent's grey flag. They have put it out.
story-gullhaven-start-3 = Not all of it. I saved one flame in Gran's lantern. If I can reach the tower, I can light it again.
story-gullhaven-start-4 = Then we go east along the road. Mind, if you fall, the flame goes with you, and all is lost.
story-gullhaven-turn-1-1 = Choose one of us, then a blue tile to walk to. If a foe is in reach from there, choose Attack.
story-gullhaven-turn-1-2 = You will see how the fight should go before you agree to it. Until then, you can always go back.
story-gullhaven-turn-1-3 = There's a village just north of us. Stand somebody on it and choose Visit!
story-gullhaven-turn-2-1 = They will all come for you, Wren. Choose a foe to see how far it can strike, and stay behind my shield.
story-gullhaven-turn-2-2 = Woods and forts make you harder to hit. And whoever is quicker strikes twice, so mind a heavy weapon.
story-gullhaven-turn-3-1 = My bow shoots two tiles away, so they can't hit back. But I'm no use right next to them!
story-gullhaven-turn-3-2 = Biscuit and I can fly over anything but walls. Just keep us away from bows. Herons hate arrows.
story-gullhaven-turn-5-1 = See the swordswoman in the fort, over the river? She looks as if she hates this job.
story-gullhaven-turn-5-2 = Then nobody fight her. If I stand beside her, I can Talk.
story-gullhaven-kill-1 = Well struck! Whoever beats a foe earns experience. Let the young ones have their share: I have had mine.
story-gullhaven-hurt-1 = Pull the wounded back! Those who fall must leave us. A healer can help, and so can a potion: look under Item.
story-gullhaven-fight-grull-1 = Dark nights make wrecks, and wrecks make me rich! The Regent even pays me for it!
story-gullhaven-fall-grull-1 = The tower is clear! I must stand on it myself, and choose Next.
story-gullhaven-victory-1 = The Gullhaven light blazed out, and the herring boats turned for home.
story-gullhaven-victory-2 = One lit, and four still dark. Why would anyone want to put out a lighthouse?
story-gullhaven-victory-3 = We shall ask him. The next is at Reedwater, across the marsh.

story-reedwater-title = The Bridges of Reedwater
story-reedwater-village-1-1 = That's Fenn, the trapper's lad. He doesn't say much, but he has been watching those soldiers for a week.
story-reedwater-village-1-2 = They frighten the deer. I'll come. Put me among trees, and I shoot better.
story-reedwater-village-2-1 = No light, no barges. No barges, no trade! Call this a loan, keeper, and forget to pay it back.
story-reedwater-village-2-2 = A word about Vask: a hammer goes through that armour like a spoon through custard.
story-reedwater-village-2-3 = A word about Vask: a hammer or a rapier goes through that armour like a spoon through custard.
story-reedwater-village-3-1 = My husband fenced with this, very badly. You look as if you would do better.
story-reedwater-talk-barnacle-1 = Granny Barnacle! You told Mum you had retired!
story-reedwater-talk-barnacle-2 = I got bored, duck. And the grey fellow pays on time.
story-reedwater-talk-barnacle-3 = Dad's boat is out there in the dark, Granny.
story-reedwater-talk-barnacle-4 = ...Is it, now. Well, then. Pass me my axe, and tell that heron to stop eating my hat.
story-reedwater-start-1 = At Reedwater two rivers wander down to the sea, and the Regent's army had taken every bridge.
story-reedwater-start-2 = The name's Marlo. I used to carry this and that past here by night. Now it's so dark that I keep falling in.
story-reedwater-start-3 = He is a thief, Wren.
story-reedwater-start-4 = A thief who knows the way. And those soldiers have such heavy pockets.
story-reedwater-start-5 = Hoy, Gullhaven! The town watch still holds the middle fort. We fight on our own, but we're on your side!
story-reedwater-turn-1-1 = Only one can cross a bridge at a time. Let me stand on it, with a bow behind me.
story-reedwater-turn-1-2 = Good. But watch the water too. Pirates swim.
story-reedwater-turn-2-1 = Those beyond the second river are waiting for us. Step into the reach of one, and its friends come too.
story-reedwater-raiders-1 = Raiders, in the north! They are making for the villages. Somebody quick must get there first!
story-reedwater-raid-1 = Too late! The gold is gone, but a raider who took a weapon will drop it when beaten.
story-reedwater-turn-3-1 = That old pirate on the island, down south... I know that eye patch! Let me fly over and Talk to her.
story-reedwater-turn-4-1 = Weapons wear out, you know. Buy spares. Under Item you can pass one to a friend who stands beside you.
story-reedwater-fight-vask-1 = Order forty-one: no lamp shall face the sea. I do not ask why. I have never once asked why.
story-reedwater-victory-1 = The Reedwater light woke, and every frog in the marsh began to sing.
story-reedwater-victory-2 = He was a kind ruler once. Then the prince sailed away, and did not come back. That is all I know.
story-reedwater-victory-3 = Then he is sad, as well as wrong. Come on. The third light is beyond the dunes.

story-cove-title = The Wreckers' Cove
story-cove-offer = Captain Grull is luring boats on to the rocks with a false lamp. There is room for five in the skiff.
story-cove-start-1 = Below the marsh lay a cove full of broken ships, and a lamp that hung in quite the wrong place.
story-cove-start-2 = You again! Can't a man wreck in peace? When you're hurt, lads, run for the forts!
story-cove-start-3 = A fort heals whoever stands in it. That goes for us too, if we get there first.
story-cove-victory-1 = Enough! I'll take the lamp down. I'll even keep my boats out of the Regent's war.
story-cove-victory-2 = I shall remember that, Captain. And this seal of yours will promote one of us: it's under Item.

story-sunwell-title = The Singing Sands
story-sunwell-village-1-1 = Caravans steer by the Sunwell light, just as ships do. Three are lost out there now.
story-sunwell-village-1-2 = Drink first. Then take this, and go with the thanks of the oasis.
story-sunwell-village-1-3 = And take me! I'm Tansy. I read aloud, and things catch fire. Armour doesn't help them a bit.
story-sunwell-village-2-1 = I saw a ship last spring, far out, with a gold sun on its flag. It went up and down as if it had lost the way.
story-sunwell-village-2-2 = Here, I was saving this for a camel. But a camel can wait.
story-sunwell-start-1 = South of the marsh the road sank under the Singing Sands, where the wind hums all day in the dunes.
story-sunwell-start-2 = My horse is in up to his knees, and he is looking at me as if it's my fault.
story-sunwell-start-3 = Sand slows us all, and horses most. We'll keep together, use what is left of the road, and make for the oasis.
story-sunwell-start-4 = Turn back, little keeper. The desert is wide, and I have friends in its sky.
story-sunwell-start-5 = Run, little keeper. I have a whole host on the road behind you, and friends in the sky.
story-sunwell-start-6 = Then we won't stay to fight it. Keep to the road, south and west to the tower's gate.
story-sunwell-start-7 = At the gate, choose Escape. I go in last, when everybody else is safe.
story-sunwell-turn-2-1 = Sand is nothing to a heron. Nor to theirs, worse luck. Keep our bows near Wren: arrows hurt a flier three times over.
story-sunwell-turn-2-2 = There are chests in those ruins, if somebody quick can be spared. But they are guarded.
story-sunwell-turn-4-1 = Birds have gone quiet. Up on the north cliffs.
story-sunwell-turn-4-2 = Something is coming. Nobody straggle!
story-sunwell-turn-5-1 = Now, my hawks! Down on them!
story-sunwell-turn-7-1 = Boats on the south shore! Watch our backs!
story-sunwell-turn-9-1 = Still out on the sand? Then here I come, and there are more behind me.
story-sunwell-fight-sirocco-1 = You crossed all that, for a lamp? Careful, now. I am quickest when I am cornered.
story-sunwell-victory-1 = The Sunwell light rose like a second moon, and three lost caravans came in before dawn.
story-sunwell-victory-2 = One of those is my sister's. I did not know. So have a warning for nothing: General Morrow marches on Saltmere.
story-sunwell-victory-3 = Saltmere has lit its own beacon? Then they will need us. Run!

story-mirage-title = The Well That Wasn't
story-mirage-offer = One caravan is still missing. It was last seen making for a lake that is not on any map.
story-mirage-start-1 = There was no lake. There was a ruin, a row of thirsty camels, and a mage counting other people's money.
story-mirage-start-2 = Water, travellers? It is just a little farther. It is always just a little farther.
story-mirage-start-3 = Beat her, and the rest will give up. Her fire goes straight through armour, so watch your health.
story-mirage-victory-1 = The false lake went out like a lamp, and the caravan saw the real light of Sunwell.
story-mirage-victory-2 = We are bound for Saltmere, keeper. If you need a sword there, my best guard is yours.

story-saltmere-title = The Long Night at Saltmere
story-saltmere-village-1-1 = The whole street passed a hat round. Then we passed a bucket, because the hat was full.
story-saltmere-village-2-1 = I built the prince's ship. She had a gold sun on her flag, and I tell you she was too good a ship to sink.
story-saltmere-village-2-2 = Take this for arrows. And watch the harbour: there is no gate on that side.
story-saltmere-village-3-1 = This seal was my captain's. Give it to one who has earned it.
story-saltmere-start-1 = The people of Saltmere had seen three lights return, and had dared to kindle their own. At dusk an army came to put it out.
story-saltmere-start-2 = Gullhaven, and just in time! We have three gates, and hardly enough of us for two.
story-saltmere-start-3 = Douse that lamp, and I will march away. You have until I finish this sentence.
story-saltmere-start-4 = The fishing fleet is coming in on the dawn tide. The light stays lit. We only have to hold out for ten turns!
story-saltmere-start-5 = I'm Maud, and I'm not leaving my lamp. If they get to me, it goes out. So don't let them.
story-saltmere-start-6 = I promised you my best guard, keeper. There he stands, watching the harbour.
story-saltmere-turn-1-1 = Stand in the gateways, where we are hard to hit. Arrows fly over walls, both ours and theirs.
story-saltmere-turn-3-1 = More of them, on the north road!
story-saltmere-turn-5-1 = Swimmers in the harbour! They are coming round behind us!
story-saltmere-turn-5-2 = Just what I'd have done. Shocking.
story-saltmere-turn-5-3 = Compliments of Captain Grull! Take all that isn't nailed down, lads, and then the nails!
story-saltmere-turn-5-4 = None of Grull's among them. He kept his word!
story-saltmere-turn-7-1 = Send in the guard. And signal the fliers to come in from the sea.
story-saltmere-turn-10-1 = The sky is turning grey. One more turn, everybody. Just one!
story-saltmere-fight-morrow-1 = I taught the prince to ride. Do not speak to me of hope.
story-saltmere-victory-1 = Dawn came, and with it two hundred fishing boats, every crew cheering. The grey army lowered its spears.
story-saltmere-victory-2 = The fleet has news! They passed a battered ship beyond the reef, with a gold sun on her flag.
story-saltmere-victory-3 = The prince's flag. But no ship can cross that reef without the Crown Light... What have we done?
story-saltmere-victory-4 = Nothing that can't be mended, if we are quick.

story-vault-title = The Keepers' Cellar
story-vault-offer = The old lighthouse keepers are locked in a cellar under the customs house. A few of you could slip in.
story-vault-start-1 = The keepers crept away up the coal chute. Then the wind slammed it shut, with five rescuers still inside.
story-vault-start-2 = Psst! There's a boat at the water stairs, in the far corner. The watch changes on the sixth bell.
story-vault-start-3 = Those guards won't stir until we come near. Chests only if there's time, and I leave last.
story-vault-turn-6-1 = Boots on the stairs, and heavy ones. To the boat!
story-vault-victory-1 = The boat slid out under the quay, very low in the water.
story-vault-victory-2 = One of those keepers is my mother. Two of us will meet you at the Crown Light, orders or no orders.

story-crown-title = The Crown Light
story-crown-village-1-1 = I kept that light for forty years. Every night he stood beside me, watching the sea, until he could bear it no more.
story-crown-village-1-2 = Take my pension. And be gentle with him, if he lets you.
story-crown-start-1 = At the end of the coast, behind a moat and three walls, stood the greatest beacon of all. A storm was rising.
story-crown-start-2 = Regent! Your son's ship is off the reef! Let us light the lamp!
story-crown-start-3 = Every year somebody has seen his ship. Every year I climbed these stairs and looked. No more. Bar the gates.
story-crown-start-4 = Then we shall have to show him. One last tower, everybody.
story-crown-start-5 = Then we shall have to show him. Half of us by the north gate, half by the south, and we meet in the great hall.
story-crown-start-6 = We said we'd come, keeper. We'll take the south gate with you.
story-crown-turn-1-1 = Two bridges and two gates. This is the last shop we shall see, so look to your weapons.
story-crown-turn-1-2 = The guards in the gateways won't budge, whatever we do. The rest will come to us. How obliging.
story-crown-turn-1-3 = The Regent will come for us once we are near. His fire reaches two tiles, and no armour stops it.
story-crown-turn-5-1 = Fliers, outside the walls! Guard the rear!
story-crown-turn-9-1 = All of you, out of the keep. Bring me that lantern.
story-crown-turn-9-2 = Riders! Out of the lamp room, and bring me that lantern.
story-crown-fight-regent-1 = Do you know what it is, to keep a light burning for somebody who never comes?
story-crown-fight-regent-2 = Yes. That is what a keeper does. You keep it burning anyway.
story-crown-victory-1 = The mask of ash lay on the floor. Behind it was only a tired old man, who followed Wren to the stairs.

## Devices, as the faults below name them

device-camera = the camera { $path }
device-screen = the screen { $path }
device-gpio-chip = the GPIO chip { $path }
device-gpio-pins = the GPIO pins
device-button-pin = the button's pin, GPIO{ $pin }
device-buzzer-pin = the buzzer's pin, GPIO{ $pin }
device-buzzer-pwm = the buzzer's PWM
device-speaker = the sound output { $name }

## Why a device does not work

fault-not-yet-allowed = Waiting for the system to let the { $group } group use { $device }
fault-not-allowed = No permission to use { $device }: add this user to the { $group } group
fault-busy = Another program is using { $device }: close it
fault-missing = Cannot find { $device }: check its cable
fault-other = Cannot use { $device }: { $error }
fault-crashed = The code for the { $part } crashed: { $error }
camera-none = No camera found: plug one in, or check its cable
camera-needs-window = The camera is set to "simulated", which needs a window
camera-silent = The camera sends no pictures: check its cable and the power supply
camera-unusable = { $path } ({ $driver }) gives no usable picture: set the camera's device to "auto", or to "pi" for a Pi camera module
camera-or-tray = { $fault }. Or use the cards below.
module-needs-program = Cannot find { $program }: install rpicam-apps-lite
module-needs-pi-image = A Pi camera module needs the pi image: flash that one, or use a USB camera
module-cannot-run = Cannot run { $program }: { $error }
module-busy = Another program is using the camera module: close it
module-stopped = { $program } has stopped: { $reason }
screen-none = No screen found: plug one in
screen-not-a-framebuffer = Cannot use the screen { $path } as a framebuffer: { $error }
screen-too-small = Cannot use the screen { $path }: its memory is smaller than its picture
screen-gone = The screen { $path } has changed or gone
gpio-no-header = No Pi header for the button and buzzer: set [gpio] chip, or the pins to none
gpio-no-such-chip = There is no GPIO chip "{ $chip }": this machine has { $chips }
gpio-no-such-line = There is no GPIO{ $pin }: { $chip } has { $lines } lines
button-stuck = The button on GPIO{ $pin } is stuck down: let go of it, or check its wiring
button-unreadable = Cannot read the button on GPIO{ $pin }: { $error }
buzzer-cannot-switch = Cannot switch the buzzer: { $error }
buzzer-awaits-pwm = Waiting for the driver of the buzzer's PWM
buzzer-needs-setup = A passive buzzer needs PWM: run sudo spellbox-setup, and reboot
buzzer-needs-restart = A passive buzzer needs PWM: switch the box off and on once more
buzzer-needs-pi-image = A passive buzzer needs the pi image: flash that one, or use an active buzzer
speaker-none = No sound output found: switch the television on, or plug in a speaker
box-low-voltage = The power supply is too weak, which upsets the camera: use a stronger one
box-too-hot = The box is too hot, and is slowing down: give it more air
gpio-taken = Something else is using { $device }. Close that program; or if it is a touch screen, move the wire to GPIO{ $free }, and set that pin in the settings
speaker-stalled = The sound output { $name } has stopped playing
speaker-shares-pwm = The headphone socket cannot play beside a passive buzzer: use HDMI, a USB speaker or an active buzzer

## Files that people type

file-misnamed = { $path } is not read: its name ends in .{ $ending }, which Windows and macOS hide. Rename it { $meant }.
file-missing = { $path } does not exist: { $cause }
file-unreadable = cannot read { $path }
file-too-large = { $path } is too large: the limit is { $bytes } bytes
file-not-text = { $path } is not a text file: save it as plain text (UTF-8)

## Mistakes in the settings. Keys, and values in straight quotes, are typed as they stand in every language.

settings-unusable = { $problem }. Every setting is at its default.
settings-mistake = { $file } line { $line }: { $cause }
# $cause is the TOML library's, in English, so a translation adds advice of its own.
settings-not-toml = { $cause }
settings-newer = version { $version } needs a newer Spellbox; this one uses the settings that it knows
setting-repeated = { $name } is already set on line { $line }
setting-unknown = { $name } is not a setting: did you mean { $key }?
    .in-section = { $name } is not a setting: did you mean { $key } under [{ $section }]?
setting-takes-version = version cannot be { $value }: write { $version }
setting-takes-game-language = { $name } cannot be { $value }: write "auto", "en", "fr", "zh-TW" or the code of a file in the folder "languages"
setting-takes-game-pace = { $name } cannot be { $value }: write "normal", "relaxed" or "untimed"
setting-takes-game-sitting-minutes = { $name } cannot be { $value }: write a whole number of minutes up to 600, or 0 for no limit
setting-takes-switch = { $name } cannot be { $value }: write true or false
setting-takes-camera-device = { $name } cannot be { $value }: write "auto", "usb", "pi", "simulated" or a path such as "/dev/video0"
setting-takes-camera-size = { $name } cannot be { $value }: write a size from "320x240" to "1920x1080"
setting-takes-camera-rotation = { $name } cannot be { $value }: write 0, 90, 180 or 270
setting-takes-camera-faces = { $name } cannot be { $value }: write "table" or "player"
setting-takes-camera-flicker = { $name } cannot be { $value }: write 50, 60 or "auto"
setting-takes-camera-lens-position = { $name } cannot be { $value }: write a number from 0 to 20, or "auto"
setting-takes-screen-device = { $name } cannot be { $value }: write "auto", "window" or a path such as "/dev/fb0"
setting-takes-screen-rotation = { $name } cannot be { $value }: write 0, 90, 180, 270 or "auto"
setting-takes-screen-margin = { $name } cannot be { $value }: write a whole percentage from 0 to 15, or "auto"
setting-takes-gpio-chip = { $name } cannot be { $value }: write "auto", a chip's label or a path such as "/dev/gpiochip0"
setting-takes-pin = { $name } cannot be { $value }: write a GPIO number such as 17 or "GPIO17", or "none"
setting-takes-button-wired-to = { $name } cannot be { $value }: write "ground" or "3v3"
setting-takes-buzzer-kind = { $name } cannot be { $value }: write "auto", "active" or "passive"
setting-takes-sound-device = { $name } cannot be { $value }: write "auto", "hdmi", "headphones", "usb", "none" or an ALSA name such as "plughw:1"
setting-takes-volume = { $name } cannot be { $value }: write a whole number from 0 to 100
wiring-no-such-pin = { $name } cannot be { $pin }: write its GPIO number, from 0 to 27, not its place on the header
wiring-shared-pin = the button and the buzzer are both on GPIO{ $pin }: move one. The buzzer is off
wiring-no-tones = a passive buzzer cannot play on GPIO{ $pin }: move it to GPIO12, 13, 18 or 19

## Saves

save-unreadable = Cannot read { $path }: { $error }. It is left as it is.
save-newer = { $path } is from a newer Spellbox. It is left as it is; play is not saved.
save-set-aside = A damaged save was set aside as { $path }.
save-recovered = The saves have been taken from their spare copy.
save-not-imported = { $path } cannot be understood. It is left as it is, and the other saves are taken in.
save-unclaimed = The box does not know whose some games are. Hand them out under Set-up, Players, Unclaimed.
save-failed = Cannot save { $path }: { $error }. Play goes on unsaved.
save-folder-in-use = Another Spellbox is using the saves in { $path }. This one plays on, and saves nothing.

## The USB stick's menu

stick-menu = USB stick
    .text = The game waits. When you are done, just pull the stick out.
    .back-up = Back up all saves
    .restore = Restore saves
    .report = Save a report
    .update = Update the game
    .play-on = Play on
stick-update = Update the game?
    .text = This stick holds version { $version }. The game will restart. Scores and saves stay.
    .older-heading = Go back to an older game?
    .older = This stick holds version { $version }, which is older than the game on the box. The game will restart. Scores and saves stay.
    .cannot-read-saves = This stick holds version { $version }, which is older and cannot read your saves. They stay on the box, but nothing is saved until you update again.
    .later = Not now
    .yes = Yes, update
    .never = No, and do not ask again
stick-backups = Restore which saves?
    .text = The newest backup comes first.
    .none = There are no saves on this stick.
    .undo = Undo the last restore
    .files = { $count ->
        [one] 1 file
       *[other] { $count } files
    }
    .earlier = Undo the last { $count } restores
    .refused = cannot be used
    .database = This is a database, which the box never opens from a stick. Write a backup from it with the command "spellbox backup".
    .newer = This backup is from a newer Spellbox. Update the box first.
    .too-large = This folder holds more than a backup can: { $files } saves, or { $mebibytes } MiB.
stick-restore = Restore these saves?
    .text = They take the place of all the saves on the box, and the open game ends. You can undo this.
    .damaged = { $count ->
        [one] One file is damaged and is left out: { $names }.
       *[other] { $count } files are damaged and are left out: { $names }.
    } The rest take the place of the saves on the box, and the open game ends. You can undo this.
    .no = No
    .yes = Yes, restore
stick-report = Save a report
    .text = It helps somebody to mend a fault. Pictures are the camera's last few seconds, and show whoever was in view.
    .plain = Without pictures
    .with-pictures = With pictures
stick-working = One moment
    .text = Leave the stick in.
    .filming = Leave the stick in. If the camera is plugged in, show it what goes wrong now.
stick-done = Done
stick-failed = That did not work
stick-back = Back
stick-ok = OK
stick-resuming = Play goes on in { $seconds }
stick-backed-up = { $count ->
        [one] 1 file is
       *[other] { $count } files are
    } backed up in { $folder }. You can pull the stick out.
stick-changed = The stick was pulled out, or can no longer be read. Nothing was changed.
stick-checked = Checked: { $count }. With mistakes: { $faulty }. Look beside each on the stick, for its check.txt and its cards to print.
stick-nothing-to-check = This stick has nothing in a folder named campaigns, trials or languages.
stick-check-row = Check my files, and make cards
stick-too-many-saves = There are too many saves for one backup. Forget some removed players in Set-up.
stick-nothing-to-back-up = There are no saves on the box yet.
stick-needs-key = This needs the grown-up's key. Show it to the camera, and choose this again within two minutes.
stick-restored = The saves are restored. Choices from the set-up screen follow at the next start.
stick-reported = { $pictures ->
        [0] The report is in { $folder }, with no pictures.
        [one] The report is in { $folder }, with 1 picture.
       *[other] The report is in { $folder }, with { $pictures } pictures.
    } You can pull the stick out.
stick-updating = The game restarts in a moment. Leave the stick in until it is back.
stick-update-refused = The box will not ask about this update again. It stays in this menu.
stick-full = The stick is full. Make room on it, or use another.
stick-read-only = The stick cannot be written to. Unlock it, or use another.
stick-fault = The stick was pulled out, or is faulty: { $error }. The box is unchanged.
stick-box-fault = The box's own saves cannot be used: { $error }. Nothing was changed.
stick-cannot-answer = The system cannot be told: { $error }.

## What the card image's system has to say

system-update-done = The game is updated to { $detail }.
system-update-older = The game is now { $detail }, which is older than the one before.
system-update-removed = The update is removed. This is the original game, { $detail }.
system-update-foreign = { $detail } holds other files than the game's own, and is refused. The game is unchanged.
system-update-too-old = { $detail } is an older version, made for an older system. The game is unchanged.
system-update-saves-waiting = The saves from before the update are kept, but could not be put back. Start the box again.
system-update-damaged = { $detail } is damaged, half copied or not an update. Copy it again. The game is unchanged.
system-update-unfit = { $detail } needs a newer system: back up, flash the new image, and restore.
system-update-wrong-processor = { $detail } is an update for another kind of computer. The game is unchanged.
system-update-failed = Version { $detail } did not start, so the old game is back.
system-update-interrupted = The power went during an update, so this is the old game. Start the box again to retry.
system-update-no-room = The update could not be stored: the card is full or worn. The game is unchanged.
system-update-lost = The stored update was damaged, so this is the game that came with the card.
system-data-repaired = The saves' part of the card was damaged, and has been repaired. Check your saves.
system-data-reset = The saves' part of the card was beyond repair, and was set aside. Restore a backup from a stick.
system-data-unsaved = The card cannot be written to. Play goes on unsaved.
system-stick-unreadable = This stick cannot be read. Format it as FAT or exFAT.
system-report-written = The report is on the stick, in report.txt.
system-restart-needed = Switch the box off and on once more, for the buzzer's new settings.
system-unknown = The system says: { $id } { $detail }

## Printed cards

print-title = Spellbox cards
print-name = Spellbox
print-cards-note = Spellbox. Print at 100% (actual size), not “fit to page”, on matt paper or card. Cut along the fine lines.
print-backs-note = Spellbox. Print this on the other side of a sheet of spells, and cut from the front. It may be 2 mm out.
print-ruler = At 100%, this line is { $mm } mm (3 15/16 in) long.
print-glue = Glue

card-cost = { $mana } mana
card-amount = { $amount }
card-your-spell = Your spell
card-how-to-draw =
    Outline a big shape.
    Add a small one
    inside, if you like.
card-draw-steps =
    Draw one big shape.
    A small one may go in.
card-my-face = My face
card-my-name = My name
card-key = Grown-up’s key
card-order-follow = Follow me!
card-order-hold = Hold here!

## The printed guide, mat and box

guide-button = The button
guide-tap = Tap to choose
guide-hold = Hold to go back
guide-long-hold = Hold 6 s to switch off
guide-elements = The elements
guide-beats = beats
guide-turn = In Quest, turn a card: its top edge counts.

mat-note = Half of the mat. Print at 100% and cut it out. Tape the gold half on the left of the violet one, with both arrows pointing away from you.
mat-sun = Player 1
mat-moon = Player 2
mat-far-side = This way up
mat-near-side = Sit on this side
mat-card-here = Your card goes here

box-note = The box. Print at 100% on card. Cut along the solid line, score and fold the dashed ones, glue the white strip inside, and tuck in both ends.
box-back = Show a card. Cast a spell!
box-foot = Two decks, the players, the heroes and the key

## The printed stand

stand-title = The camera stand
stand-untried = Nobody has built it yet: its sizes are worked out on paper.
stand-note = The stand. Print at 100% and stick it on corrugated cardboard. A grown-up cuts the black lines, and scores and folds the blue dashes.
stand-tile = Tower, sheet { $sheet } of 4. Trim to the grey line and tape together.
stand-tower = Tower
stand-arm = Arm
stand-pod = Pod
stand-foot = Fold out, and glue to the base
stand-arm-here = The arm is glued behind this
stand-fold-up = Fold up
stand-glue-behind = Glue the back of this inside the tower
stand-camera = Cut the square for a camera module, or the circle for a webcam. Tape the camera over it, looking down.
stand-pi = Tie or screw the Raspberry Pi on here, with spacers. A Zero fits the two columns of holes that are closest together.
stand-button = Button, 30 mm
stand-buzzer = Buzzer
stand-wires = Wires
stand-step-tower = From { $board } mm corrugated cardboard, cut a base of { $width } by { $depth } mm, and the tower, arm and pod. Let the ridges run the long way. Fold the tower’s sides back. Glue its feet to the middle of the base’s far end.
stand-step-arm = Fold up the arm’s walls. Rest it on the tower’s face, with its grey line above the face. Glue its walls between the tower’s sides, and peg them until they are dry.
stand-step-wire = Tape the camera over its hole. A module needs a 50 cm cable. Fix the Pi to the tower’s side. Fold the pod and tape its corners. Fit the button and the buzzer, wire them, and glue the pod beside the tower.
stand-step-mat =
    Glue the mat { $gap } mm in front of the tower, with its arrows towards it.
    In Set-up, choose “This way up” and check the height.
stand-height = The lens is { $height } mm above the mat.
stand-view = A { $camera } sees { $width } by { $depth } mm, and misses the tower by { $clear } mm.
stand-steady = With a camera of { $grams } g, the stand must lean { $degrees }° before it tips.
