"""The saves: those of an earlier release, a damaged database, and a disk that fills up or turns read-only."""

import json
from typing import Any

import pytest

from bench import HERE
from box import Box
from pictures import METEOR
from waiting import Failure, wait_for

FOLDER = "/var/lib/spellbox"
AS_GAME = "setpriv --reuid=spellbox --regid=spellbox --clear-groups"
# Written by release 0.1.0, on a locked box: the guest's scores, card 4's face, and card 5's face, scores and campaign.
RELEASED = HERE / "released-saves"


def flash_with_saves(box: Box) -> None:
    box.flash()
    box.card.add_saves(RELEASED)


def stored(box: Box) -> dict[str, Any]:
    """Each record in the database, under its name in a backup."""
    backup = f"{AS_GAME} spellbox backup /run/backup --data-dir {FOLDER}"
    box.run(f"rm -rf /run/backup && install -d -o spellbox /run/backup && {backup}")
    lines = box.run("cd /run/backup/* && for file in *.json; do echo $file $(<$file); done").splitlines()
    return {name.removesuffix(".json"): json.loads(text)["data"] for name, text in (it.split(" ", 1) for it in lines)}


def stored_scores(box: Box) -> dict[str, Any]:
    """The guest's."""
    return dict(stored(box).get("scores", {}))


def released(name: str) -> Any:
    return json.loads((RELEASED / f"{name}.json").read_text())["data"]


def owner_of(face: str, records: dict[str, Any]) -> str:
    """How a backup begins the names of the player who has this face of the released saves."""
    owners = [name.removesuffix("face") for name, data in records.items() if data == released(face)]
    assert len(owners) == 1, f"{len(owners)} players have the face {face}, among {list(records)}"
    return owners[0]


def expect_saves(box: Box) -> dict[str, Any]:
    """Expects the released saves in the database, each with its own player. Returns all the records."""
    box.run("until systemctl is-active --quiet spellbox; do sleep 1; done")
    box.run(f"until [ -s {FOLDER}/saves.db ]; do sleep 1; done")
    records = stored(box)
    owner_of("player-2-face", records)
    campaign = records.get(owner_of("player-1-face", records) + "campaign")
    assert campaign == released("player-1-campaign"), f"card 5 has lost its campaign, among {list(records)}"
    assert "scores" in records, "the guest has lost the scores"
    return records


def remove_released_files(box: Box) -> None:
    """They would be taken in again, and so hide the loss of the database."""
    box.run(f"rm -f {FOLDER}/*.json* && sync")


def score_a_point(box: Box) -> None:
    """Returns as the game begins to save. A strong attack fells the first foe, unless it happens to heal or block."""
    for _ in range(20):
        box.new_duel()
        box.show(METEOR)
        box.next_event("cast", by="hero")
        if box.next_event("foe_down", "round").fields["event"] == "foe_down":
            return
    raise Failure("20 strong attacks felled no foe")


def first_notice(box: Box) -> str:
    def look() -> str | None:
        return next((line.fields["text"] for line in box.since_start() if line.fields.get("event") == "notice"), None)

    return str(wait_for("a notice", look))


@pytest.mark.own_card
def test_released_saves(box: Box) -> None:
    """Release 0.1.0's saves are taken in; then a printed card casts its spell, and its player's scores go on."""
    flash_with_saves(box)
    box.switch_on()
    before = expect_saves(box)
    remove_released_files(box)
    box.plug_camera()
    box.wait_for_reader()
    box.show("player-5")
    box.next_event("player", number=5)
    score_a_point(box)
    box.next_event("round")
    box.cast("rectangle")
    box.screen("released-saves")
    box.switch_on()
    after = expect_saves(box)
    owner = owner_of("player-1-face", after)
    scores = owner + "scores"
    changed = [name for name in after if after[name] != before.get(name)]
    assert sorted(changed) == [owner + "last-game", scores], f"card 5's duel changed {changed}"
    assert after[scores]["runs"] > released("player-1-scores")["runs"], f"card 5's scores are {after[scores]}"
    print(f"{len(before)} records taken in; card 5 cast and scored, and only its own records changed")


@pytest.mark.own_card
def test_damaged_saves(box: Box) -> None:
    """A database that is overwritten with noise is set aside with a notice, and its checked copy is used."""
    flash_with_saves(box)
    box.switch_on()
    expect_saves(box)
    remove_released_files(box)
    box.restart_game(f"dd if=/dev/urandom of={FOLDER}/saves.db bs=4k seek=1 count=2 conv=notrunc")
    notice = first_notice(box)
    expect_saves(box)
    box.run(f"ls {FOLDER}/saves-damaged-*.db")
    print(notice)


def test_bad_disk(box: Box) -> None:
    """With no room for saves, or a read-only disk, the service starts, gives a notice and plays on."""
    notices = []
    for spoil in (
        f"mount -t tmpfs -o size=4k full {FOLDER} && fallocate -l 4k {FOLDER}/filler",
        f"mount --bind -o ro {FOLDER} {FOLDER}",
    ):
        box.restart_game(spoil)
        score_a_point(box)
        notices.append(first_notice(box))
        box.cast("rectangle")
        box.run(f"systemctl stop spellbox && umount {FOLDER}")
    box.restart_game()
    print(" / ".join(notices))
