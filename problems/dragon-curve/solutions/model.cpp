#include <iostream>
#include <vector>
using namespace std;

const int DX[] = {1, 0, -1, 0}, DY[] = {0, -1, 0, 1};
bool marked[101][101];

int main() {
    int curves, squares = 0;
    cin >> curves;
    while (curves--) {
        int x, y, first, generation;
        cin >> x >> y >> first >> generation;
        vector<int> steps = {first};
        while (generation--)
            for (int i = steps.size() - 1; i >= 0; i--) steps.push_back((steps[i] + 1) % 4);
        marked[y][x] = true;
        for (int d : steps) {
            x += DX[d], y += DY[d];
            marked[y][x] = true;
        }
    }
    for (int y = 0; y < 100; y++)
        for (int x = 0; x < 100; x++)
            squares += marked[y][x] && marked[y][x + 1] && marked[y + 1][x] && marked[y + 1][x + 1];
    cout << squares << "\n";
}
