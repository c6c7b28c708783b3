"""Only the owner gets in. A page that runs code must not answer another site, or another user."""

import os
import secrets
from dataclasses import dataclass
from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from judge.text import tr

MOST_BYTES = 8 << 20
_YEAR = 365 * 24 * 3600
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def lasting_secret(file: Path) -> str:
    """The cookie's value outlives the server, so that bookmarks and open tabs do too."""
    if file.is_file() and len(secret := file.read_text("ascii", "replace")) == 64:
        return secret
    file.parent.mkdir(parents=True, exist_ok=True)
    file.unlink(missing_ok=True)
    with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as opened:
        opened.write(secret := secrets.token_hex(32))
    return secret


@dataclass
class Guard:
    app: ASGIApp
    port: int
    token: str
    secret: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        if scope["type"] != "http":  # The workspace has no websocket.
            await send({"type": "websocket.close"})
            return
        await (self._instead(Request(scope)) or self.app)(scope, receive, marked)

    def _instead(self, request: Request) -> Response | None:
        host, origin = request.headers.get("host"), request.headers.get("origin")
        reading, cookie = request.method in ("GET", "HEAD"), f"judge-{self.port}"
        if host not in (f"127.0.0.1:{self.port}", f"localhost:{self.port}"):
            return _not_yours()
        if origin != f"http://{host}" and (origin is not None or not reading):
            return _not_yours()
        if reading and _same(request.query_params.get("token"), self.token):
            welcome = RedirectResponse(request.url.remove_query_params("token"), 303)
            welcome.set_cookie(cookie, self.secret, _YEAR, httponly=True, samesite="strict")
            return welcome
        if not _same(request.cookies.get(cookie), self.secret):
            return _not_yours()
        size = int(request.headers.get("content-length", 0))
        if size > MOST_BYTES or "transfer-encoding" in request.headers:
            words = tr(
                "The workspace takes at most 8 MB. Use the judge command for more.",
                "작업 공간에서는 8 MB까지만 받습니다. 더 큰 것은 judge 명령으로 처리하세요.",
            )
            return PlainTextResponse(words, 413)
        return None


def _same(given: str | None, right: str) -> bool:
    return secrets.compare_digest((given or "").encode(errors="replace"), right.encode())


def _not_yours() -> Response:
    return PlainTextResponse(
        tr(
            "Open the address that judge serve printed, with its token.",
            "judge serve가 출력한 주소를 토큰까지 그대로 열어 주세요.",
        ),
        403,
    )
