"""PNG and GIF on CPython: resvg makes the pixels, and Pillow the GIF. The page has the browser do both."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import GifImagePlugin, Image, ImageFont
from resvg_py import svg_to_bytes

from .figure import Figure
from .film import Frame, film
from .svg import PNG_SIDE, svg

GIF_TRAILER = b";"


def _rendered(source: str) -> bytes:
    # Pillow carries a font, so a machine that has none still writes the labels.
    with TemporaryDirectory() as folder:
        font = Path(folder, "font.otf")
        font.write_bytes(getattr(ImageFont.load_default(12), "font_bytes", b""))
        return svg_to_bytes(source, font_files=[str(font)])


def png(figure: Figure) -> bytes:
    return _rendered(svg(figure, PNG_SIDE))


def _painted(frame: Frame, atlas: Image.Image) -> Image.Image:
    area = Image.new("RGB", (frame.area.width, frame.area.height))
    for box, x, y in frame.copies:
        part = atlas.crop((box.x, box.y, box.x + box.width, box.y + box.height))
        area.paste(part, (x, y), part)
    return area


def gif(figure: Figure) -> bytes:
    """Frame by frame, since `Image.save` would hold them all at their full size."""
    made = film(figure)
    atlas = Image.open(BytesIO(_rendered(made.atlas))).convert("RGBA")
    palette = _painted(made.frames[0], atlas).quantize()
    parts, _ = GifImagePlugin.getheader(palette.copy(), info={"loop": 0, "optimize": False})
    for frame in made.frames:
        area = _painted(frame, atlas).quantize(palette=palette, dither=Image.Dither.NONE)
        parts += GifImagePlugin.getdata(
            area, (frame.area.x, frame.area.y), duration=frame.milliseconds, disposal=1
        )
    return b"".join([*parts, GIF_TRAILER])
