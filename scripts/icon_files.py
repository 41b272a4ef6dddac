"""Draws icon.svg as the PNG, Windows and macOS icons beside it. `scripts/make-icons` runs it."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

WINDOWS_SIZES = (16, 24, 32, 48, 64, 256)
MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def png(drawing: Path, size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(drawing)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def ico(drawing: Path) -> bytes:
    images = [png(drawing, size) for size in WINDOWS_SIZES]
    header = struct.pack("<3H", 0, 1, len(images))
    offset = len(header) + 16 * len(images)
    for size, image in zip(WINDOWS_SIZES, images, strict=True):
        header += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return header + b"".join(images)


def icns(drawing: Path) -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, png(drawing, size)) for kind, size in MACOS_SIZES.items()))


if __name__ == "__main__":
    source = Path(sys.argv[1])
    source.with_suffix(".png").write_bytes(png(source, 256))
    source.with_suffix(".ico").write_bytes(ico(source))
    source.with_suffix(".icns").write_bytes(icns(source))
