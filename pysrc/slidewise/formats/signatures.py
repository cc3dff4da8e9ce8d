"""Tells a picture from a text by its first bytes."""

import re
from io import BytesIO, TextIOBase
from typing import BinaryIO, cast

from ..errors import PuzzleError
from ..support.messages import gettext
from .text import Text

SIGNATURE_BYTES = 16
PICTURE = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftypavi[fs]", re.DOTALL)
UNDECODABLE = {
    "HEIC": re.compile(rb"\0...ftyp(he[iv][cxms]|m[is]f1)", re.DOTALL),
    "BMP": re.compile(rb"BM....\0\0\0\0", re.DOTALL),
    "TIFF": re.compile(rb"II\*\0|MM\0\*"),
    "JPEG XL": re.compile(rb"\xff\n|\0\0\0\x0cJXL "),
    "MP4": re.compile(rb"\0...ftyp(?!avi[fs])", re.DOTALL),
}


class _Rewound:
    """A stream whose first bytes were taken to be looked at. A pipe cannot seek back to them."""

    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head, self._rest = head, rest

    def read(self, size: int) -> bytes:
        head, self._head = self._head, b""
        return head + self._rest.read(size - len(head))


def sniff(source: Text) -> tuple[bool, Text]:
    """Whether it is a picture, and the source with all of it still to be read.

    Raises PuzzleError for a kind of picture that cannot be decoded.
    """
    if isinstance(source, str | TextIOBase) or not (isinstance(source, bytes) or hasattr(source, "read")):
        return False, source
    stream = BytesIO(source) if isinstance(source, bytes) else source
    head = stream.read(SIGNATURE_BYTES)
    for kind, signature in UNDECODABLE.items():
        if signature.match(head):
            raise PuzzleError(
                gettext(
                    "This is a {kind} file, which cannot be decoded. Save it as PNG, JPEG, WebP or AVIF.",
                    kind=kind,
                )
            )
    return PICTURE.match(head) is not None, cast(BinaryIO, _Rewound(head, stream))
