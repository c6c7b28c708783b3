# WA: accepts a job that runs past the last day.
# 마지막 날을 넘기는 일도 맡습니다.
def most(day):
    if day >= len(offers):
        return 0
    days, pay = offers[day]
    return max(most(day + 1), pay + most(day + days))


offers = [list(map(int, input().split())) for _ in range(int(input()))]
print(most(0))
