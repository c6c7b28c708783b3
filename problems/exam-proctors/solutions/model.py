input()
rooms = map(int, input().split())
chief, assistant = map(int, input().split())
total = 0
for candidates in rooms:
    total += 1
    if candidates > chief:
        # Division that rounds up.
        # 올림 나눗셈입니다.
        total += (candidates - chief + assistant - 1) // assistant
print(total)
