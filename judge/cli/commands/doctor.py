from typing import TYPE_CHECKING

from judge.cli import output
from judge.cli.client import Work, open_judge
from judge.cli.options import Json
from judge.cli.views.terminal import table, text
from judge.cli.views.verdicts import indented
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Checkup

_PLACES = {"history": "기록", "config": "설정", "problems": "문제", "cache": "캐시"}


def command(as_json: Json = False) -> int:
    with open_judge() as judge, Work() as work:
        checkup = judge.doctor(**work.control)
    output.write_json(checkup.to_json()) if as_json else _show(checkup)
    output.warn(checkup.faults)
    return 0


def _show(checkup: "Checkup") -> None:
    good, bad, absent = text("✓", "green"), text("✗", "red"), text("-", "dim")
    languages, protections, files = table("", "", ""), table("", ""), table("", "")
    for status in checkup.languages:
        mark = good if status.ok else bad if status.found else absent
        detail = "\n".join(filter(None, (status.version, status.detail)))
        languages.add_row(mark, text(status.name), text(detail))
    for protection in checkup.protections:
        detail = f" ({protection.detail})" if protection.detail else ""
        protections.add_row(
            good if protection.enforced else bad, text(protection.description + detail)
        )
    for name, path in checkup.paths.items():
        files.add_row(tr(name, _PLACES[name]), text(path))
    sections = {
        tr("Languages", "언어"): languages,
        tr(
            f"Enforced here ({checkup.backend})", f"이 컴퓨터의 보호 기능 ({checkup.backend})"
        ): protections,
        tr("Files", "파일 위치"): files,
    }
    output.say(f"judge {checkup.version}")
    for title, rows in sections.items():
        output.show("", text(title, "bold"), indented(rows))
    output.say(
        tr(
            "\nConfinement guards against accidents. It is not for hosting strangers' code.",
            "\n격리는 실수를 막기 위한 것입니다. 모르는 사람의 코드를 돌리는 용도가 아닙니다.",
        ),
        "dim",
    )
