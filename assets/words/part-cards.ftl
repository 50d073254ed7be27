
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
