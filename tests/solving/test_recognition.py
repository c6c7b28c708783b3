import unicodedata
from dataclasses import replace
from functools import cache
from pathlib import PurePosixPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.plugins.registry import Registry
from judge.settings import Settings
from judge.solving.recognition import recognise


@cache
def registry():
    return Registry(Settings())


def problem_of(path):
    listing = recognise(PurePosixPath(path), registry().lookup)
    return listing and listing.id


@pytest.mark.parametrize(
    ("path", "problem"),
    [
        ("백준/Gold/15683. 감시/감시.cc", "cctv"),
        ("백준/Gold/15683.\u2005감시/감시.cc", "cctv"),
        ("src/G4/Boj_14499_주사위.java", "dice-rolling"),
        ("p20057토네이도.java", "tornado"),
        ("#14499.py", "dice-rolling"),
        ("G3-15683.cpp", "cctv"),
        ("03190.cpp", "snake"),
        ("14001~16000/15683/src/Main.java", "cctv"),
        ("2022/03/14501/mine.cpp", "resignation"),
        ("week35/마법사상어와토네이도.py", "tornado"),
        ("14400~14499/14425.cpp", None),
        ("14400~14499/a.cpp", None),
        ("31907.cpp", None),
        ("216111.cpp", None),
        ("240323.py", None),
        ("4991. 로봇 청소기/a.py", None),
        ("4991. 로봇 청소기/로봇 청소기.py", None),
        ("4991/로봇청소기.py", None),
        ("17141. 연구소 2/a.py", None),
        ("SWEA/D3/3190. other/a.py", None),
        ("241201/포탑 부수기/destroy-the-turret.py", "turrets"),
        ("codetree-TILs/240408/예술성/artistry.py", "artistry"),
        ("codetree/코드트리 빵/Main.java", "bread-shops"),
        ("codetree-TILs/231007/코드트리 빵/codetree-mon-bread.cpp", "bread-shops"),
        ("codetree/연구소.py", None),
        ("SWEA/모의/5644. ［모의 SW 역량테스트］ 무선 충전/Solution.java", "wireless-charging"),
        ("swea/2117.py", "home-security"),
        ("SWExpert 2117.cpp", "home-security"),
        ("1949_등산로조성/s1.py", "hiking-trail"),
        ("수영장.py", "pool-passes"),
        ("src/Main_5648_원자_소멸_시뮬레이션.java", "colliding-atoms"),
        ("src/SW_2383_점심_식사시간.java", "lunch-stairs"),
        ("src/Main_2477_참외밭.java", None),
        ("2117.py", None),
        ("boj/1949.py", None),
        ("백준/Gold/1113. 수영장/수영장.py", None),
        ("1113. 수영장/a.py", None),
        ("SWEA/14499.py", None),
        ("SWEA/감시.py", None),
        ("programmers/요리사.py", None),
        ("submissions/magnets.py", "magnets"),
        ("submissions/exam-2/chat-rooms/user.cpp", "chat-rooms"),
        ("프로그래머스/2/13458. other/a.py", None),
        ("23288-related to 14499.cpp", "dice-rolling-2"),
        ("14425-like 14499.cpp", None),
        ("퇴사(dp).py", "resignation"),
        ("퇴사_다시.py", "resignation"),
        ("연구소2.py", None),
        ("연구소3.py", "laboratory-3"),
        ("뱀과 사다리 게임.py", None),
        ("[BOJ] 미세먼지 안녕.py", "fine-dust"),
        ("백준/Gold/12100. 2048 （Easy）/2048 （Easy）.cc", "tiles-2048"),
        ("2048 (Easy).py", "tiles-2048"),
        ("2023/1105_15683.py", "cctv"),
        ("15683/2024.py", "cctv"),
        ("swea-and-more/boj/15683.py", "cctv"),
        ("submissions/dice-rolling-2.cpp", "dice-rolling-2"),
        ("submissions/exam-3/tiles-2048.py", "tiles-2048"),
        ("tmp/48213/dice_rolling_v2.py", "dice-rolling"),
        ("cctv_2.py", "cctv"),
        ("cctv/Main.java", "cctv"),
        ("leetcode/snake.py", None),
        ("codetree/submissions/exam-1/cctv.py", "cctv"),
        ("4991. 로봇 청소기/src/로봇청소기.py", None),
        ("4991_robot/로봇청소기.py", None),
        ("2023_study/로봇청소기.py", "robot-vacuum"),
        ("연구소/연구소2.py", None),
        ("15683/감시2.py", "cctv"),
        ("15683/boj1012.py", None),
        ("snake-and-ladder.py", None),
        ("퇴사 (1).py", "resignation"),
        ("퇴사(1).py", "resignation"),
        ("퇴사 - 복사본.py", "resignation"),
        ("퇴사 - 복사본 (2).py", "resignation"),
        ("퇴사 - 복사본 - 복사본.py", "resignation"),
        ("퇴사 복사본 2.py", "resignation"),
        ("퇴사의 사본.py", "resignation"),
        ("퇴사 copy 2.py", "resignation"),
        ("Copy of 퇴사.py", "resignation"),
        ("퇴사 (1)/main.py", "resignation"),
        ("퇴사 2.py", None),
        ("퇴사(2).py", None),
        ("퇴사 2 (1).py", None),
        ("퇴사 2 - 복사본.py", None),
        ("연구소 (3).py", "laboratory"),
        ("연구소 3 (1).py", "laboratory-3"),
        ("2048 (Easy) (1).py", "tiles-2048"),
        ("dice-rolling (2).py", "dice-rolling"),
        ("BabyShark.py", "baby-shark"),
        ("babyshark.py", "baby-shark"),
        ("BOJBabySharkSolution.py", "baby-shark"),
        ("BabyShark (1).py", "baby-shark"),
        ("DiceRolling2.py", "dice-rolling-2"),
        ("BabyShark2.py", None),
        ("SnakeGame.py", None),
        ("LeetCode/BabyShark.py", None),
        ("17086_BabyShark.py", None),
    ],
)
def test_paths(path, problem):
    assert problem_of(path) == problem
    assert problem_of(unicodedata.normalize("NFD", path)) == problem


@pytest.mark.parametrize(
    ("path", "problem"), [("1225/감시.py", "cctv"), ("1225_15683.py", "cctv"), ("1225.py", "other")]
)
def test_a_date_does_not_outrank_a_name_even_if_it_is_some_problems_number(path, problem):
    other = replace(registry().lookup("cctv"), id="other")
    listing = recognise(
        PurePosixPath(path), lambda name: other if name == "1225" else registry().lookup(name)
    )
    assert listing.id == problem


@given(
    st.data(),
    st.sampled_from(["{}", "boj_{}", "{}. 제목", "G3-{}", "0{}", "{}/src/Main"]),
    st.lists(st.text("abc가 ._-", min_size=1), max_size=3),
)
def test_a_number_is_found_under_any_folders(data, pattern, folders):
    numbered = [row for row in registry().listings() if row.aliases[0].isdigit()]
    listing = data.draw(st.sampled_from(numbered))
    assert (
        problem_of("/".join([*folders, pattern.format(listing.aliases[0]) + ".py"])) == listing.id
    )


@given(st.text(alphabet=st.characters(exclude_categories=["Nd", "No", "Nl"]), max_size=12))
def test_no_path_is_too_odd(name):
    assert problem_of(f"15683/{name}/99999999.py") in ("cctv", None)
