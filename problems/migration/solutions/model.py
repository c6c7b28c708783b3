def main():
    n, low, high = map(int, input().split())
    people = [int(word) for _ in range(n) for word in input().split()]
    neighbours = [
        [
            y * n + x
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            if 0 <= y < n and 0 <= x < n
        ]
        for r in range(n)
        for c in range(n)
    ]
    days, changed = 0, range(n * n)
    while True:
        seen, unions = set(), []
        for start in changed:
            if start in seen:
                continue
            seen.add(start)
            # The list grows while it is read, so it serves as the queue too.
            # 읽는 동안 뒤에 덧붙이므로 이 목록이 큐의 역할도 합니다.
            union = [start]
            for cell in union:
                for other in neighbours[cell]:
                    if other not in seen and low <= abs(people[cell] - people[other]) <= high:
                        seen.add(other)
                        union.append(other)
            if len(union) > 1:
                unions.append(union)
        if not unions:
            return days
        days, changed = days + 1, []
        for union in unions:
            average = sum(people[cell] for cell in union) // len(union)
            for cell in union:
                people[cell] = average
            changed += union


print(main())
