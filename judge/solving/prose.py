"""Markdown that a problem or a lesson brings, with the figures and images in it."""

import base64
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from judge.grading.lock import read_text
from judge.kit.figures import Figure, split_statement
from judge.text import locale

_IMAGE_TYPES = {
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}
_LARGEST_IMAGE = 5 << 20


@dataclass(frozen=True)
class Prose:
    markdown: str
    images: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    """From an image's address in the Markdown to a ``data:`` address that holds it."""

    @property
    def pieces(self) -> list[str | Figure]:
        """The runs of Markdown and the figures, in order."""
        return split_statement(self.markdown)


def written(folder: Path, stem: str, wanted: str | None = None) -> str:
    """``STEM.en.md`` or ``STEM.ko.md``. Either stands in for the other."""
    paths = (folder / f"{stem}.{each}.md" for each in (wanted or locale(), "en", "ko"))
    path = next(filter(Path.is_file, paths), None)
    return re.sub(r"\r\n?", "\n", read_text(path)).strip() if path else ""


def image_addresses(markdown: str) -> Iterator[str]:
    if "![" in markdown:
        from markdown_it import MarkdownIt

        for block in MarkdownIt("commonmark").enable("table").parse(markdown):
            yield from (str(t.attrs["src"]) for t in block.children or () if t.type == "image")


def image_file(folder: Path, address: str) -> Path | None:
    """Only a picture inside the folder: an imported statement must not reach anything else."""
    try:
        path = (folder / unquote(address)).resolve(strict=True)
        usable = path.is_file() and path.stat().st_size <= _LARGEST_IMAGE
    except (OSError, ValueError, RuntimeError):
        return None
    inside = path.is_relative_to(folder.resolve())
    return path if usable and inside and path.suffix.lower() in _IMAGE_TYPES else None


def images_of(markdown: str, folder: Path) -> dict[str, str]:
    files = {address: image_file(folder, address) for address in image_addresses(markdown)}
    return {address: _as_data(path) for address, path in files.items() if path}


def _as_data(path: Path) -> str:
    content = base64.b64encode(path.read_bytes()).decode()
    return f"data:{_IMAGE_TYPES[path.suffix.lower()]};base64,{content}"
