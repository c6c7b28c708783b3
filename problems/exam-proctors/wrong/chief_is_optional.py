# WA: leaves out the chief where assistants alone would be fewer.
# 부감독관만 두는 편이 더 적으면 총감독관을 뺍니다.
import sys

_, *rooms, chief, assistant = map(int, sys.stdin.read().split())


def needed(people):
    return max(0, -(-people // assistant))


print(sum(min(1 + needed(people - chief), needed(people)) for people in rooms))
