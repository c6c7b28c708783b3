"""The commands and their summaries, which is all that ``judge --help`` has to load."""

import keyword

from judge.text import Text

ABOUT = Text(
    "An offline practice judge that shows the smallest input breaking your code.",
    "내 코드가 틀리는 가장 작은 입력을 찾아 주는 오프라인 연습용 채점기입니다.",
)

GROUPS = {
    "case": Text(
        "Your own test cases, tried first on each submission.",
        "제출할 때 먼저 돌려 보는 내 테스트 케이스입니다.",
    ),
    "exam": Text("Sit a mock exam.", "모의고사를 봅니다."),
    "problem": Text(
        "Write, check, import and export problems.",
        "문제를 만들고, 검사하고, 가져오고, 내보냅니다.",
    ),
}

COMMANDS = {
    "next": Text("Say what to solve next, and why.", "다음에 풀 문제와 그 이유를 알려 줍니다."),
    "serve": Text("Open the workspace in your browser.", "웹 브라우저에서 작업 공간을 엽니다."),
    "list": Text(
        "List the problems, with your status on each.", "문제 목록과 풀이 현황을 보여 줍니다."
    ),
    "show": Text(
        "Show a problem's statement, limits and samples.", "문제 설명, 제한, 예제를 보여 줍니다."
    ),
    "new": Text("Write a starter file in submissions/.", "submissions/에 시작 파일을 만듭니다."),
    "run": Text(
        "Try the samples and saved cases, one input or a folder of tests.",
        "예제와 저장된 케이스, 입력 하나, 테스트 폴더로 실행해 봅니다.",
    ),
    "submit": Text(
        "Judge a solution on the full tests and record it.", "전체 테스트로 채점하고 기록합니다."
    ),
    "stress": Text("Search for a counterexample and shrink it.", "반례를 찾아 작게 줄입니다."),
    "why": Text(
        "Show the step and the line at which a solution goes wrong.",
        "내 코드가 처음 틀리는 단계와 그 줄을 찾아 줍니다.",
    ),
    "trace": Text(
        "Watch the reference solution step by step.", "모범 풀이의 과정을 한 단계씩 봅니다."
    ),
    "debug": Text(
        "Stop in your code in a debugger, on a failing input.",
        "틀린 입력을 넣은 채 내 코드를 디버거로 실행합니다.",
    ),
    "gen": Text("Generate random valid inputs.", "조건에 맞는 무작위 입력을 만듭니다."),
    "solve": Text(
        "Validate inputs and print the right answers.", "입력을 검증하고 정답을 출력합니다."
    ),
    "hint": Text("Open a problem's next hint.", "문제의 다음 힌트를 엽니다."),
    "explain": Text(
        "Show the approach, the pitfalls and a model solution.",
        "풀이 방법, 자주 하는 실수, 모범 코드를 보여 줍니다.",
    ),
    "path": Text(
        "Show the learning path, and how far you are.", "학습 경로와 지금의 진도를 보여 줍니다."
    ),
    "lesson": Text("Read a short lesson on a technique.", "기법 하나를 짧게 배웁니다."),
    "history": Text("List past submissions, newest first.", "지난 제출을 최신순으로 보여 줍니다."),
    "inspect": Text("Show one submission in full.", "제출 하나를 자세히 보여 줍니다."),
    "diff": Text(
        "Compare two submissions' code and results.", "두 제출의 코드와 결과를 비교합니다."
    ),
    "note": Text("Attach a note to a submission.", "제출에 메모를 남깁니다."),
    "stats": Text(
        "Show your progress, streak and calendar.", "진도, 연속 학습일, 달력을 보여 줍니다."
    ),
    "review": Text(
        "List what is unfinished, due again or weak.",
        "마저 풀 문제, 복습할 문제, 약한 유형을 보여 줍니다.",
    ),
    "report": Text(
        "Write your study record as one HTML page.", "학습 기록을 HTML 한 장으로 만듭니다."
    ),
    "rejudge": Text(
        "Run stored submissions on today's tests.", "저장된 제출을 지금의 테스트로 다시 채점합니다."
    ),
    "import": Text(
        "Judge and record a folder of your solutions.", "풀어 둔 코드 폴더를 채점하고 기록합니다."
    ),
    "backup": Text("Copy your history to a file.", "기록을 파일로 백업합니다."),
    "restore": Text("Merge a backup into your history.", "백업을 지금의 기록에 합칩니다."),
    "repair": Text("Save what can be read of a damaged history.", "손상된 기록을 복구합니다."),
    "plugins": Text(
        "List the plugins and what each adds.", "플러그인과 각각이 더하는 것을 보여 줍니다."
    ),
    "doctor": Text(
        "Check what this machine can run and enforce.",
        "이 컴퓨터에서 되는 언어와 보호 기능을 점검합니다.",
    ),
    "case list": Text("List your saved cases.", "저장된 케이스를 보여 줍니다."),
    "case add": Text("Save an input as a case.", "입력을 케이스로 저장합니다."),
    "case remove": Text("Remove saved cases.", "저장된 케이스를 지웁니다."),
    "exam start": Text(
        "Pick the problems and start the clock.", "문제를 고르고 시험을 시작합니다."
    ),
    "exam status": Text(
        "Show the time left and the submissions.", "남은 시간과 제출 현황을 보여 줍니다."
    ),
    "exam finish": Text(
        "End the exam and show the debrief.", "시험을 끝내고 결과를 되짚어 봅니다."
    ),
    "problem new": Text(
        "Write a small working problem to start from.", "바로 동작하는 작은 문제의 뼈대를 만듭니다."
    ),
    "problem verify": Text(
        "Check a problem's files and tests.", "문제의 파일과 테스트를 검사합니다."
    ),
    "problem lock": Text(
        "Pin a problem's fixed tests in tests.lock.", "고정 테스트를 tests.lock에 기록합니다."
    ),
    "problem import": Text(
        "Add problems from a folder or an archive.", "폴더나 압축 파일에서 문제를 가져옵니다."
    ),
    "problem export": Text(
        "Write a problem out for another judge.", "다른 채점기에서 쓸 수 있게 문제를 내보냅니다."
    ),
}


def module_of(command: str) -> str:
    name = command.replace(" ", "_")
    return f"judge.cli.commands.{name}{'_' if keyword.iskeyword(name) else ''}"
