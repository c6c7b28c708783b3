"""Starting the workspace, and doing in it what a learner does."""

import http.client
import json
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

expect.set_options(timeout=30_000)
TOTAL_PAGE = "/problem/total?lang=python"


class Server:
    def __init__(self, cli):
        self.cli, self.port = cli, 0
        self.start()
        self.cookie = self.ask("GET", self.address, Cookie="").cookie.split(";")[0]

    def start(self):
        self.process = self.cli.start("serve", "--port", self.port, "--no-open", text=True)
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.stderr.read()
        self.port = urlsplit(self.address).port
        self.origin = f"http://127.0.0.1:{self.port}"

    def stop(self, signal):
        self.process.send_signal(signal)
        _, errors = self.process.communicate(timeout=60)
        assert "Traceback" not in errors, errors
        return errors

    def ask(self, method, path, body=None, **headers):
        """As the owner's page would, but for the headers given. None leaves one out."""
        usual = {"Origin": self.origin, "Content-Type": "application/json"}
        headers = usual | {"Cookie": getattr(self, "cookie", "")} | headers
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        sent = {name: value for name, value in headers.items() if value is not None}
        connection.request(method, path.removeprefix(self.origin), data, sent)
        answer = connection.getresponse()
        answer.text, answer.cookie = answer.read().decode(), answer.getheader("Set-Cookie")
        connection.close()
        return answer

    def api(self, what, **values):
        answer = self.ask("POST", f"/api/total/{what}", {"lang": "python", **values})
        assert answer.status == 200, answer.text
        return json.loads(answer.text)


def write(page, text):
    page.click(".cm-content")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(text)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#progress")).to_be_hidden()


def says(page, selector, words):
    expect(page.locator(selector)).to_contain_text(words)


def soon(page, condition):
    end = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < end
        page.wait_for_timeout(50)
