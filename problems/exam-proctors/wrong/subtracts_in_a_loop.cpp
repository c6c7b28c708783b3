// TLE: adds the assistants one at a time instead of dividing.
// 나눗셈을 쓰지 않고 부감독관을 한 명씩 더합니다.
#include <cstdio>

int rooms[1000000];

int main() {
    int n, b, c;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &rooms[i]);
    scanf("%d %d", &b, &c);
    long long total = n;
    for (int i = 0; i < n; i++)
        for (int left = rooms[i] - b; left > 0; total++) left -= left < c ? left : c;
    printf("%lld\n", total);
}
