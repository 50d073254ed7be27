
## What the reader advises. Each must fit under the camera's inset.

hint-covered = Move your finger
hint-too-dark = Too dark
hint-too-far = Closer
hint-blurred = Hold it still
hint-glare = Tilt it: glare
hint-not-a-spell = Not a spell
hint-out-of-view = Show it all
