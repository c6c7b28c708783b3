"""The workspace's templates, which escape all that they show, and may use those of the pages."""

from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from judge.pages import labels
from judge.pages.inert import inert
from judge.pages.statements import panel_data, pieces_data
from judge.text import locale, tr

_MOST_SHOWN = 20_000


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=ChoiceLoader([PackageLoader("judge.web"), PackageLoader("judge.pages")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(tr=tr, locale=locale, labels=labels, most_shown=_MOST_SHOWN)
    environment.globals["pieces_of"] = lambda prose: pieces_data(prose.pieces, prose.images)
    environment.filters["drawn"] = lambda panels: [panel_data(each, set()) for each in panels]
    environment.filters["excerpt"] = _excerpt
    return environment


def _excerpt(text: str) -> str:
    return inert(text[:_MOST_SHOWN]) + ("\n…" if len(text) > _MOST_SHOWN else "")


def render(template: str, /, **values: object) -> str:
    return _environment().get_template(template).render(values)
