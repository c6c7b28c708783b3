# WA: counts places outside the room as empty neighbours.
# 교실 밖도 이웃한 빈자리로 셉니다.
n = int(input())
rows = [list(map(int, input().split())) for _ in range(n * n)]
free = {(r, c) for r in range(n) for c in range(n)}
who = {}


def sides(seat):
    r, c = seat
    return (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)


def friends_at(seat, friends):
    return sum(who.get(near) in friends for near in sides(seat))


for line in rows:
    ranked = [(-friends_at(s, line[1:]), -sum(t not in who for t in sides(s)), s) for s in free]
    seat = min(ranked)[2]
    free.remove(seat)
    who[seat] = line[0]
likes = {line[0]: line[1:] for line in rows}
print(sum(10 ** friends_at(seat, likes[me]) // 10 for seat, me in who.items()))
