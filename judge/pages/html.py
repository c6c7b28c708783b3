"""The template environment. Every page is one file that loads nothing, and escapes all it shows."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from judge.text import locale, tr


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("judge.pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(tr=tr, locale=locale)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def render_page(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)
