"""A picture's file to pixels. The page has its browser do this."""

import struct
import warnings
from io import BytesIO

import numpy as np
from PIL import ExifTags, Image, ImageFile

from ..errors import PuzzleError
from ..support.limits import MAX_PIXELS, PICTURE_SIDE
from ..support.messages import gettext
from .pixels import Picture

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF")
# What turns a picture upright, by the orientation in its EXIF tags.
TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decoded(data: bytes) -> tuple[Picture, float]:
    """Its first frame, upright and shrunk; and the factor by which it was shrunk."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=FORMATS) as file:
            longer_side = max(file.size)
            if file.width * file.height > MAX_PIXELS:
                raise _too_large()
            image = _upright(_shrunk(file), file)
    except Image.DecompressionBombError:
        raise _too_large() from None
    except PuzzleError:  # which is a ValueError
        raise
    except (OSError, SyntaxError, ValueError, EOFError):
        raise PuzzleError(gettext("The picture is damaged, and cannot be decoded.")) from None
    return Picture(np.asarray(image)), max(image.size) / longer_side


def _too_large() -> PuzzleError:
    limit = MAX_PIXELS // 10**6
    return PuzzleError(gettext("The picture is too large: the limit is {limit} megapixels.", limit=limit))


def _shrunk(file: ImageFile.ImageFile) -> Image.Image:
    """In RGBA, and no larger than it is read at."""
    file.draft("RGB", (PICTURE_SIDE, PICTURE_SIDE))  # a JPEG can be decoded smaller, which is faster
    has_16_bits = file.mode.startswith("I")
    image = file.point(lambda value: value / 256) if has_16_bits else file
    if image.mode not in ("RGB", "L") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((PICTURE_SIDE, PICTURE_SIDE), Image.Resampling.BILINEAR)
    return image.convert("RGBA")


def _upright(image: Image.Image, file: Image.Image) -> Image.Image:
    try:
        turn = TO_UPRIGHT.get(file.getexif().get(ExifTags.Base.Orientation, 1))
    except (OSError, SyntaxError, ValueError, TypeError, struct.error):
        return image  # the pixels are good even where the tags are not
    return image if turn is None else image.transpose(turn)
