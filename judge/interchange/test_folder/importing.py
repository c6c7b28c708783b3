"""Reading a folder of inputs and answers."""

import re

from judge.errors import RequestError
from judge.grading.file_pairs import name_of, pairs
from judge.interchange.reading.draft import Draft, refuse_interactor, unsupported
from judge.kit import ImportJob
from judge.text import plural, tr

_LARGEST_CHOSEN_SAMPLE = 2000


def read(job: ImportJob) -> Draft:
    draft, folder = Draft(job), job.folder
    files = list(draft.tree.files(folder))
    refuse_interactor(files)
    found = pairs(folder, files)
    tests = [(text, answer) for text, answer in found if answer]
    if not tests:
        raise RequestError(
            tr(
                "No problem is here: no input with its answer (1.in and 1.out, or input.txt and "
                "output.txt), no Kattis problem.yaml, and no testcase-ac folder.",
                "가져올 문제가 없습니다. 입력과 정답의 짝(1.in과 1.out, input.txt와 output.txt)도, "
                "Kattis의 problem.yaml도, testcase-ac 폴더도 찾지 못했습니다.",
            )
        )
    for path in files:
        if re.match(r"(?i)check|chk|spj|scorer", path.name) and draft.language_of(path):
            raise unsupported(
                f"loose tests with a checker ({path.name}), whose convention is unknown. "
                "Move it away, import the tests, and add it as [checker] in their problem.toml",
                f"호출 규약을 알 수 없는 체커({path.name})가 딸린 테스트입니다. 체커를 치우고 "
                "가져온 뒤 problem.toml의 [checker]에 추가하세요.",
            )
    names = {text: name_of(text, folder) for text, _ in tests}
    samples = [text for text, name in names.items() if re.search(r"(?i)sample|example|예제", name)]
    small = [t for t in names if t.is_file() and t.stat().st_size <= _LARGEST_CHOSEN_SAMPLE]
    shown = set(samples or small[:1])
    for text, answer in tests:
        draft.add_test(names[text], text, answer, sample=text in shown)
    if lone := len(found) - len(tests):
        draft.notes.append(
            tr(
                f"Left out {plural(lone, 'input')} with no answer file.",
                f"정답 파일이 없는 입력 {lone}개는 뺐습니다.",
            )
        )
    return draft
