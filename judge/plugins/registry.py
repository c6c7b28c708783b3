"""The problems and languages of every plugin, each plugin loaded on its own and only if needed.

Where two plugins claim a name, the earlier of these wins: bundled, installed, local, imported. So
a command that names a bundled problem never looks at the others.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import pluggy

from judge import hookspecs, stamped
from judge.errors import RequestError
from judge.guard import PluginError, plugin_call
from judge.kit import Language, Problem
from judge.plugins import discovery
from judge.plugins.discovery import Origin
from judge.plugins.folder_import import import_folder
from judge.plugins.listing import FolderIndex, Listing, listing_of, name_key
from judge.settings import Settings
from judge.text import tr


@dataclass
class Plugin:
    origin: Origin
    disabled: bool = False
    error: PluginError | None = None
    listings: list[Listing] = field(default_factory=list)
    languages: list[Language] = field(default_factory=list)
    problems: dict[str, Problem[Any]] = field(default_factory=dict)
    hooks: pluggy.HookRelay | None = None
    loaded: bool = False
    file: str = ""

    def has_only(self, *hooks: str) -> bool:
        callers = vars(self.hooks).items() if self.hooks else ()
        return all(name in hooks or not each.get_hookimpls() for name, each in callers)


@dataclass(frozen=True)
class Found:
    """A loaded problem, with the plugin to blame if it misbehaves."""

    problem: Problem[Any]
    plugin: str


class Implementation(NamedTuple):
    """One plugin's part in a hook. Call it inside `plugin_call`."""

    plugin: str
    call: pluggy.HookCaller
    key: str


class _NoProblem(PluginError):
    """A folder that nobody can read as a problem."""


class Registry:
    def __init__(self, settings: Settings, stopped: Mapping[str, str] | None = None) -> None:
        """`stopped` has the plugins that must not be loaded, by `Origin.key`, with the reasons."""
        self._settings, self._stopped = settings, stopped or {}
        self._groups: dict[str, list[Plugin]] = {}
        self._indexed: set[str] = set()
        self._names: dict[str, dict[str, tuple[Plugin, Listing]]] = {}

    def languages(self, *, built_in_only: bool = False) -> list[Language]:
        groups = ("modules",) if built_in_only else ("modules", "installed", "local")
        by_id: dict[str, Language] = {}
        for group in groups:
            for plugin in self._listed(group):
                for language in plugin.languages:
                    by_id.setdefault(language.id, language)
        return list(by_id.values())

    def leave_out_imports(self) -> None:
        """From now on they are not listed, which is slow for thousands. `lookup` finds them."""
        self._groups["imported"] = []
        self._indexed.add("imported")

    def listings(self) -> list[Listing]:
        """Every usable problem. One whose id is taken by an earlier plugin is left out."""
        by_id: dict[str, Listing] = {}
        for plugin in self.plugins():
            for listing in plugin.listings:
                by_id.setdefault(listing.id, listing)
        return list(by_id.values())

    def lookup(self, name: str) -> Listing | None:
        """The problem with this id or alias, if there is one.

        A path is tried word by word, and most words name nothing. So the thousands of imported
        problems are not listed for it, and are found here by their ids and numbers alone.
        """
        match = self._match(name)
        return match[1] if match else None

    def find(self, name: str) -> Found:
        """Load a problem by id or alias, or by a title that no other has."""
        key = name_key(name)
        if not (match := self._match(name) or self._match_in("imported", key) or self._titled(key)):
            raise self._not_found(name)
        plugin, listing = match
        if error := self._load(plugin).error:
            raise error
        return Found(plugin.problems[listing.id], plugin.origin.name)

    def holder(self, name: str) -> Origin | None:
        """The plugin that has this name, or may have it once it is mended or switched on."""
        if match := self._match(name):
            return match[0].origin
        plugins = (p for group in ("bundled", "installed", "local") for p in self._group(group))
        return next((p.origin for p in plugins if p.origin.name == name and not p.listings), None)

    def open_folder(self, folder: Path) -> list[Found]:
        """Load the problems of a folder that need not be registered."""
        plugin = self._load(Plugin(Origin(folder.resolve().name, str(folder.resolve()))))
        if isinstance(plugin.error, _NoProblem):
            inner = [file.parent for file in _problem_files_within(folder)][:1]
            hint = [tr(f"Did you mean {each}?", f"혹시 이 폴더인가요? {each}") for each in inner]
            raise RequestError(" ".join([plugin.error.reason, *hint]))
        if plugin.error:
            raise plugin.error
        return [Found(problem, plugin.origin.name) for problem in plugin.problems.values()]

    def plugins(self) -> list[Plugin]:
        return [plugin for group in _DISCOVER for plugin in self._listed(group)]

    def implementing(self, hook: str, *, built_in_only: bool = False) -> Iterator[Implementation]:
        """Each working plugin that has this hook, the built-in ones first."""
        for group in ("modules",) if built_in_only else ("modules", "installed", "local"):
            for plugin in self._listed(group):
                if hook in _ON_REQUEST and not plugin.listings:
                    self._load(plugin)
                if plugin.hooks and (caller := getattr(plugin.hooks, hook)).get_hookimpls():
                    yield Implementation(plugin.origin.name, caller, plugin.origin.key)

    def hooks_of(self, key: str) -> pluggy.HookRelay:
        """Load the installed or local plugin that has this `Origin.key`, and no other."""
        plugin = next(
            p for g in ("installed", "local") for p in self._group(g) if p.origin.key == key
        )
        if error := self._load(plugin).error:
            raise error
        assert plugin.hooks
        return plugin.hooks

    def package_files(self) -> list[str] | None:
        """The files of the installed plugins' modules, or None if one could not be loaded."""
        plugins = self._listed("installed")
        return None if any(p.error for p in plugins) else [p.file for p in plugins]

    def faults(self) -> list[str]:
        """Each broken plugin, and each name that two plugins claim."""
        return self.breakages() + self.clashes()

    def breakages(self) -> list[str]:
        return [str(plugin.error) for plugin in self.plugins() if plugin.error]

    def clashes(self) -> list[str]:
        owners: dict[tuple[str, str], tuple[Plugin, object]] = {}
        messages = []
        for plugin in self.plugins():
            for kind, name, thing in _claims(plugin):
                first, holder = owners.setdefault((kind, name_key(name)), (plugin, thing))
                if holder is not thing:
                    won, lost = (f"{p.origin.name} ({p.origin.where})" for p in (first, plugin))
                    messages.append(
                        tr(
                            f"The name '{name}' is claimed by both {won} and {lost}. "
                            "The first is used.",
                            f"'{name}' 이름이 겹칩니다: {won}, {lost}. 앞의 것을 사용합니다.",
                        )
                    )
        return messages

    def _match(self, name: str) -> tuple[Plugin, Listing] | None:
        key = name_key(name)
        for group in ("bundled", "installed", "local"):
            if match := self._match_in(group, key):
                return match
        for origin in discovery.imported_candidates(key):
            plugin = self._load(self._plugin(origin))
            for listing in plugin.listings:
                if key in map(name_key, (listing.id, *listing.aliases)):
                    return plugin, listing
        return None

    def _match_in(self, group: str, key: str) -> tuple[Plugin, Listing] | None:
        if group not in self._names:
            # A plugin is usually named after its problem, which spares reading the index.
            for plugin in self._group(group):
                if plugin.origin.name == key:
                    for listing in self._load(plugin).listings:
                        if listing.id == key:
                            return plugin, listing
            self._names[group] = {
                key: (plugin, listing)
                for plugin in reversed(self._listed(group))
                for listing in reversed(plugin.listings)
                for key in map(name_key, (listing.id, *listing.aliases))
            }
        return self._names[group].get(key)

    def _titled(self, key: str) -> tuple[Plugin, Listing] | None:
        pairs = ((plugin, listing) for plugin in self.plugins() for listing in plugin.listings)
        matches = [pair for pair in pairs if key in map(name_key, pair[1].title)]
        return matches[0] if len(matches) == 1 else None

    def _not_found(self, name: str) -> Exception:
        from judge.plugins.suggestion import unknown_problem

        key = name_key(name)
        folders = (key, discovery.NUMBERED_PREFIX + key)
        for plugin in self.plugins():
            if plugin.origin.name in folders and plugin.error:
                return plugin.error
            if plugin.origin.name in folders and plugin.disabled:
                return RequestError(
                    tr(
                        f"'{name}' is switched off by disabled_plugins in config.toml.",
                        f"'{name}': config.toml의 disabled_plugins에서 꺼져 있습니다.",
                    )
                )
        lines = [unknown_problem(name, self.listings()), *self.breakages()]
        return RequestError("\n".join(lines), "unknown-problem")

    def _group(self, group: str) -> list[Plugin]:
        if group not in self._groups:
            self._groups[group] = [self._plugin(origin) for origin in _DISCOVER[group]()]
        return self._groups[group]

    def _plugin(self, origin: Origin) -> Plugin:
        return Plugin(origin, disabled=origin.name in self._settings.disabled_plugins)

    def _listed(self, group: str) -> list[Plugin]:
        """The group's plugins, with their listings and languages filled in."""
        plugins = self._group(group)
        if group in self._indexed:
            return plugins
        index = FolderIndex(group, _WATCHED[group]) if group in _WATCHED else None
        passive = stamped.recall(record := f"on-request-{group}") or {}
        for plugin in (each for each in plugins if each.origin.key not in passive):
            known = index.get(plugin.origin.where) if index and not plugin.disabled else None
            if known is not None:
                plugin.listings = known
            elif self._load(plugin).problems and index and plugin.has_only("judge_problems"):
                index.put(plugin.origin.where, plugin.listings)
        if index:
            index.save()
        if found := {p.origin.key: p.file for p in plugins if p.file and p.has_only(*_ON_REQUEST)}:
            stamped.keep(record, (passive | found).values(), passive | found)
        self._indexed.add(group)
        return plugins

    def _load(self, plugin: Plugin) -> Plugin:
        if plugin.loaded or plugin.disabled:
            return plugin
        plugin.loaded, name = True, plugin.origin.name
        key, seconds = plugin.origin.key, self._settings.plugin_seconds
        try:
            if key in self._stopped:
                raise PluginError(name, self._stopped[key])
            with plugin_call(name, tr("loading", "불러오기"), seconds, source=key):
                problems, languages = self._contents(plugin)
                plugin.listings = [listing_of(problem, name) for problem in problems]
        except PluginError as error:
            plugin.error, plugin.hooks = error, None
        except RequestError as error:
            plugin.error, plugin.hooks = PluginError(name, str(error)), None
        else:
            plugin.problems = {problem.id: problem for problem in reversed(problems)}
            plugin.languages = languages
        return plugin

    def _contents(self, plugin: Plugin) -> tuple[list[Problem[Any]], list[Language]]:
        origin = plugin.origin
        folder = Path(origin.where)
        if not origin.load and not (folder / discovery.PROBLEM_FILE).is_file():
            return [self._foreign_problem(folder)], []
        # A manager for each plugin: in a shared one, a hook that raises loses every result.
        manager = pluggy.PluginManager("judge")
        manager.add_hookspecs(hookspecs)
        module = origin.load() if origin.load else import_folder(folder)
        manager.register(module, origin.name)
        manager.check_pending()
        if not manager.get_hookcallers(module):
            raise TypeError("it has no function marked with @hookimpl")
        plugin.hooks, plugin.file = manager.hook, getattr(module, "__file__", None) or ""
        problems = [item for result in manager.hook.judge_problems() for item in result]
        languages = [item for result in manager.hook.judge_languages() for item in result]
        if languages and not origin.built_in:
            from judge.plugins.language_rules import check_language

            for language in languages:
                check_language(language)
        return problems, languages

    def _foreign_problem(self, folder: Path) -> Problem[Any]:
        for group in ("modules", "installed"):
            for plugin in self._listed(group):
                if plugin.hooks and (problem := plugin.hooks.judge_problem_folder(folder=folder)):
                    return problem  # type: ignore[no-any-return]
        raise _NoProblem(
            folder.name,
            tr(
                f"{folder} has no problem.py and no problem.toml.",
                f"{folder}에 problem.py도 problem.toml도 없습니다.",
            ),
        )


_DISCOVER: dict[str, Callable[[], list[Origin]]] = {
    "modules": discovery.built_in_modules,
    "bundled": discovery.bundled_folders,
    "installed": discovery.installed_packages,
    "local": discovery.local_folders,
    "imported": discovery.imported_folders,
}
_ON_REQUEST = ("judge_commands", "judge_submission_recorded")
"""A plugin with no other hooks is remembered, and is not loaded for a list of problems."""
_WATCHED = {"bundled": None, "local": None, "imported": "problem.toml"}


def _problem_files_within(folder: Path) -> Iterator[Path]:
    """As deep as a pack keeps them."""
    for depth in (1, 2, 3):
        yield from sorted(folder.glob("*/" * depth + discovery.PROBLEM_FILE))


def _claims(plugin: Plugin) -> Iterator[tuple[str, str, object]]:
    for listing in plugin.listings:
        for name in (listing.id, *listing.aliases):
            yield "problem", name, listing
    for language in plugin.languages:
        for name in (language.id, *language.aliases):
            yield "language", name, language
