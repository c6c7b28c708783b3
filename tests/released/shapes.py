"""The shape of a JSON document, and what a later shape may not do to it."""

from collections import defaultdict

CODES = ("verdict", "previous_verdict", "status", "skipped", "origin", "dated_by")
"""Fields on whose values scripts branch, so that the values are part of the shape."""
EMPTY = {"null", "absent"}
_TYPES = {
    type(None): "null",
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
}


def shape_of(document):
    """From each path, such as ``$.tests[].verdict``, to what is found there: ``string=AC|null``."""
    found = defaultdict(set)

    def walk(path, values):
        for value in values:
            is_code = isinstance(value, str) and path.rpartition(".")[2] in CODES
            found[path].add(f"string={value}" if is_code else _TYPES[type(value)])
        if items := [item for value in values if isinstance(value, list) for item in value]:
            walk(f"{path}[]", items)
        objects = [value for value in values if isinstance(value, dict)]
        for key in {key for each in objects for key in each}:
            walk(f"{path}.{key}", [each[key] for each in objects if key in each])
            if any(key not in each for each in objects):
                found[f"{path}.{key}"].add("absent")

    walk("$", [document])
    return {path: "|".join(sorted(found[path])) for path in sorted(found)}


def breaks(pinned, today, variants=()):
    """How `today` would break a script written for `pinned` and the command's other `variants`."""
    for path, text in pinned.items():
        if path not in today:
            yield f"{path} is gone"
            continue
        was, now = set(text.split("|")), set(today[path].split("|"))
        known = _types(was.union(*(each[path].split("|") for each in variants if path in each)))
        if "number" in known:
            known.add("integer")
        if "integer" in now:
            was.discard("number")
        # Where only null was ever seen, the type is not known.
        if was - EMPTY - now or (known - EMPTY and _types(now) - known):
            yield f"{path} was {text}, and is {today[path]}"


def _types(words):
    return {word.partition("=")[0] for word in words}
