# WA: erases the scents of a shark that is driven out.
# 쫓겨난 상어가 남긴 냄새까지 지웁니다.
def numbers():
    return [int(word) for word in input().split()]


def choose(shark):
    r, c = places[shark]
    for wanted in (None, shark):
        for d in priorities[shark][facings[shark]]:
            cell = (r + (d == 2) - (d == 1), c + (d == 4) - (d == 3))
            if 0 <= cell[0] < n and 0 <= cell[1] < n and owners.get(cell) == wanted:
                facings[shark] = d
                return cell
    return r, c


n, m, k = numbers()
places = {s: (r, c) for r in range(n) for c, s in enumerate(numbers()) if s}
facings = dict(enumerate(numbers(), 1))
priorities = {s: {d: numbers() for d in (1, 2, 3, 4)} for s in range(1, m + 1)}
owners = {cell: s for s, cell in places.items()}
left_at = dict.fromkeys(owners, 0)
answer = -1
for second in range(1, 1001):
    winners = {choose(s): s for s in sorted(places, reverse=True)}
    places = {s: cell for cell, s in winners.items()}
    owners = {cell: s for cell, s in owners.items() if s in places and second - left_at[cell] < k}
    owners.update(winners)
    left_at.update(dict.fromkeys(winners, second))
    if len(places) == 1:
        answer = second
        break
print(answer)
