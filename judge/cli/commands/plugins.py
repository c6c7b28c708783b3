from judge.cli import output
from judge.cli.options import Json
from judge.cli.views.terminal import table, text
from judge.plugins.registry import Plugin, Registry
from judge.settings import load_settings
from judge.text import tr


def command(as_json: Json = False) -> None:
    registry = Registry(load_settings())
    plugins = registry.plugins()
    if as_json:
        output.write_json(
            [
                {
                    "name": plugin.origin.name,
                    "source": plugin.origin.where,
                    "status": _status(plugin),
                    "problems": [listing.id for listing in plugin.listings],
                    "languages": [language.id for language in plugin.languages],
                    "error": plugin.error.reason if plugin.error else None,
                }
                for plugin in plugins
            ]
        )
    else:
        _show(plugins)
    output.warn(registry.faults())


def _status(plugin: Plugin) -> str:
    return "disabled" if plugin.disabled else "broken" if plugin.error else "ok"


def _show(plugins: list[Plugin]) -> None:
    words = {
        "ok": text(tr("ok", "정상"), "green"),
        "disabled": text(tr("disabled", "꺼짐"), "dim"),
        "broken": text(tr("broken", "오류"), "red"),
    }
    rows = table(
        tr("Plugin", "플러그인"), tr("Status", "상태"), tr("Adds", "제공"), tr("From", "위치")
    )
    shown = [p for at, p in enumerate(plugins) if at < 200 or _status(p) != "ok"]
    for plugin in shown:
        adds = [each.id for each in plugin.listings] + [each.id for each in plugin.languages]
        where = tr("built in", "기본 제공") if plugin.origin.built_in else plugin.origin.where
        rows.add_row(
            text(plugin.origin.name), words[_status(plugin)], text(", ".join(adds)), text(where)
        )
    output.show(rows)
    if more := len(plugins) - len(shown):
        output.say(
            tr(
                f"… and {more:,} more; --json lists all.",
                f"… 그 밖에 {more:,}개. 전체는 --json으로 봅니다.",
            ),
            "dim",
        )
