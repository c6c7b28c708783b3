# WA: finds a student's favourites by line instead of by number when it scores.
# 점수를 셀 때 좋아하는 학생을 학생 번호가 아니라 입력의 줄 순서로 찾습니다.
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
    ranked = [(-friends_at(s, line[1:]), -sum(t in free for t in sides(s)), s) for s in free]
    seat = min(ranked)[2]
    free.remove(seat)
    who[seat] = line[0]
print(sum(10 ** friends_at(seat, rows[me - 1][1:]) // 10 for seat, me in who.items()))
