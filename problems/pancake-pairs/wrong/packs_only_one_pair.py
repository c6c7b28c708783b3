# WA: stops after the first pair instead of packing on.
# 한 쌍만 포장하고 멈춥니다.
def main():
    with open(0) as lines:
        n, m, q = map(int, next(lines).split())
        kind = [0, *map(int, next(lines).split())] + [0] * (2 * m)
        plates = next(lines).split()
        commands = lines.readlines()
    low, high = list(range(n, n + m + 1)), list(range(n + m, n + 2 * m + 1))
    near = [0] * (n + 1) + high[1:] + low[1:]
    both = near[:]
    here = [True] * (n + 1)

    def link(u, old, new):
        both[u] ^= old ^ new
        near[u] = new

    def join(u, old_u, v, old_v):
        pairs = 0
        if kind[u] == kind[v] != 0:
            here[u] = here[v] = False
            u, old_u, v, old_v = both[u] ^ old_u, u, both[v] ^ old_v, v
            pairs += 1
        link(u, old_u, v)
        link(v, old_v, u)
        return pairs

    def pull(x):
        here[x] = False
        return join(near[x], x, both[x] ^ near[x], x)

    for x, a in enumerate(map(int, plates), 1):
        end = high[a]
        u = near[end]
        link(u, end, x)
        near[x], both[x] = u, u ^ end
        near[end] = both[end] = x

    out = []
    for line in commands[:q]:
        code, a, *rest = map(int, line.split())
        if code <= 200:
            b = rest[0]
            if code == 100:
                low[a], high[a] = high[a], low[a]
            if a == b:
                out.append(0)
                continue
            u, v = high[b], low[a]
            out.append(join(near[u], u, near[v], v))
            high[a], high[b] = u, high[a]
            near[u] = both[u] = v
            near[v] = both[v] = u
        elif code == 300:
            out.append(pull(a) if here[a] else -1)
        elif code == 400:
            pairs = pull(a) if here[a] else 0
            end = high[rest[0]]
            u = near[end]
            here[a], both[a] = True, end
            near[end] = both[end] = a
            out.append(pairs + join(u, end, a, 0))
        else:
            out.append(f"{near[high[a]]} {near[low[a]]}" if near[low[a]] <= n else -1)
    print("\n".join(map(str, out)))


main()
