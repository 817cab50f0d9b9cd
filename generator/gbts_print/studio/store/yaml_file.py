"""A YAML file as it was typed, and the same file with other values in it."""

from collections.abc import Iterator, Mapping
from typing import Any

from gbts_print.assets.cache import AssetCache
from gbts_print.problems import Problems, Source, refusal
from gbts_print.studio.store.lines import Hunk, TextFile, hunks, patched
from gbts_print.studio.store.splicing import spliced
from gbts_print.studio.store.typing_out import Value
from gbts_print.theme.mistakes import up_to_limit
from gbts_print.theme.yaml import tree as yaml_tree
from gbts_print.theme.yaml.rereading import remembered_tree
from gbts_print.theme.yaml.standard import mend


class YamlFile:
    def __init__(self, file: TextFile, shown: str, cache: AssetCache) -> None:
        """With the cache that builds use, a text is parsed once for both, and only where it has changed."""
        self.file, self.shown, self._cache = file, shown, cache
        problems = Problems()
        tree = remembered_tree(file.text, shown, problems, cache)
        self.tree = tree if not problems.failed and (isinstance(tree, yaml_tree.Keys) or tree == "") else None
        """None while the file has a mistake that leaves its meaning in doubt."""

    def saying(self, new: Mapping[str, Value]) -> "YamlFile":
        """`new` shares with `tree` each part that is to stay. The result is read back before it is trusted."""
        for lines in self._rewritings(new):
            result = YamlFile(self.file.with_lines(lines), self.shown, self._cache)
            if result.tree is not None and _says(result.tree, new, self.tree):
                return result
        hint = "make this change in the YAML itself"
        raise refusal("this cannot be saved without changing other lines of the file", Source(self.shown), hint)

    def _rewritings(self, new: Mapping[str, Value]) -> Iterator[list[str]]:
        """A keystroke changes one key, or one entry of its list, and then only those lines need be gone through."""
        lines, old = self.file.lines, self.tree
        if old is None:
            return
        if isinstance(old, yaml_tree.Keys) and list(old) == list(new):
            keys = list(old)
            if found := _one_changed(keys, list(old.values()), list(new.values()), len(lines)):
                at, start, end = found
                key, heading = keys[at], []
                was: Any = old[key]
                now: Any = new[key]
                if isinstance(was, list) and isinstance(now, list) and (found := _one_changed(was, was, now, end)):
                    heading, (at, start, end) = [lines[start]], found
                    was, now = [was[at]], [now[at]]
                for part in _rewritten([*heading, *lines[start:end], ""], {key: was}, {key: now}):
                    yield [*lines[:start], *part[len(heading) : -1], *lines[end:]]
        yield from _rewritten(lines, old, new)


def _one_changed(starts: list[Any], old: list[Any], new: list[Any], end: int) -> tuple[int, int, int] | None:
    """Which it is, and its lines from 0: those from where it starts to where the next does."""
    changed = [at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one is not other]
    if len(changed) != 1 or len(old) != len(new):
        return None
    [at] = changed
    first, last = starts[at].source.line - 1, starts[at + 1].source.line - 1 if at + 1 < len(starts) else end
    return (at, first, last) if first < last else None


def _rewritten(typed: list[str], old: Value, new: Mapping[str, Value]) -> Iterator[list[str]]:
    """The edit is made in standard YAML, and each line that it leaves alone goes back to how it was typed."""
    mended = None
    with up_to_limit(Problems(), "") as problems:
        mended = mend("\n".join(typed), "", problems)
    if mended and not problems.failed:
        standard = mended.text.split("\n")
        edit = hunks(standard, spliced(mended, old, new).split("\n"))
        for way_back in _ways_back(standard, typed):
            yield patched(standard, [*edit, *(hunk for hunk in way_back if not any(map(hunk.overlaps, edit)))])


def _ways_back(standard: list[str], typed: list[str]) -> Iterator[list[Hunk]]:
    """Line by line, and then by runs of lines, for those that were mended together."""
    runs = [Hunk(0, len(typed), typed)] if len(standard) == len(typed) else hunks(standard, typed)
    even = [run for run in runs if len(run.lines) == run.end - run.start]
    singles = [Hunk(at, at + 1, [line]) for run in even for at, line in enumerate(run.lines, run.start)]
    yield [*(one for one in singles if one.lines[0] != standard[one.start]), *(run for run in runs if run not in even)]
    yield hunks(standard, typed)


def _says(read: Value, wanted: Value, before: Value | None) -> bool:
    """A part that was not edited may differ only in its words, which it does when it is an alias of one that was."""
    if isinstance(wanted, str):
        return isinstance(read, str) and (wanted is before or read.strip() == wanted.strip())
    if isinstance(wanted, Mapping):
        old = before if isinstance(before, Mapping) else {}
        if not isinstance(read, Mapping):
            return not (read or wanted)
        same_keys = read.keys() == wanted.keys()
        return wanted is before or (same_keys and all(_says(read[key], wanted[key], old.get(key)) for key in wanted))
    olds = before if isinstance(before, list) else []
    if not isinstance(read, list) or len(read) != len(wanted):
        return False
    pairs = enumerate(zip(read, wanted, strict=True))
    return all(_says(one, other, olds[at] if at < len(olds) else None) for at, (one, other) in pairs)
