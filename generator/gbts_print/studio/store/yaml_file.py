"""A YAML file as it was typed, and the same file with other values in it."""

from collections.abc import Iterator, Mapping

from gbts_print.problems import Problems, Source, refusal
from gbts_print.studio.store.lines import Hunk, TextFile, hunks, patched
from gbts_print.studio.store.splicing import spliced
from gbts_print.studio.store.typing_out import Value
from gbts_print.theme.mistakes import up_to_limit
from gbts_print.theme.yaml import tree as yaml_tree
from gbts_print.theme.yaml.standard import Mended, mend


class YamlFile:
    def __init__(self, file: TextFile, shown: str) -> None:
        self.file, self.shown = file, shown
        self.tree: yaml_tree.Node | None = None
        """None while the file has a mistake that leaves its meaning in doubt."""
        self._mended: Mended | None = None
        with up_to_limit(Problems(), shown) as problems:
            self._mended = mend(file.text, shown, problems)
            tree = self._mended and yaml_tree.tree_of(self._mended, problems)
            if not problems.failed and (isinstance(tree, yaml_tree.Keys) or tree == ""):
                self.tree = tree

    def saying(self, new: Mapping[str, Value]) -> "YamlFile":
        """`new` shares with `tree` each part that is to stay as it is. The result is read back before it is trusted."""
        if self.tree is not None and self._mended:
            base = self._mended.text.split("\n")
            edit = hunks(base, spliced(self._mended, self.tree, new).split("\n"))
            for as_typed in _ways_back(base, self.file.lines):
                apart = [hunk for hunk in as_typed if not any(map(hunk.overlaps, edit))]
                result = YamlFile(self.file.with_lines(patched(base, [*edit, *apart])), self.shown)
                if result.tree is not None and _says(result.tree, new, self.tree):
                    return result
        hint = "make this change in a text editor"
        raise refusal("this cannot be saved without changing other lines of the file", Source(self.shown), hint)


def _ways_back(standard: list[str], typed: list[str]) -> Iterator[list[Hunk]]:
    """What turns standard YAML back into what was typed: line by line, and then by runs of lines that go together."""
    runs = hunks(standard, typed) if len(standard) != len(typed) else []
    if not runs:
        yield [Hunk(at, at + 1, [line]) for at, line in enumerate(typed) if line != standard[at]]
        runs = hunks(standard, typed)
    else:
        even = [run for run in runs if len(run.lines) == run.end - run.start]
        singles = [Hunk(at, at + 1, [line]) for run in even for at, line in enumerate(run.lines, run.start)]
        yield [*singles, *(run for run in runs if run not in even)]
    yield runs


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
