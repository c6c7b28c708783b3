// TLE: tries every length in turn.
// 길이를 0부터 하나씩 모두 시도합니다.
#include <bits/stdc++.h>
using namespace std;

// A filled pothole has place 0.
// 메운 구멍의 위치는 0으로 둡니다.
vector<int> places;

void init(int, vector<int> &holes) {
    places = holes;
}

void crack(int x) {
    places.push_back(x);
}

void mend(int i) {
    places[i - 1] = 0;
}

int patches(int length) {
    int count = 0, covered = 0;
    for (int x : places)
        if (x > covered) count++, covered = x + length;
    return count;
}

int shortest(int r) {
    int low = 0, high = 1000000000;
    while (low < high) {
        int middle = low;
        if (patches(middle) <= r) high = middle;
        else low = middle + 1;
    }
    return low;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q, n;
    string first;
    cin >> q >> first >> n;
    vector<int> holes(n);
    for (int i = 0; i < n; i++) cin >> holes[i];
    init(n, holes);
    for (int left = q - 1; left > 0; left--) {
        string command;
        cin >> command;
        if (command == "200") {
            int x;
            cin >> x;
            crack(x);
        } else if (command == "300") {
            int i;
            cin >> i;
            mend(i);
        } else if (command == "400") {
            int r;
            cin >> r;
            cout << shortest(r) << "\n";
        }
    }
}
