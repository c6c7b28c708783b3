import errno
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from judge.building.cache import cached_folder, trim_cache


@pytest.fixture(autouse=True)
def root(tmp_path, monkeypatch, home):
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path))
    return tmp_path / "cache"


def write(folder):
    (folder / "data").write_text("whole")


def elsewhere(code):
    """Run in another judge, whose hold on an entry ends with it."""
    prelude = "import os\nfrom judge.building.cache import cached_folder\n"
    subprocess.run([sys.executable, "-c", prelude + code], check=False)


def age(path, hours):
    os.utime(path, (time.time() - hours * 3600,) * 2)


@pytest.mark.parametrize("key", ["plain", "../A/b:c", ".hidden"])
def test_a_folder_is_filled_once(root, key):
    folder = cached_folder("kind", key, write)
    assert folder.parent == root / "kind"
    assert (cached_folder("kind", key, None) / "data").read_text() == "whole"


def test_a_failed_fill_leaves_nothing(root):
    with pytest.raises(ZeroDivisionError):
        cached_folder("kind", "key", lambda folder: (write(folder), 1 / 0))
    assert list((root / "kind").iterdir()) == []


def test_racing_fills_agree_on_one_whole_folder(root):
    barrier = threading.Barrier(4)

    def race(_):
        return cached_folder("kind", "key", lambda folder: (write(folder), barrier.wait(30)))

    with ThreadPoolExecutor(4) as pool:
        (folder,) = set(pool.map(race, range(4)))
    assert list((root / "kind").iterdir()) == [folder]
    assert (folder / "data").read_text() == "whole"


def test_what_a_killed_run_left_is_never_used_and_is_cleared(root):
    elsewhere("cached_folder('kind', 'key', lambda f: ((f / 'data').touch(), os._exit(9)))")
    (partial,) = (root / "kind").iterdir()
    assert (cached_folder("kind", "key", write) / "data").read_text() == "whole"
    trim_cache(100)
    assert partial.exists()
    age(partial, 2)
    cached_folder("kind", "other", write)
    trim_cache(100)
    assert not partial.exists()


def sized(name, kilobytes):
    return cached_folder(*name.split("/"), lambda f: (f / "x").write_bytes(bytes(kilobytes << 10)))


def test_trimming_takes_the_least_recently_used_of_all_kinds(root):
    hours = {"a/old": 5, "b/older": 6, "b/newer": 4, "a/held": 9, "a/recent": 0}
    for name in hours:
        sized(name, 1000)
    holding = "from judge.building.cache import *; find_folder('a', 'held'); print(); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-uc", holding], **pipes) as other_judge:
        other_judge.stdout.readline()
        for name, hours_ago in hours.items():
            age(root / name, hours_ago)
        trim_cache(3)
        assert {name for name in hours if (root / name).exists()} == {
            "b/newer",
            "a/held",
            "a/recent",
        }
        cached_folder("a", "more", write)
        trim_cache(0)
        assert {name for name in hours if (root / name).exists()} == {"a/held"}
        other_judge.communicate(b"\n")


def test_the_limit_holds_against_what_was_just_built():
    small, *huge = sized("a/small", 10), sized("a/huge", 1600), sized("a/checked", 1600)
    trim_cache(1)
    assert small.exists()
    assert not any(folder.exists() for folder in huge)


def test_trimming_reads_nothing_when_nothing_was_added(monkeypatch):
    folder = cached_folder("kind", "key", write)
    trim_cache(100)
    monkeypatch.setattr("os.scandir", None)
    trim_cache(100)
    assert folder.exists()


def test_an_unusable_home_falls_back_to_a_temporary_folder(root):
    root.write_text("a file in the way")
    folder = cached_folder("kind", "unusable", write)
    assert not folder.is_relative_to(root)
    assert cached_folder("kind", "unusable", None) == folder


def test_a_full_disk_falls_back_too(root):
    def fill(folder):
        if folder.is_relative_to(root):
            raise OSError(errno.ENOSPC, "No space left on device")
        write(folder)

    assert (cached_folder("kind", "full", fill) / "data").read_text() == "whole"


@pytest.mark.skipif(sys.platform != "linux", reason="mount flags are read on Linux only")
def test_a_no_exec_home_falls_back_too(root, monkeypatch):
    monkeypatch.setattr("os.statvfs", lambda _: os.statvfs_result((0,) * 8 + (os.ST_NOEXEC, 0)))
    assert not cached_folder("kind", "noexec", write).is_relative_to(root)
