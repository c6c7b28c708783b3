import io
import os
import shutil
import stat
import tarfile
import tempfile
import zipfile

import pytest

from judge import unpacking as archive
from judge.errors import RequestError
from tests.interchange.test_import import imported
from tests.programs.fixtures import kattis_package

TESTS = [("1.in", b"1\n1\n"), ("1.ans", b"1\n")]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """Whatever escapes by one level, or is left behind, lands here."""
    folder = tmp_path / "scratch"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert list(folder.iterdir()) == []


def make_zip(folder, entries):
    """A string, rather than bytes, is the target of a link."""
    with zipfile.ZipFile(folder / "sums.kpp", "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in entries:
            member = zipfile.ZipInfo(name)
            member.external_attr = (stat.S_IFLNK if isinstance(content, str) else 0o644) << 16
            file.writestr(member, content)
    return folder / "sums.kpp"


def make_tar(folder, entries, link=tarfile.SYMTYPE):
    with tarfile.open(folder / "sums.tar.gz", "w:gz") as file:
        for name, content in entries:
            member = tarfile.TarInfo(name)
            if isinstance(content, str):
                member.type, member.linkname = link, content
                file.addfile(member)
            else:
                member.size = len(content)
                file.addfile(member, io.BytesIO(content))
    return folder / "sums.tar.gz"


either = pytest.mark.parametrize("make", [make_zip, make_tar])


@pytest.mark.parametrize("kind", ["zip", "gztar"])
def test_a_package_is_the_same_packed_or_not(tmp_path, kind):
    folder = kattis_package(tmp_path / "adding")
    packed = shutil.make_archive(str(tmp_path / "adding"), kind, folder)
    results = [imported(path)[0] for path in (tmp_path / packed, folder)]
    assert [(r.problem, r.status) for r in results] == [
        ("adding", "imported"),
        ("adding", "unchanged"),
    ]


@either
@pytest.mark.parametrize(
    "entries",
    [
        [("../escaped", b"x")],
        [("a/../../escaped", b"x")],
        [("..\\escaped", b"x")],
        [("{scratch}/escaped", b"x")],
        [("C:/escaped", b"x")],
        [("up", "..")],
        [("up", "{scratch}")],
        [("up", ".."), ("up/escaped", b"x")],
        [("here", "."), ("up", "here/..")],
    ],
    ids=str,
)
def test_an_archive_that_escapes_is_refused(home, tmp_path, scratch, make, entries):
    def placed(text):
        return text.format(scratch=scratch.as_posix()) if isinstance(text, str) else text

    path = make(tmp_path, TESTS + [tuple(map(placed, entry)) for entry in entries])
    with pytest.raises(RequestError, match="leads outside" if os.name == "posix" else "sums"):
        imported(path)
    assert not (home / "problems").exists()


@pytest.mark.parametrize(
    ("kind", "named"), [(tarfile.LNKTYPE, "leads outside"), (tarfile.FIFOTYPE, "device or a pipe")]
)
def test_hard_links_out_and_special_files_are_refused(tmp_path, kind, named):
    with pytest.raises(RequestError, match=named):
        imported(make_tar(tmp_path, [*TESTS, ("2.in", "../x")], kind))


@either
@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_a_link_within_an_archive_becomes_a_copy(home, tmp_path, make):
    imported(make(tmp_path, [*TESTS, ("a/2.in", "../1.in"), ("a/2.ans", b"1")]))
    assert (home / "problems/_imported/sums/cases/a-2.in").read_bytes() == b"1\n1\n"


@either
def test_an_archive_past_the_limits_is_refused(tmp_path, monkeypatch, make):
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", 1 << 20)
    monkeypatch.setattr(archive, "MAX_ENTRIES", 5)
    with pytest.raises(RequestError, match="unpacks to more than 1 MB"):
        imported(make(tmp_path, [(name, b"0" * 600_000) for name in "ab"]))
    with pytest.raises(RequestError, match="more than 5 files"):
        imported(make(tmp_path, [(name, b"0") for name in "abcdef"]))


@either
def test_a_damaged_archive_is_refused(tmp_path, make):
    path = make(tmp_path, [*TESTS, ("2.in", bytes(range(256)) * 4000)])
    whole = path.read_bytes()
    for damaged in (b"", b"not an archive", whole[:40], whole[: len(whole) // 2]):
        path.write_bytes(damaged)
        with pytest.raises(RequestError, match="sums"):
            imported(path)
