import threading
import webbrowser
from typing import Annotated

from judge.api import RequestError
from judge.cli import output
from judge.cli.options import option
from judge.text import tr


def command(
    port: Annotated[
        int,
        option(
            "--port",
            "N",
            "The port; 0 takes any that is free.",
            "포트입니다. 0이면 비어 있는 아무 포트나 씁니다.",
            min=0,
            max=65535,
        ),
    ] = 8642,
    no_open: Annotated[
        bool, option("--no-open", None, "Do not start a browser.", "브라우저를 열지 않습니다.")
    ] = False,
) -> None:
    def ready(address: str) -> None:
        print(address, flush=True)
        output.tell(
            tr(
                "The workspace is at that address, for you alone. Ctrl-C stops it.",
                "위 주소에서 작업 공간을 쓸 수 있습니다. Ctrl-C로 끝냅니다.",
            )
        )
        if not no_open:  # A browser in the terminal would not return.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    try:
        from judge.web.server import serve

        serve(port, ready)
    except ModuleNotFoundError as error:
        if error.name not in ("nicegui", "starlette", "uvicorn"):
            raise
        raise RequestError(
            tr(
                'The workspace is not installed. In the judge\'s folder, run: pip install ".[web]"'
                '\nWith pipx: pipx install --force ".[web]"',
                "작업 공간이 설치되어 있지 않습니다. judge 폴더에서 실행하세요: "
                'pip install ".[web]"\npipx를 쓴다면: pipx install --force ".[web]"',
            ),
            "unsupported",
        ) from None
