# WA: lets the smallest number drift when the lowest lanterns tie.
# 가장 낮은 풍등이 여럿일 때 번호가 가장 작은 것을 흘려보냅니다.
n, m, q = map(int, input().split())
zones, heights = map(int, input().split()), map(int, input().split())
sky = dict(enumerate(zip(zones, heights, strict=True), 1))
for _ in range(q):
    code, *a = map(int, input().split())
    if code == 100:
        sky[a[0]] = a[1], a[2]
    elif code == 200:
        before = len(sky)
        sky = {x: (z, h + a[1] * (z == a[0])) for x, (z, h) in sky.items()}
        sky = {x: (z, h) for x, (z, h) in sky.items() if h > 0}
        print(before - len(sky))
    elif code == 300:
        print(sky.pop(a[0], (0, -1))[1])
    elif code == 400 and sky:
        x = min(sky, key=lambda x: (-sky[x][1], x))
        z, h = sky.pop(x)
        print(x, h)
        if h > 1:
            sky[x] = z, h // 2
    elif code == 500 and (here := [(h, x) for x, (z, h) in sky.items() if z == a[0]]):
        h, x = min(here)
        sky[x] = a[0] % m + 1, h
        print(x)
    else:
        print(-1)
