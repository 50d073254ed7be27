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

duel-beaten =
    { $foes ->
        [one] You beat 1 foe
       *[other] You beat { $foes } foes
    }
versus-wins-match = { $name } wins the match!
