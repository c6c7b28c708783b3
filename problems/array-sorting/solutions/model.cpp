#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
using Matrix = vector<vector<int>>;

Matrix rewritten(const Matrix &a) {
    Matrix result;
    size_t width = 0;
    for (const auto &row : a) {
        int counts[101] = {};
        for (int value : row) counts[value]++;
        vector<pair<int, int>> pairs;
        for (int value = 1; value <= 100; value++)
            if (counts[value]) pairs.push_back({counts[value], value});
        sort(pairs.begin(), pairs.end());
        vector<int> line;
        for (auto each : pairs)
            if (line.size() < 100) line.insert(line.end(), {each.second, each.first});
        width = max(width, line.size());
        result.push_back(line);
    }
    for (auto &row : result) row.resize(width);
    return result;
}

Matrix transposed(const Matrix &a) {
    Matrix result(a[0].size());
    for (const auto &row : a)
        for (size_t c = 0; c < row.size(); c++) result[c].push_back(row[c]);
    return result;
}

int main() {
    size_t r, c;
    int k;
    cin >> r >> c >> k;
    Matrix a(3, vector<int>(3));
    for (auto &row : a)
        for (int &value : row) cin >> value;
    for (int operations = 0; operations <= 100; operations++) {
        if (r <= a.size() && c <= a[0].size() && a[r - 1][c - 1] == k) {
            cout << operations << "\n";
            return 0;
        }
        a = a.size() >= a[0].size() ? rewritten(a) : transposed(rewritten(transposed(a)));
    }
    cout << "-1\n";
}
