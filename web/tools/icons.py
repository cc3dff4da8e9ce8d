"""Paints the rectangles of icon.svg as the PNG files that installing the site needs."""

import struct
import sys
import zlib
from pathlib import Path
from xml.etree import ElementTree

SIZES = (180, 512)
VIEW = 64  # the side of the SVG's view box


def pixels(icon: Path, size: int) -> list[bytearray]:
    background, *shapes = ElementTree.parse(icon).getroot().iterfind("{*}rect")
    # Launchers cut their own outline, so the background fills the square and the rest keeps to its middle.
    rows = [bytearray.fromhex(background.attrib["fill"][1:] * size) for _ in range(size)]
    scale, margin = 0.76 * size / VIEW, 0.12 * size
    for shape in shapes:
        x, y, width, height, radius = (
            float(shape.attrib[key]) * scale for key in ("x", "y", "width", "height", "rx")
        )
        colour = bytes.fromhex(shape.attrib["fill"][1:])
        for row in range(round(height)):
            rise = max(0.0, radius - min(row + 0.5, height - row - 0.5))
            inset = radius - (radius**2 - rise**2) ** 0.5
            left, right = round(margin + x + inset), round(margin + x + width - inset)
            rows[round(margin + y) + row][3 * left : 3 * right] = colour * (right - left)
    return rows


def png(rows: list[bytearray]) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", len(rows), len(rows), 8, 2, 0, 0, 0)
    data = b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(data) + chunk(b"IEND")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for side in SIZES:
        (folder / f"icon-{side}.png").write_bytes(png(pixels(folder / "icon.svg", side)))
