
## Printed cards

print-title = Spellbox cards
print-cards-note = Spellbox. Print at 100% (actual size), not “fit to page”, on matt paper or card. Cut from mark to mark.
print-ruler = At 100%, this line is { $mm } mm (3 15/16 in) long.
card-cost = { $mana } mana
card-your-spell = Your spell
card-how-to-draw =
    Outline a big shape.
    Add a small one
    inside, if you like.
