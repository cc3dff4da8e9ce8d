"""A picture's file to pixels. The page has its browser do this."""

import warnings
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from ..errors import PuzzleError
from ..limits import MAX_PIXELS, PICTURE_SIDE
from .pixels import Picture

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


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
            image = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except PuzzleError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError):
        raise PuzzleError("The picture is damaged, and cannot be decoded.") from None
    return Picture(np.asarray(image)), max(image.size) / side
