"""Scores on a disk that fills up or turns read-only."""

import json
from typing import Any

from box import Box
from waiting import Failure, wait_for

FOLDER = "/var/lib/spellbox"


def score_a_point(box: Box) -> None:
    """Returns as the game begins to save. A strong attack fells the first foe, unless it happens to heal or block."""
    for _ in range(20):
        box.new_duel()
        box.show("triangle+triangle")
        box.next_event("cast", by="hero")
        if box.next_event("foe_down", "round").fields["event"] == "foe_down":
            return
    raise Failure("20 strong attacks felled no foe")


def stored_scores(box: Box) -> dict[str, Any]:
    """The scores on the disk. A cut between a save's two renames leaves only the previous copy."""
    text = box.run(f"cat {FOLDER}/scores.json 2>/dev/null || cat {FOLDER}/scores.json.previous")
    try:
        return dict(json.loads(text)["data"])
    except ValueError as error:
        raise Failure(f"the scores are damaged: {text!r}") from error


def bad_disk(box: Box) -> str:
    """With no room for saves, or a read-only disk, the service starts, gives a notice and plays on."""

    def notice() -> str | None:
        return next((line.fields["text"] for line in box.since_start() if line.fields.get("event") == "notice"), None)

    notices = []
    for spoil in (
        f"mount -t tmpfs -o size=4k full {FOLDER} && fallocate -l 4k {FOLDER}/filler",
        f"mount --bind -o ro {FOLDER} {FOLDER}",
    ):
        box.restart_game(spoil)
        score_a_point(box)
        notices.append(wait_for("a notice", notice))
        box.cast("rectangle")
        box.run(f"systemctl stop spellbox && umount {FOLDER}")
    box.restart_game()
    return " / ".join(notices)
