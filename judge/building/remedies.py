"""What to do about a toolchain that fails a correct program."""

from judge import home
from judge.building.toolchain import PLATFORM, Toolchain
from judge.kit.language import Language
from judge.sandbox import ulimits
from judge.sandbox.api import is_plain
from judge.text import joined, tr


def remedy(language: Language, tools: Toolchain) -> str:
    if limits := ulimits.inherited("vdftun"):
        return ulimits.advice(limits)
    mingw = PLATFORM == "windows" and {"gcc", "g++"} & tools.programs.keys()
    if mingw and not is_plain(str(tools.path)):
        folder = tools.path.parent.parent
        return tr(
            "MinGW fails in a folder whose path has a Korean letter or a space. Move "
            rf"{folder} to C:\mingw64, and put C:\mingw64\bin on PATH.",
            f"MinGW는 경로에 한글이나 공백이 있으면 동작하지 않습니다. {folder} 폴더를 "
            r"C:\mingw64 위치로 옮기고 PATH에 C:\mingw64\bin 경로를 추가하세요.",
        )
    steps = tr("Reinstall it, or install a newer one", "다시 설치하거나 새 버전을 설치하세요")
    how = language.tools[0].install.get(PLATFORM)
    steps = joined(": ", [steps, how]) if how else steps + "."
    if PLATFORM == "windows" and not str(cache := home.cache_root()).isascii():
        data = home.database_file().parent
        steps += tr(
            f"\nIf it still fails, it may be unable to read the path {cache}. Copy {data} to "
            r"C:\judge, run setx JUDGE_HOME C:\judge, and open a new terminal.",
            f"\n그래도 안 되면 {cache} 경로를 읽지 못하는 것일 수 있습니다. {data} 폴더를 "
            r"C:\judge 위치로 복사하고, setx JUDGE_HOME C:\judge 실행 후 터미널을 새로 여세요.",
        )
    return steps
