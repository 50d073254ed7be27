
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
tray-blank = The blank card is a pointer. It follows the mouse, and a click is the button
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
hint-unknown-ink = Which colour?

## Recording

recording-badge = Recording
recording-stopped = Recording has stopped: { $cause }
recording-full = the file is at its limit of { $megabytes } MB
