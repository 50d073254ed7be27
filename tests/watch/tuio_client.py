"""Listens with python-tuio on a free port of this machine, and prints what that library makes of the messages.

The first line is the port. Each further one is JSON, for an object that is added, changed or removed.
It ends when its standard input does.
"""

import json
import os
import sys
import threading
import time
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from pythontuio import TuioClient

OUTPUT = sys.stdout


class Listener:
    def __init__(self) -> None:
        self.last: dict[int, list[float]] = {}

    def tell(self, what: str, thing: Any) -> None:
        place = [*thing.position, thing.angle]
        # The library reports an update in every frame, whether or not anything has changed.
        if what != "update" or self.last[thing.session_id] != place:
            self.last[thing.session_id] = place
            print(json.dumps([what, thing.session_id, thing.class_id, *place]), file=OUTPUT, flush=True)

    def add_tuio_object(self, thing: Any) -> None:
        self.tell("add", thing)

    def update_tuio_object(self, thing: Any) -> None:
        self.tell("update", thing)

    def remove_tuio_object(self, thing: Any) -> None:
        self.tell("remove", thing)

    def refresh(self, _time: int) -> None:
        pass


def main() -> None:
    client = TuioClient(("127.0.0.1", 0))
    client.add_listener(Listener())
    # The library prints a line for each bundle.
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):
        listening = threading.Thread(target=client.start, daemon=True)
        listening.start()
        while client.server_address[1] == 0 and listening.is_alive():
            time.sleep(0.01)
        print(client.server_address[1], file=OUTPUT, flush=True)
        sys.stdin.read()


main()
