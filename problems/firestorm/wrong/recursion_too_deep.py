# RE: measures a sheet by recursion, which goes past Python's limit on a large one.
# 덩어리의 크기를 재귀로 재다가, 큰 덩어리에서 파이썬의 재귀 한도를 넘습니다.
n, q = map(int, input().split())
ice = {(r, c): int(v) for r in range(2**n) for c, v in enumerate(input().split()) if v != "0"}


def around(r, c):
    return (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)


def take(cell):
    del ice[cell]
    size = 1
    for near in around(*cell):
        if near in ice:
            size += take(near)
    return size


for level in map(int, input().split()):
    s = 2**level
    ice = {(r - r % s + c % s, c - c % s + s - 1 - r % s): v for (r, c), v in ice.items()}
    for cell in [cell for cell in ice if sum(near in ice for near in around(*cell)) < 3]:
        ice[cell] -= 1
        if ice[cell] == 0:
            del ice[cell]
print(sum(ice.values()))
print(max((take(cell) for cell in list(ice) if cell in ice), default=0))
