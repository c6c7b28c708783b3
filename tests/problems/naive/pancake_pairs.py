"""A naive solver for pancake-pairs, written from the statement alone."""


def solve(text: str) -> str:
    read = map(int, text.split()).__next__
    n, m, q = read(), read(), read()
    filling = {x: read() for x in range(1, n + 1)}
    piles: dict[int, list[int]] = {plate: [] for plate in range(1, m + 1)}  # Bottom first.
    for x in range(1, n + 1):
        piles[read()].append(x)

    def bring_together(plate: int, below: list[int], above: list[int]) -> int:
        pairs = 0
        while below and above and filling[below[-1]] == filling[above[0]]:
            below, above = below[:-1], above[1:]
            pairs += 1
        piles[plate] = below + above
        return pairs

    def pull(x: int) -> int:
        for plate, pile in piles.items():
            if x in pile:
                place = pile.index(x)
                return bring_together(plate, pile[:place], pile[place + 1 :])
        return -1

    printed: list[int | str] = []
    for _ in range(q):
        command = read()
        if command in (100, 200):
            a, b = read(), read()
            lifted, piles[a] = piles[a], []
            if command == 100:
                lifted.reverse()
            printed.append(bring_together(b, piles[b], lifted))
        elif command == 300:
            printed.append(pull(read()))
        elif command == 400:
            x, b = read(), read()
            pairs = max(0, pull(x))
            printed.append(pairs + bring_together(b, piles[b], [x]))
        else:
            pile = piles[read()]
            printed.append(f"{pile[-1]} {pile[0]}" if pile else -1)
    return "".join(f"{line}\n" for line in printed)
