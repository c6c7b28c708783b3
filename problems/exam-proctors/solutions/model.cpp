#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, chief, assistant;
    cin >> n;
    vector<int> rooms(n);
    for (int &candidates : rooms) cin >> candidates;
    cin >> chief >> assistant;
    // The total does not fit in an int.
    // 합은 int 범위를 넘습니다.
    long long total = n;
    for (int candidates : rooms)
        if (candidates > chief) total += (candidates - chief + assistant - 1) / assistant;
    cout << total << "\n";
}
