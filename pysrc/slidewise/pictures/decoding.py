"""A picture's file to pixels. The page has its browser do this."""

import struct
import warnings
from io import BytesIO

import numpy as np
from PIL import ExifTags, Image

from ..errors import PuzzleError
from ..support.limits import MAX_PIXELS, PICTURE_SIDE
from .pixels import Picture

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF")
UPRIGHT = dict(
    zip(range(2, 9), map(Image.Transpose, (0, 3, 1, 5, 4, 6, 2)), strict=True)
)  # by EXIF's numbers


def _turn(file: Image.Image) -> Image.Transpose | None:
    """Only this one tag matters, and the pixels are good even where the tags are not."""
    try:
        return UPRIGHT.get(file.getexif().get(ExifTags.Base.Orientation, 1))
    except (OSError, SyntaxError, ValueError, TypeError, struct.error):
        return None


def decoded(data: bytes) -> tuple[Picture, float]:
    """Its first frame, upright and shrunk; and the factor by which it was shrunk."""
    too_large = PuzzleError(f"The picture is too large: the limit is {MAX_PIXELS // 10**6} megapixels.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=FORMATS) as file:
            side = max(file.size)
            if file.width * file.height > MAX_PIXELS:
                raise too_large
            file.draft("RGB", (PICTURE_SIDE, PICTURE_SIDE))
            image = file.point(lambda value: value / 256) if file.mode.startswith("I") else file
            image = (
                image
                if image.mode in ("RGB", "L") and "transparency" not in image.info
                else image.convert("RGBA")
            )
            image.thumbnail((PICTURE_SIDE, PICTURE_SIDE), Image.Resampling.BILINEAR)
            image, turn = image.convert("RGBA"), _turn(file)
            image = image if turn is None else image.transpose(turn)
    except Image.DecompressionBombError:
        raise too_large from None
    except PuzzleError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError):
        raise PuzzleError("The picture is damaged, and cannot be decoded.") from None
    return Picture(np.asarray(image)), max(image.size) / side
