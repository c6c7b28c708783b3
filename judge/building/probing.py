"""Finding the real, working program behind a tool's name: past stubs, shims and links."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from judge import home
from judge.errors import JudgeError, RequestError
from judge.kit.language import Language, Platform, Probe, Tool
from judge.sandbox import ulimits
from judge.settings import Settings
from judge.text import tr

_PROBE_SECONDS = 30
_COMPILER_CACHES = {"ccache", "sccache", "distcc", "icecc"}
_SHIM_MANAGERS = ("asdf", "mise", "pyenv", "nodenv", "jenv", "goenv")
_XCODE_STUBS = {"cc", "c++", "gcc", "g++", "clang", "clang++", "python3", "swiftc"}
# These reach only the probes, whose answers they would garble.
_NOISY_VARIABLES = {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "NODE_OPTIONS"}


class MissingToolchain(RequestError):
    """A language's tool is not installed, or does not work. The message says how to get it."""

    code = "missing-toolchain"


class _Unusable(Exception):
    """A candidate that does not do its tool's job."""


@dataclass(frozen=True)
class _Found:
    named: Path
    program: Path
    version: str
    readable: tuple[Path, ...]


def probe_tools(language: Language, settings: Settings, platform: Platform) -> dict[str, Any]:
    """Plain data on a language's tools, or `MissingToolchain`."""
    found: dict[str, _Found] = {}
    # Tools that are found beside each other belong together, as javac and java must.
    for tool in sorted(language.tools, key=lambda tool: tool.name not in settings.toolchains):
        beside = [each.program.parent for each in found.values()]
        found[tool.name] = _find(language, tool, settings, beside, platform)
    return {
        "version": found[language.tools[0].name].version,
        "programs": {name: str(each.program) for name, each in found.items()},
        "readable": [str(path) for each in found.values() for path in each.readable],
        "watched": [str(path) for each in found.values() for path in (each.named, each.program)],
        "facts": {
            name: _fact(found[tool.name].program, probe)
            for tool in language.tools
            for name, probe in tool.facts.items()
        },
    }


def user_folder() -> Path:
    try:
        return Path.home()
    except RuntimeError:
        return Path(os.sep)


def _find(
    language: Language, tool: Tool, settings: Settings, beside: list[Path], platform: Platform
) -> _Found:
    chosen = settings.toolchains.get(tool.name)
    names = [tool.name, *tool.alternatives] if chosen is None else [chosen]
    fault = ""
    for candidate in _candidates(names, beside):
        try:
            return _examine(candidate, tool, platform)
        except _Unusable as error:
            fault = fault or f"{candidate}: {error}"
    if fault and (advice := ulimits.advice(ulimits.inherited("vdun", soft=True))):
        lead = tr(
            f"{tool.name} could not start: {fault}", f"{tool.name} 실행에 실패했습니다: {fault}"
        )
        raise JudgeError(lead + "\n" + advice)
    if chosen is not None:
        fault = fault or tr("no such program", "그런 프로그램이 없습니다")
        raise MissingToolchain(
            tr(
                f"{home.config_file()} names '{chosen}' for {tool.name}, which cannot be used "
                f"({fault}). Correct or remove that line.",
                f"{home.config_file()}에 적힌 {tool.name} 경로 '{chosen}' 값을 쓸 수 없습니다"
                f"({fault}). 그 줄을 고치거나 지우세요.",
            )
        )
    lines = [
        tr(
            f"{language.name} needs {tool.name}, which was not found.",
            f"{language.name} 채점에 필요한 {tool.name} 프로그램을 찾지 못했습니다.",
        )
    ]
    if fault:
        lines.append(tr(f"This one does not work: {fault}", f"동작하지 않는 파일: {fault}"))
    if how := tool.install.get(platform):
        lines.append(tr(f"To install it: {how}", f"설치 방법: {how}"))
    setting = f'[toolchains] "{tool.name}" = "..."'
    lines.append(
        tr(
            f"If it is installed but not on PATH, name it in {home.config_file()}: {setting}",
            f"설치했지만 PATH에 없다면 {home.config_file()}에 경로를 적으세요: {setting}",
        )
    )
    raise MissingToolchain("\n".join(lines))


def _candidates(names: list[str], beside: list[Path]) -> Iterator[Path]:
    folders = [*beside, *(Path(each) for each in os.get_exec_path() if Path(each).is_absolute())]
    suffixes = ("", ".exe", ".bat", ".cmd") if os.name == "nt" else ("",)
    seen = set()
    for name in names:
        named = Path(os.path.expanduser(name))  # noqa: PTH111 (Path's raises for an unknown user)
        for place in [named.absolute()] if named.name != name else [f / name for f in folders]:
            for path in (f"{place}{suffix}" for suffix in suffixes):
                if path not in seen and os.access(path, os.X_OK) and not Path(path).is_dir():
                    seen.add(path)
                    yield Path(path)


def _examine(named: Path, tool: Tool, platform: Platform) -> _Found:
    if Path(os.path.realpath(named)).name in _COMPILER_CACHES:
        raise _Unusable(tr("it is a compiler cache", "컴파일러 캐시입니다"))
    if platform == "macos" and named.parent == Path("/usr/bin") and named.name in _XCODE_STUBS:
        # Without the developer tools, running the stub would open an installer's window.
        _answers(Path("/usr/bin/xcode-select"), Probe(("-p",)))
    extra: list[str] = []
    if tool.locate:
        place, *extra = _answers(named, tool.locate)
        program = _program_at(Path(place), tool.name) or named
    else:
        program = _behind_shim(named)
    program = _follow_links(program)
    version = _answers(program, tool.version)[0]
    readable = [*_installation(program), *(Path(os.path.realpath(each)) for each in extra)]
    if not tool.locate and named.parent.name != "shims":
        readable += _installation(named)
    return _Found(named, program, version, tuple(path for path in readable if path.exists()))


def _program_at(place: Path, name: str) -> Path | None:
    # Java 8 gives the jre folder inside the JDK as its home.
    folders = (place / "bin", place.parent / "bin")
    paths = [place, *(folder / f"{name}{end}" for folder in folders for end in ("", ".exe"))]
    return next((path for path in paths if path.is_absolute() and path.is_file()), None)


def _behind_shim(program: Path) -> Path:
    if program.parent.name != "shims":
        return program
    for manager in _SHIM_MANAGERS:
        owner = program.parent.parent
        if owner.name.lstrip(".") == manager:
            command = shutil.which(manager) or owner / "bin" / manager
            return Path(_answers(Path(command), Probe(("which", program.name)))[0])
    return program


def _follow_links(program: Path) -> Path:
    """The real file, unless it would then not know its role, as clang++ would not as clang."""
    real = Path(os.path.realpath(program))
    if real.name.startswith(program.name):
        return real
    return Path(os.path.realpath(program.parent)) / program.name


def _installation(program: Path) -> list[Path]:
    """The program, the prefix that it is installed under, and the same for a link's target."""
    paths = []
    for file in {Path(os.path.realpath(program.parent)) / program.name, program.resolve()}:
        paths.append(file)
        if file.parent.name == "bin":
            prefix = file.parent.parent
            # Debian's JDK keeps its settings elsewhere, behind links.
            links = [*prefix.glob("lib/jvm*.cfg"), *prefix.glob("conf/*.properties")]
            paths += [prefix, *(link.resolve().parent for link in links if link.is_symlink())]
            # Homebrew's packages use each other's libraries.
            paths += [folder.parent for folder in prefix.parents if folder.name == "Cellar"]
    return sorted(set(paths))


def _fact(program: Path, probe: Probe) -> str:
    with suppress(_Unusable):
        return _answers(program, probe)[0]
    return ""


def _answers(program: Path, probe: Probe) -> list[str]:
    folder = user_folder()
    environment = {key: value for key, value in os.environ.items() if key not in _NOISY_VARIABLES}
    try:
        process = subprocess.Popen(
            [program, *probe.args],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            # Not the working folder, whose own version files would make the answer vary.
            cwd=folder if os.access(folder, os.X_OK) else os.sep,
            env=environment | {"RUSTUP_AUTO_INSTALL": "0", "LANGUAGE": "en"},
        )
    except OSError as error:
        raise _Unusable(error) from None
    printed = _output(process)
    try:
        output = printed.decode()
    except UnicodeDecodeError:
        output = printed.decode("mbcs" if os.name == "nt" else "cp949", errors="replace")
    answers = [match[match.re.groups and 1].strip() for match in re.finditer(probe.pattern, output)]
    if process.returncode or not answers:
        raise _Unusable(
            output.strip("#\r\n ").partition("\n")[0][:200] or f"exit code {process.returncode}"
        )
    return answers


def _output(process: subprocess.Popen[bytes]) -> bytes:
    try:
        for _ in range(_PROBE_SECONDS):  # A second at a time, so that a suspension costs only one.
            with suppress(subprocess.TimeoutExpired):
                return process.communicate(timeout=1)[0]
        raise _Unusable(tr("it does not answer", "응답이 없습니다"))
    finally:
        process.kill()
        process.wait()
