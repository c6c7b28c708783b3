"""Packing a worker and the modules that it needs into a ``.pyz`` that runs without the judge."""

import io
import marshal
import pickle
import sys
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path, PurePosixPath

from judge.grading.korean_names import NAMES_FILE
from judge.interchange.portable.standalone import roles
from judge.programs import conventions

_MAIN = f"""\
import sys
from {roles.__name__} import main
sys.exit(main(__loader__.get_data({roles.WORKER_FILE!r})))
"""
# A problem finds its data files by their paths, which a file in an archive does not have.
_UNPACKING_MAIN = f"""\
import sys, tempfile, zipfile
with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(sys.argv[0]) as archive:
    archive.extractall(folder)
    sys.path[0] = folder
    from {roles.__name__} import main
    sys.exit(main(archive.read({roles.WORKER_FILE!r})))
"""
_HOOKS = b'''\
"""Stands in for pluggy's marker."""


def hookimpl(function=None, **options):
    return function or (lambda marked: marked)
'''
_NOT_CODE = {"wrong", "solutions", "samples", "cases", "__pycache__"}
_FOR_READERS = (".md", ".lock", ".svg", NAMES_FILE)
_CHECKED_BY_HASH = (0b11).to_bytes(4, "little")


def archive(worker: object, files: Mapping[str, bytes]) -> bytes:
    """`files` are what the worker's module imports, by their paths in the archive."""
    has_data = any(not name.endswith(".py") for name in files)
    entries = dict(files)
    for module in (roles.__name__, conventions.__name__, type(worker).__module__):
        entries |= module_files(module)
    for name in [name for name in entries if name.startswith("judge/")]:
        for parent in PurePosixPath(name).parents[:-1]:
            entries.setdefault(f"{parent}/__init__.py", b"")
    entries["__main__.py"] = (_UNPACKING_MAIN if has_data else _MAIN).encode()
    if not has_data:  # A validator starts once for each test, and compiling would double its time.
        entries |= dict(_compiled(entries))
    entries[roles.WORKER_FILE] = pickle.dumps(worker, protocol=5)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as file:
        for name, data in sorted(entries.items()):
            file.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def kit_files() -> dict[str, bytes]:
    files = module_files("judge.text") | module_files("judge.grading.outputs")
    return files | module_files("judge.kit") | {"judge/kit/hooks.py": _HOOKS}


def module_files(name: str, data_in: Path | None = None) -> dict[str, bytes]:
    """The source of a module or a whole package, and the package's other files in `data_in`."""
    module, place = sys.modules.get(name) or import_module(name), name.replace(".", "/")
    files = {}
    for root in map(Path, getattr(module, "__path__", ())):
        for path in _kept(root, data_in):
            files[f"{place}/{path.relative_to(root).as_posix()}"] = path.read_bytes()
    source = Path(module.__file__).read_bytes() if module.__file__ else b""
    # The body of a problem folder's package is its problem.py.
    files[f"{place}/__init__.py" if hasattr(module, "__path__") else f"{place}.py"] = source
    return files


def _kept(root: Path, data_in: Path | None) -> Iterable[Path]:
    for path in root.rglob("*"):
        parts = path.relative_to(root).parts
        if not path.is_file() or _NOT_CODE & {*parts} or any(p.startswith(".") for p in parts):
            continue
        data = data_in and path.is_relative_to(data_in) and not path.name.endswith(_FOR_READERS)
        if data or path.suffix == ".py":
            yield path


def _compiled(entries: Mapping[str, bytes]) -> Iterator[tuple[str, bytes]]:
    """Bytecode that another Python, or an edit to the source, makes the importer pass over."""
    for name, source in entries.items():
        try:
            code = compile(source, name, "exec", dont_inherit=True)
        except (SyntaxError, ValueError):
            continue  # A draft beside the problem, which nothing imports.
        yield (
            f"{name}c",
            MAGIC_NUMBER + _CHECKED_BY_HASH + source_hash(source) + marshal.dumps(code),
        )
