"""A Kattis package's titles and statements, as Markdown."""

import re
from collections.abc import Mapping
from pathlib import Path

from judge.interchange.kattis.importing.programs import fill_text
from judge.interchange.reading.draft import Draft, Table
from judge.interchange.reading.tree import expect

# What our own export puts first, to choose a Korean font.
_FONT_SETUP = r"(?ms)^\\ifdefined\b.*?(^\\fi\n)+"


def read_statement(draft: Draft, folder: Path, config: Table, constants: Mapping[str, str]) -> None:
    names = config.get("name") or {}
    names = names if isinstance(names, dict) else {"en": names}
    titles = {key: str(expect(name, (str, int, float), "name")) for key, name in names.items()}
    written = {}
    for place in ("problem_statement", "statement"):
        for path in sorted(draft.tree.children(folder / place), key=lambda p: p.suffix == ".md"):
            if named := re.fullmatch(r"problem(?:\.([\w-]+))?\.(md|tex)", path.name):
                locale, text = named[1] or "en", draft.tree.text(path)
                if named[2] == "tex":
                    text = re.sub(r"\\constant\{([\w.]+)\}", r"{{\1}}", text)
                text = fill_text(text, constants)
                if title := re.search(r"\\problemname\{(.+)\}", text):
                    titles.setdefault(locale, _from_tex(title[1]))
                written[locale] = text if named[2] == "md" else _from_tex(text) + "\n"
    for locale in [each for each in ("en", "ko") if each in written] or list(written)[:1]:
        draft.files[f"statement.{'ko' if locale == 'ko' else 'en'}.md"] = written[locale].encode()
    if titles:
        en = titles.get("en") or next(iter(titles.values()))
        draft.manifest["title"] = {"en": en, "ko": titles["ko"]} if "ko" in titles else en


def _from_tex(text: str) -> str:
    from judge.latex.prose import markdown

    return markdown(re.sub(_FONT_SETUP, "", text))
