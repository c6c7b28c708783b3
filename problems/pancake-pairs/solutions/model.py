n, m, q = map(int, input().split())
# Nodes above n are the plates' dummy ends, which have no filling.
# n보다 큰 번호는 접시 양 끝의 더미 노드이고, 소가 없습니다.
filling = [0, *map(int, input().split())] + [0] * (2 * m)
bottom, top = list(range(n, n + m + 1)), list(range(n + m, n + 2 * m + 1))
# A node's two neighbours, in no order. An end uses only the first.
# 노드의 두 이웃이며 순서는 없습니다. 끝 노드는 첫 번째만 씁니다.
first = [0] * (n + 1) + top[1:] + bottom[1:]
second = [0] * len(first)
present = [False] * (n + 1)


def relink(node, old, new):
    if first[node] == old:
        first[node] = new
    else:
        second[node] = new


def join(u, old_u, v, old_v, pack=True):
    # u gives up its neighbour old_u, and v gives up old_v.
    # u는 이웃 old_u와, v는 이웃 old_v와 떨어져 서로 이어집니다.
    pairs = 0
    while pack and filling[u] and filling[u] == filling[v]:
        present[u] = present[v] = False
        u, old_u = first[u] + second[u] - old_u, u
        v, old_v = first[v] + second[v] - old_v, v
        pairs += 1
    relink(u, old_u, v)
    relink(v, old_v, u)
    return pairs


def pull(x):
    present[x] = False
    return join(first[x], x, second[x], x)


def put(x, plate, pack=True):
    end = top[plate]
    below = first[end]
    present[x], first[x], second[x], first[end] = True, end, 0, x
    return join(below, end, x, 0, pack)


def slide(a, b):
    if a == b:
        return 0
    pairs = join(first[top[b]], top[b], first[bottom[a]], bottom[a])
    top[a], top[b] = top[b], top[a]
    first[top[a]], first[bottom[a]] = bottom[a], top[a]
    return pairs


for x, plate in enumerate(map(int, input().split()), 1):
    put(x, plate, pack=False)
out = []
for _ in range(q):
    code, a, *rest = map(int, input().split())
    if code == 100:
        top[a], bottom[a] = bottom[a], top[a]
    if code <= 200:
        out.append(slide(a, rest[0]))
    elif code == 300:
        out.append(pull(a) if present[a] else -1)
    elif code == 400:
        out.append((pull(a) if present[a] else 0) + put(a, rest[0]))
    else:
        out.append(f"{first[top[a]]} {first[bottom[a]]}" if first[top[a]] <= n else -1)
print("\n".join(map(str, out)))
