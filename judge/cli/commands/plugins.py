from typing import TYPE_CHECKING

from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import Json
from judge.cli.views.terminal import table, text
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import PluginStatus


def command(as_json: Json = False) -> None:
    with open_judge() as judge:
        plugins = judge.plugins()
    output.write_json(plugins.to_json()) if as_json else _show(plugins)
    output.warn(plugins.warnings)


def _show(plugins: list["PluginStatus"]) -> None:
    words = {
        "ok": text(tr("ok", "정상"), "green"),
        "disabled": text(tr("disabled", "꺼짐"), "dim"),
        "broken": text(tr("broken", "오류"), "red"),
    }
    rows = table(
        tr("Plugin", "플러그인"), tr("Status", "상태"), tr("Adds", "제공"), tr("From", "위치")
    )
    shown = [p for at, p in enumerate(plugins) if at < 200 or p.status != "ok"]
    for plugin in shown:
        adds = plugin.problems + plugin.languages
        where = tr("built in", "기본 제공") if plugin.built_in else plugin.source
        rows.add_row(text(plugin.name), words[plugin.status], text(", ".join(adds)), text(where))
    output.show(rows)
    if more := len(plugins) - len(shown):
        output.say(
            tr(
                f"… and {more:,} more; --json lists all.",
                f"… 그 밖에 {more:,}개. 전체는 --json으로 봅니다.",
            ),
            "dim",
        )
