"""A naive solver for sky-lanterns, written from the statement alone."""


def solve(text: str) -> str:
    read = map(int, text.split()).__next__
    n, m, q = read(), read(), read()
    zone = {x: read() for x in range(1, n + 1)}
    height = {x: read() for x in range(1, n + 1)}

    def flying_in(z: int) -> list[int]:
        return [x for x in zone if zone[x] == z]

    def land(x: int) -> None:
        del zone[x], height[x]

    printed: list[int | str] = []
    for _ in range(q):
        command = read()
        if command == 100:
            x = read()
            zone[x], height[x] = read(), read()
        elif command == 200:
            z, d = read(), read()
            landed = 0
            for x in flying_in(z):
                height[x] += d
                if height[x] <= 0:
                    land(x)
                    landed += 1
            printed.append(landed)
        elif command == 300:
            x = read()
            if x in height:
                printed.append(height[x])
                land(x)
            else:
                printed.append(-1)
        elif command == 400:
            if height:
                highest = max(height.values())
                x = min(x for x in height if height[x] == highest)
                printed.append(f"{x} {height[x]}")
                height[x] //= 2
                if height[x] == 0:
                    land(x)
            else:
                printed.append(-1)
        else:
            z = read()
            if here := flying_in(z):
                lowest = min(height[x] for x in here)
                x = max(x for x in here if height[x] == lowest)
                printed.append(x)
                zone[x] = 1 if z == m else z + 1
            else:
                printed.append(-1)
    return "".join(f"{line}\n" for line in printed)
