"""The workspace in Chromium: against the command line, under load, and with a long history.

python -m benchmarks.workspace [--rounds 9]
"""

import argparse
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.harness import JUDGE, call, in_turns, report, scratch
from benchmarks.history_scale import SOLUTION, fill
from benchmarks.many_problems import write_clone

PROBLEM = "/problem/cctv?lang=cpp"
SCREENS = ("/", "/problems", PROBLEM, "/history", "/submission/50", "/stats", "/exam")
# Watched inside the page, as Playwright's own waiting looks only now and then.
_SUBMIT = """() => new Promise((done) => {
  const ended = () => document.getElementById("progress").hidden && done();
  document.querySelector("[data-action=submit]").click();
  new MutationObserver(ended).observe(document.getElementById("progress"), { attributes: true });
})"""


@contextmanager
def workspace(browser: Browser, home: Path) -> Iterator[Page]:
    command, env = [JUDGE, "serve", "--no-open", "--port", "0"], {"JUDGE_HOME": str(home)}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=os.environ | env
    ) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().strip()
            page = browser.new_context(base_url=address.split("/?")[0]).new_page()
            page.goto(address)
            yield page
        finally:
            server.terminate()


def submitting(page: Page, home: Path, rounds: int) -> None:
    page.goto(PROBLEM)
    command = partial(call, JUDGE, "submit", "submissions/cctv.cpp", JUDGE_HOME=str(home))
    times = in_turns({"click": partial(page.evaluate, _SUBMIT), "command": command}, rounds)
    assert "Accepted" in page.inner_text("#result")
    figures = f"a click {times['click']:.3f} s, judge submit {times['command']:.3f} s"
    report("submit", figures, times["click"] / times["command"], at_most=1)


def under_stress(page: Page, rounds: int) -> None:
    loading = {"history": partial(page.context.new_page().goto, "/history")}
    idle = in_turns(loading, rounds)["history"]
    page.click("[data-action=stress]")
    page.wait_for_timeout(1000)
    busy = in_turns(loading, rounds)["history"]
    page.click("[data-action=cancel]")  # This fails if the search has ended meanwhile.
    page.wait_for_selector("#progress", state="hidden")
    report("a page during stress", f"{busy:.3f} s, idle {idle:.3f} s", busy / idle)


def main(rounds: int) -> None:
    with scratch() as folder, sync_playwright() as playwright:
        few, many = folder / "few", folder / "many"
        fill(few, 100)
        fill(many, 10_000)
        write_clone(folder / "clone", 7000)
        call(JUDGE, "problem", "import", "clone", JUDGE_HOME=str(many))
        Path("submissions").mkdir()
        shutil.copy(SOLUTION, "submissions")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with workspace(browser, few) as small, workspace(browser, many) as large:
            for screen in SCREENS:
                pages = {"few": partial(small.goto, screen), "many": partial(large.goto, screen)}
                times = in_turns(pages, rounds)
                figures = f"{times['many']:.3f} s with many, {times['few']:.3f} s with few"
                report(screen, figures, times["many"] / times["few"], at_most=2)
            submitting(small, few, rounds)
            under_stress(small, rounds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    main(**vars(parser.parse_args()))
