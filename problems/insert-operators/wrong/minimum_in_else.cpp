// WA: tests for a new minimum only when the result is not a new maximum.
// 결과가 새 최댓값이 아닐 때만 새 최솟값인지 확인합니다.
#include <algorithm>
#include <cstdio>

int main() {
    int n, a[11], ops[10], size = 0, high = -1000000001, low = 1000000001;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int k = 0, count; k < 4; k++)
        for (scanf("%d", &count); count > 0; count--) ops[size++] = k;
    do {
        int value = a[0];
        for (int i = 1; i < n; i++) {
            if (ops[i - 1] == 0) value += a[i];
            if (ops[i - 1] == 1) value -= a[i];
            if (ops[i - 1] == 2) value *= a[i];
            if (ops[i - 1] == 3) value /= a[i];
        }
        if (value > high) high = value;
        else if (value < low) low = value;
    } while (std::next_permutation(ops, ops + size));
    printf("%d\n%d\n", high, low);
}
