"""Lays out the piece in view, from the last good save while there is a mistake. It serves one thread at a time."""

import gc
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct, structs

from gbts_print.assets.cache import AssetCache
from gbts_print.kit.build import pieces_of
from gbts_print.kit.cache import BuildCache
from gbts_print.kit.choices import Choices
from gbts_print.kit.edition import editions
from gbts_print.problems import Problem, Problems
from gbts_print.studio.pane.proof import Proof, Selection
from gbts_print.studio.store.snapshot import Snapshot
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from gbts_print.theme.model import Theme

_KEPT = 4
"""How many selections keep their pages."""
_WORST_FIRST = ("error", "warning", "note")


class Outcome(Struct, frozen=True):
    selection: Selection
    """As asked for, but for a piece or a language that this game lacks."""
    problems: tuple[Problem, ...]
    theme: Theme | None
    """As it is now, which may be with errors."""
    proof: Proof | None
    """From the last good save, while there is an error."""
    used: frozenset[Path]

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)


class Proofs:
    def __init__(self, theme_file: Path, draft: bool | None, assets: AssetCache, cache: BuildCache) -> None:
        """With None for `draft`, the game is a draft for as long as it is unfinished."""
        self._path, self._draft, self._assets, self._cache = theme_file, draft, assets, cache
        self._good_save: Mapping[str, bytes | None] = {}
        self._outcomes: dict[Selection, tuple[int, Outcome]] = {}

    def outcome(self, selection: Selection, revision: int) -> Outcome:
        made_at, earlier = self._outcomes.get(selection, (None, None))
        if earlier and made_at == revision:
            return earlier
        files = Snapshot(self._path.parent, self._assets)
        outcome = self._build(selection, files)
        if outcome.proof:
            self._good_save = files.found
        else:
            proof = earlier and earlier.proof
            if self._good_save and not (proof and self._is_latest(proof)):
                save = Snapshot(self._path.parent, self._assets, self._good_save)
                proof = self._build(outcome.selection, save).proof or proof
                self._good_save = save.found
            outcome = structs.replace(outcome, proof=proof)
        others = [(key, kept) for key, kept in self._outcomes.items() if key != outcome.selection]
        self._outcomes = dict([*others[1 - _KEPT :], (outcome.selection, (revision, outcome))])
        return outcome

    def _is_latest(self, proof: Proof) -> bool:
        return isinstance(proof.files, Snapshot) and proof.files.found is self._good_save

    def _build(self, selection: Selection, files: ThemeFiles) -> Outcome:
        problems, theme, proof = Problems(), None, None
        try:
            theme, problems = self._load(selection.language, files)
            if selection.language and (theme is None or selection.language not in theme.languages[1:]):
                # The address may have been left by another game.
                own, own_problems = self._load("", files)
                if own is None or selection.language not in own.languages[1:]:
                    theme, problems = own, own_problems
                    selection = structs.replace(selection, language="") if own else selection
            if theme and selection.piece not in shown_pieces(theme):
                selection = structs.replace(selection, piece=Selection().piece)
            if theme and not problems.failed:
                with problems.gathering():
                    edition = next(editions(theme, files, selection.choices, problems, self._cache))
                    proof = Proof(edition, selection, files)
        except Exception as error:  # the designer's next save may well get round it
            hint = "please report it, with what `gbts-print check` prints for this theme"
            problems.error(f"gbts-print itself has failed: {error!r}", hint=hint)
        ordered = tuple(sorted(problems, key=lambda problem: _WORST_FIRST.index(problem.severity)))
        return Outcome(selection, ordered, theme, None if problems.failed else proof, frozenset(files.used))

    def _load(self, language: str, files: ThemeFiles) -> tuple[Theme | None, Problems]:
        for draft in (False, True) if self._draft is None else (self._draft,):
            problems = Problems()
            theme = load_theme(self._path, problems, language=language or None, draft=draft, files=files)
            if not problems.failed:
                break
        return theme, problems


def shown_pieces(theme: Theme) -> list[str]:
    """A browser cannot open an e-book."""
    return [piece for piece in pieces_of(theme, Choices(("all",)), Problems()) if piece != "epub"]


def collect_seldom() -> None:
    """A long pause would hold up a page. The libraries stay to the end, so collecting need not look at them."""
    gc.freeze()
    gc.set_threshold(50_000, 10)
    gc.enable()
