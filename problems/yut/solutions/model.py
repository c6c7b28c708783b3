PATHS = [
    ["START", *map(str, range(2, 41, 2)), "END", "END"],
    ["a13", "a16", "a19", "m25", "m30", "m35", "40"],
    ["b22", "b24", "m25"],
    ["c28", "c27", "c26", "m25"],
]
BRANCH = {"10": "a13", "20": "b22", "30": "c28"}
following = {cell: after for path in PATHS for cell, after in zip(path, path[1:])}
score = {cell: 0 if cell.isalpha() else int(cell.lstrip("abcm")) for cell in following}


def landing(cell, roll):
    cell = BRANCH.get(cell, following[cell])
    for _ in range(roll - 1):
        cell = following[cell]
    return cell


def best(turn):
    if turn == len(rolls):
        return 0
    most = 0
    # Tokens on START are all alike, so one of them is enough.
    # START에 있는 말은 모두 같으므로 하나만 해 봅니다.
    for cell in set(tokens) - {"END"}:
        target = landing(cell, rolls[turn])
        if target == "END" or target not in tokens:
            at = tokens.index(cell)
            tokens[at] = target
            most = max(most, score[target] + best(turn + 1))
            tokens[at] = cell
    return most


rolls = list(map(int, input().split()))
tokens = ["START"] * 4
print(best(0))
