"""Reading a problem folder of the testcase-ac repository."""

import re
from functools import cache
from pathlib import Path

from judge.errors import RequestError
from judge.interchange.reading.draft import Draft, Table, refuse_interactor, safe_name, unsupported
from judge.interchange.reading.tree import Tree, expect
from judge.kit import Importer, ImportJob
from judge.plugins.discovery import MANIFEST_FILE, NUMBERED_PREFIX, PROBLEM_FILE
from judge.programs.cpp import TESTLIB
from judge.text import tr

PROBLEMS_FOLDER = "testcase"
_METADATA = "metadata.yaml"
_NUMBERED_TYPE = "boj"
_NUMBERED_LINK = r"https?://(?:www\.)?acmicpc\.net/problem/([0-9]+)"
_ANSWER = r"\.(out|ans)(\.|$)"


def recognises(folder: Path) -> bool:
    names = {path.name for path in folder.iterdir()}
    found = _METADATA in names or any(re.match(r"correct(_.*)?\.\w+$", name) for name in names)
    return found and not names & {PROBLEM_FILE, MANIFEST_FILE}


def read(job: ImportJob) -> Draft:
    draft, folder = Draft(job, "testcase-ac"), job.folder
    metadata = draft.tree.settings(folder / _METADATA)
    files = {path.name: path for path in draft.tree.children(folder) if not path.is_dir()}
    _read_metadata(draft, job, metadata)
    refuse_interactor(files.values())
    if metadata.get("isSpecialJudge") and "checker.cpp" not in files:
        raise unsupported(
            "several right answers, but no checker.cpp", "정답이 여럿인데 checker.cpp가 없음"
        )
    codes = expect(metadata.get("codes") or {}, dict, f"{_METADATA}: codes")

    def programs(prefix: str) -> list[Path]:
        names = sorted(n for n in files if n.startswith(prefix) and not re.search(_ANSWER, n))
        return [files[name] for name in names]

    def added(path: Path, where: str = "programs") -> Table:
        return _add_program(draft, path, where, pypy=codes.get(path.name) == "pypy3")

    solutions, manifest = programs("correct"), draft.manifest
    if not solutions:
        raise unsupported("no correct solution to give the answers", "답을 구할 정답 코드가 없음")
    if not (reference := next(filter(draft.language_of, solutions), None)):
        kind = solutions[0].suffix
        raise unsupported(
            f"its solution is a {kind} file, and no plugin adds that language",
            f"정답 코드가 {kind} 파일인데 그 언어의 플러그인이 없음",
        )
    # In solutions/, verify holds it to the problem's limits, in its extension's usual language.
    manifest["reference"] = added(
        reference, "programs" if codes.get(reference.name) == "pypy3" else "solutions"
    )
    makers = {prefix: _runnable(draft, programs(prefix)) for prefix in ("generator", "singlegen")}
    manifest["generators"] = [added(path) | {"skip_invalid": True} for path in makers["generator"]]
    manifest["edge_cases"] = [added(p) | {"name": safe_name(p.name)} for p in makers["singlegen"]]
    if "validator.cpp" in files:
        manifest["validators"] = [added(files["validator.cpp"])]
    if "checker.cpp" in files:
        # That is how the repository calls its checkers, and some take a newline for extra output.
        manifest["checker"] = added(files["checker.cpp"]) | {"final_newline": False}
    if "description.md" in files:
        draft.files["statement.ko.md"] = draft.tree.text(files["description.md"]).encode()

    if metadata.get("outputOnly"):
        draft.add_test("empty", b"", None, sample=False)
    elif not _add_tests(draft, files) and not any(makers.values()):
        raise unsupported("no test and no generator", "테스트도 생성기도 없음")
    elif not makers["generator"]:
        draft.notes.append(
            tr(
                "It has no generator, so only its few fixed tests judge a solution.",
                "생성기가 없어 몇 개의 고정 테스트로만 채점합니다.",
            )
        )
    return draft


def _read_metadata(draft: Draft, job: ImportJob, metadata: Table) -> None:
    def value(key: str, *kinds: type) -> object:
        return metadata.get(key) and expect(metadata[key], kinds, f"{_METADATA}: {key}")

    link = str(value("externalLink", str) or "")
    above = job.folder.parts[:-1]
    if PROBLEMS_FOLDER in above[-6:-1]:
        place = job.folder.parts[len(above) - above[::-1].index(PROBLEMS_FOLDER) :]
    elif numbered := re.fullmatch(_NUMBERED_LINK, link):
        place = (_NUMBERED_TYPE, numbered[1])
    else:
        place = (_NUMBERED_TYPE, job.name) if job.name.isdecimal() else (job.name,)
    if len(place) == 2 and place[0] == _NUMBERED_TYPE and place[1].isdecimal():
        place = (str(int(place[1])),)
        draft.manifest["aliases"] = list(place)
    name = NUMBERED_PREFIX + "-".join(place)
    draft.manifest |= {
        "id": name,
        "title": str(value("title", str, int, float) or name),
        "link": link,
    }
    if value("timeLimitMs", int, float):
        draft.limits["seconds"] = metadata["timeLimitMs"] / 1000
    if value("memoryLimitMb", int):
        draft.limits["memory_mb"] = metadata["memoryLimitMb"]


def _runnable(draft: Draft, paths: list[Path]) -> list[Path]:
    for path in paths:
        if not draft.language_of(path):
            draft.notes.append(
                tr(
                    f"Left out {path.name}: no plugin adds its language.",
                    f"{path.name}: 그 언어의 플러그인이 없어 뺐습니다.",
                )
            )
    return list(filter(draft.language_of, paths))


def _add_program(draft: Draft, path: Path, where: str, *, pypy: bool) -> Table:
    source = f"{where}/{safe_name(path.name)}"
    draft.files[source] = content = draft.tree.read(path)
    part: Table = {"source": source}
    if pypy:
        part["language"] = "pypy"
    if re.search(rb'#\s*include\s*["<]testlib\.h', content):
        part["libraries"] = draft.share_testlib(_find_testlib(draft.tree, path.parent))
    boost = tr(
        "Its programs need the Boost headers (Debian: libboost-dev).",
        "문제의 프로그램을 빌드하려면 Boost 헤더가 필요합니다(Debian: libboost-dev).",
    )
    if re.search(rb"#\s*include\s*<boost/", content) and boost not in draft.notes:
        draft.notes.append(boost)
    return part


def _add_tests(draft: Draft, files: dict[str, Path]) -> bool:
    inputs = [
        name
        for name, path in files.items()
        if (name.startswith("testcase") or re.search(r"\.in(\.|$)", name))
        and not re.search(_ANSWER, name)
        and not draft.language_of(path)
    ]
    for name in inputs:
        answers = (files.get(name.replace(".in", end, 1)) for end in (".out", ".ans"))
        answer = next(filter(None, answers), None) if ".in" in name else None
        stem, sample = re.sub(r"\.in(\..*)?$|\.txt$", "", name), name.startswith("sample")
        draft.add_test(re.sub("^sample_", "", stem), files[name], answer, sample=sample)
    return bool(inputs)


def _find_testlib(tree: Tree, folder: Path) -> bytes:
    """In the folder or in the clone around it, which may be above what is being imported."""
    for place in (folder, *folder.parents):
        if tree.unpacked and not place.is_relative_to(tree.root):
            break
        for path in (place / TESTLIB, place / "third_party" / "testlib" / TESTLIB):
            if path.is_file():
                return _read_testlib(place, path, path.stat().st_mtime_ns)
    raise RequestError(
        tr(
            f"Its programs need {TESTLIB}. Import it from inside the clone, or copy the clone's "
            f"third_party/testlib/{TESTLIB} into its folder.",
            f"{TESTLIB} 파일이 필요합니다. 클론 안에 둔 채로 가져오거나, 클론의 "
            f"third_party/testlib/{TESTLIB} 파일을 문제 폴더에 복사하세요.",
        )
    )


@cache
def _read_testlib(place: Path, path: Path, modified: int) -> bytes:
    return Tree(place).read(path)


IMPORTER = Importer("testcase-ac", recognises, read)
