# WA: keeps a border shut when the difference is exactly the upper limit.
# 인구 차이가 상한과 같을 때 국경을 열지 않습니다.
n, low, high = map(int, input().split())
people = [int(v) for _ in range(n) for v in input().split()]
borders = [(i, i + 1) for i in range(n * n) if (i + 1) % n] + [(i, i + n) for i in range(n * n - n)]


def root(i):
    while parent[i] != i:
        parent[i] = parent[parent[i]]
        i = parent[i]
    return i


days = 0
while links := [(i, j) for i, j in borders if abs(people[i] - people[j]) in range(low, high)]:
    parent = list(range(n * n))
    for i, j in links:
        parent[root(i)] = root(j)
    total, size = [0] * (n * n), [0] * (n * n)
    for i in range(n * n):
        total[root(i)] += people[i]
        size[root(i)] += 1
    people = [total[root(i)] // size[root(i)] for i in range(n * n)]
    days += 1
print(days)
