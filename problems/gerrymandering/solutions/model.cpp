#include <algorithm>
#include <iostream>
using namespace std;

int n, people[21][21];

int difference(int x, int y, int d1, int d2) {
    int totals[5] = {};
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
            int district = 5;
            if (r < x + d1 && c <= y && r + c < x + y) district = 1;
            else if (r <= x + d2 && c > y && r - c < x - y) district = 2;
            else if (r >= x + d1 && c < y - d1 + d2 && r - c > x - y + 2 * d1) district = 3;
            else if (r > x + d2 && c >= y - d1 + d2 && r + c > x + y + 2 * d2) district = 4;
            totals[district - 1] += people[r][c];
        }
    return *max_element(totals, totals + 5) - *min_element(totals, totals + 5);
}

int main() {
    cin >> n;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) cin >> people[r][c];
    int best = 1000000;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++)
            for (int d1 = 1; y - d1 >= 1; d1++)
                for (int d2 = 1; y + d2 <= n && x + d1 + d2 <= n; d2++)
                    best = min(best, difference(x, y, d1, d2));
    cout << best << "\n";
}
