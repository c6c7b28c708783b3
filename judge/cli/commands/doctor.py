from dataclasses import asdict

from judge import __version__, home
from judge.cli import output
from judge.cli.options import Json
from judge.cli.progress import Progress
from judge.cli.views.terminal import table, text
from judge.cli.views.verdicts import indented
from judge.engine.engine import Workbench
from judge.solving.checkup import Checkup, check_up
from judge.text import tr


def command(as_json: Json = False) -> int:
    with Workbench() as bench, Progress() as progress:
        checkup = check_up(bench, progress.update)
    paths = {
        "history": home.database_file(),
        "config": home.config_file(),
        "problems": home.problems_folder(),
        "cache": home.cache_root(),
    }
    if as_json:
        output.write_json(
            {
                "version": __version__,
                "backend": checkup.backend,
                "jobs": bench.settings.jobs,
                "paths": {name: str(path) for name, path in paths.items()},
                "languages": [
                    {**vars(each), "language": each.language.id} for each in checkup.toolchains
                ],
                "protections": [asdict(each) for each in checkup.protections],
                "faults": checkup.faults,
            }
        )
    else:
        _show(checkup, {name: str(path) for name, path in paths.items()})
    output.warn(checkup.faults)
    return 0


def _show(checkup: Checkup, paths: dict[str, str]) -> None:
    good, bad, absent = text("✓", "green"), text("✗", "red"), text("-", "dim")
    languages, protections, files = table("", "", ""), table("", ""), table("", "")
    for status in checkup.toolchains:
        mark = good if status.ok else bad if status.found else absent
        detail = "\n".join(filter(None, (status.version, status.detail)))
        languages.add_row(mark, text(status.language.name), text(detail))
    for protection in checkup.protections:
        detail = f" ({protection.detail})" if protection.detail else ""
        protections.add_row(
            good if protection.enforced else bad, text(protection.description + detail)
        )
    for name, path in paths.items():
        files.add_row(name, text(path))
    sections = {
        tr("Languages", "언어"): languages,
        tr(
            f"Enforced here ({checkup.backend})", f"이 컴퓨터의 보호 기능 ({checkup.backend})"
        ): protections,
        tr("Files", "파일 위치"): files,
    }
    output.say(f"judge {__version__}")
    for title, rows in sections.items():
        output.show("", text(title, "bold"), indented(rows))
    output.say(
        tr(
            "\nConfinement guards against accidents. It is not for hosting strangers' code.",
            "\n격리는 실수를 막기 위한 것입니다. 모르는 사람의 코드를 돌리는 용도가 아닙니다.",
        ),
        "dim",
    )
