"""What the emulated camera sees, cut from the printable cards, and how two screens are compared."""

import io
import subprocess
from pathlib import Path

from PIL import Image, ImageChops

VIEW = (640, 480)
TABLE = (120, 90, 60)
CARD_MM = (63, 88)
GUTTER_MM = 4
PIXELS_A_MM = 3
# The spells' ids, which are also the names of their pictures.
BOLT, WARD, MEND = "triangle", "rectangle", "circle"
METEOR, BASTION, HAVEN = "triangle+triangle", "rectangle+rectangle", "rectangle+circle"
MIRROR, PLATE, GAMBIT = "rectangle+triangle", "circle+rectangle", "circle+triangle"
# Where each card is printed: file, page, column and row. The cards are a block of 4 by 2 in the page's middle.
PLACES = {
    BOLT: ("deck.pdf", 1, 0, 0),
    WARD: ("deck.pdf", 1, 1, 0),
    MEND: ("deck.pdf", 1, 2, 0),
    METEOR: ("deck.pdf", 1, 3, 0),
    BASTION: ("deck.pdf", 1, 0, 1),
    MIRROR: ("deck.pdf", 1, 2, 1),
    HAVEN: ("deck.pdf", 1, 3, 1),
    PLATE: ("deck.pdf", 2, 2, 0),
    GAMBIT: ("deck.pdf", 2, 3, 0),
    "blank": ("deck.pdf", 2, 3, 1),
    "key": ("kit.pdf", 9, 0, 0),
    "player-5": ("kit.pdf", 9, 2, 0),
}
# Where the blank card lies, in mm from the middle of the view. The campaign's pointer takes a step in 10 mm.
BLANK_AT = {"blank": (0, -20), "blank-right": (10, -20), "blank-down": (0, 20)}
# Figures, bars and the camera's inset move, so no two frames of one screen are quite alike.
SAME_SCREEN, OTHER_SCREEN = 0.6, 0.3


def camera_frames(folder: Path) -> dict[str, bytes]:
    """Every picture that the camera can be shown, by name."""
    cards = {name: card(folder, name) for name in PLACES}
    frames = {name: camera_frame(picture) for name, picture in cards.items()}
    frames |= {name: camera_frame(cards["blank"], at) for name, at in BLANK_AT.items()}
    return frames | {"table": camera_frame(None)}


def card(folder: Path, name: str) -> Image.Image:
    """A card as poppler prints it."""
    file, page, column, row = PLACES[name]
    command = ["pdftoppm", "-f", str(page), "-l", str(page), "-r", str(25.4 * PIXELS_A_MM), str(folder / file)]
    sheet = Image.open(io.BytesIO(subprocess.run(command, check=True, capture_output=True).stdout))
    width, height = (side * PIXELS_A_MM for side in CARD_MM)
    gutter = GUTTER_MM * PIXELS_A_MM
    left = sheet.width // 2 + (column - 2) * (width + gutter) + gutter // 2
    top = sheet.height // 2 + (row - 1) * (height + gutter) + gutter // 2
    return sheet.crop((left, top, left + width, top + height))


def camera_frame(held: Image.Image | None, offset: tuple[int, int] = (0, 0)) -> bytes:
    """A YUYV frame of the table, with the card lying askew, this many mm from the middle."""
    view = Image.new("RGB", VIEW, TABLE)
    if held:
        turned = held.convert("RGBA").rotate(12, Image.Resampling.BICUBIC, expand=True)
        left, top = ((VIEW[axis] - turned.size[axis]) // 2 + offset[axis] * PIXELS_A_MM for axis in (0, 1))
        view.paste(turned, (left, top), turned)
    # The driver says that its levels are video's, where Pillow's fill the whole byte.
    planes = zip(view.convert("YCbCr").split(), (219, 224, 224), strict=True)
    luma, blue, red = (plane.point([16 + at * span // 255 for at in range(256)]).tobytes() for plane, span in planes)
    frame = bytearray(2 * len(luma))
    frame[0::2], frame[1::4], frame[3::4] = luma, blue[::2], red[::2]
    return bytes(frame)


def likeness(screen: Image.Image, canvas: Image.Image) -> float:
    """The share of the game's canvas that the screen shows in the same colour, when scaled to fit it."""
    scale = min(screen.width / canvas.width, screen.height / canvas.height)
    left, top = (screen.width - canvas.width * scale) / 2, (screen.height - canvas.height * scale) / 2
    # Coarse, so that the way of scaling does not matter.
    size = (canvas.width // 4, canvas.height // 4)
    shown = screen.resize(size, Image.Resampling.BOX, (left, top, screen.width - left, screen.height - top))
    difference = ImageChops.difference(shown, canvas.convert("RGB").resize(size, Image.Resampling.BOX))
    red, green, blue = difference.split()
    worst = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    # 16-bit colour alone is off by up to 7.
    return sum(worst.histogram()[:13]) / (size[0] * size[1])
