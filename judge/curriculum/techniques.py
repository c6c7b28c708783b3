"""The techniques that tell problems apart, in the stages that teach them."""

from typing import NamedTuple

from judge.text import Text


class Technique(NamedTuple):
    id: str
    name: Text


class Stage(NamedTuple):
    id: str
    name: Text
    techniques: tuple[Technique, ...]


def _stage(id: str, en: str, ko: str, *techniques: tuple[str, str, str]) -> Stage:
    return Stage(id, Text(en, ko), tuple(Technique(t, Text(*names)) for t, *names in techniques))


STAGES = (
    _stage(
        "grids",
        "First steps on a grid",
        "격자 첫걸음",
        ("counting", "Counting by arithmetic", "계산으로 세기"),
        ("shapes", "Placing shapes", "모양 놓아 보기"),
        ("grid-walk", "Walking a grid", "격자 위 이동"),
        ("tie-breaks", "Priorities and tie-breaks", "우선순위 비교"),
        ("line-scan", "Scanning a line", "한 줄 훑기"),
    ),
    _stage(
        "turning",
        "Turning and falling",
        "돌리고 떨어뜨리기",
        ("ring-shift", "Turning a ring", "원형 회전"),
        ("dice", "Dice and cubes", "주사위와 정육면체"),
        ("spiral", "Spirals", "달팽이 순회"),
        ("rotating-block", "Rotating a block", "배열 회전"),
        ("gravity", "Gravity", "중력"),
    ),
    _stage(
        "crowds",
        "Many things at once",
        "여럿이 한꺼번에",
        ("simultaneous-moves", "Simultaneous moves", "동시 이동"),
        ("wrap-around", "Wrapping and bouncing", "순환과 왕복"),
        ("shared-cells", "Several in one cell", "한 칸에 여럿"),
        ("chain-push", "Pushing in a chain", "연쇄 밀기"),
        ("event-queue", "Jumping from event to event", "사건 단위로 건너뛰기"),
    ),
    _stage(
        "trying",
        "Trying everything",
        "모든 경우 해 보기",
        ("combinations", "Combinations", "조합"),
        ("choice-tree", "Choose, go on, undo", "선택하고 되돌리기"),
        ("pruning", "Pruning", "가지치기"),
        ("dp-table", "A table of best answers", "점화식과 표"),
    ),
    _stage(
        "searching",
        "Searching a grid",
        "격자 탐색",
        ("flood-fill", "Flood fill", "덩어리 찾기"),
        ("bfs-distance", "Distances by BFS", "BFS 최단 거리"),
        ("bfs-tie-breaks", "BFS with tie-breaks", "우선순위가 있는 BFS"),
        ("state-search", "Searching over states", "상태 공간 탐색"),
    ),
    _stage(
        "long",
        "Long simulations",
        "긴 시뮬레이션",
        ("many-phases", "One function for each phase", "단계별 함수 나누기"),
    ),
    _stage(
        "commands",
        "Problems of many commands",
        "명령 처리 문제",
        ("linked-list", "Linked lists", "연결 리스트"),
        ("lazy-deletion", "Lazy deletion", "지연 삭제"),
        ("lazy-offset", "One offset for a whole group", "그룹 단위 증감"),
        ("dijkstra", "Dijkstra's algorithm", "다익스트라"),
        ("binary-search", "Binary search", "이분 탐색"),
        ("prefix-sums", "Prefix sums", "누적합"),
        ("tree-paths", "Walking up a tree", "트리에서 위로 올라가기"),
    ),
    _stage("exam", "A full exam", "실전 모의고사"),
)
TECHNIQUES = {technique.id: technique for stage in STAGES for technique in stage.techniques}
