"""A naive solver for heating-pipes, written from the statement alone."""


def warmths(
    n: int, pipes: list[tuple[int, int, int]], boilers: list[tuple[int, int]], pumps: set[int]
) -> dict[int, int]:
    warmth = dict.fromkeys(range(1, n + 1), 0)
    for house, temperature in boilers:
        warmth[house] = max(warmth[house], temperature)
    while True:
        before = dict(warmth)
        for a, b, loss in pipes:
            for start, end in ((a, b), (b, a)):
                arriving = warmth[start] - (loss // 2 if start in pumps else loss)
                if arriving > warmth[end]:
                    warmth[end] = arriving
        if warmth == before:
            return warmth


def solve(text: str) -> str:
    read = map(int, text.split()).__next__
    n, q = read(), read()
    pipes: list[tuple[int, int, int]] = []
    boilers: list[tuple[int, int]] = []
    pumps: set[int] = set()
    warmth = warmths(n, pipes, boilers, pumps)
    printed = []
    for _ in range(q):
        command = read()
        if command == 400:
            printed.append(warmth[read()])
            continue
        if command == 500:
            t = read()
            printed.append(sum(warmth[house] >= t for house in warmth))
            continue
        if command == 100:
            pipes.append((read(), read(), read()))
        elif command == 200:
            boilers.append((read(), read()))
        elif (a := read()) in pumps:
            printed.append(-1)
            continue
        else:
            pumps.add(a)
        before, warmth = warmth, warmths(n, pipes, boilers, pumps)
        printed.append(sum(warmth[house] > before[house] for house in warmth))
    return "".join(f"{line}\n" for line in printed)
