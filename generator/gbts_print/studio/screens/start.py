"""The first page: games to go on with, and games to start from."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from nicegui import ui

from gbts_print.folders import THEMES
from gbts_print.problems import Refusal, refusal
from gbts_print.studio.elements import dialog, tag, told
from gbts_print.studio.games import Games
from gbts_print.studio.store.folder import GameFolder, file_stem, storable
from gbts_print.studio.store.slots import Slot
from gbts_print.studio.store.typing_out import Value
from gbts_print.theme.locate import THEME_FILE, locate, name_of, themes_in, title_of
from gbts_print.theme.schema.reader import TRUTHS, one_line
from gbts_print.theme.starter import STARTER, start_theme


class StartPage:
    def __init__(self, games: Games, copying: Path | None) -> None:
        self.games = games
        with tag("div", "start-page"):
            with tag("div", "welcome"):
                tag("img", src="static/sun.svg", alt="")
                tag("h1", "", "gbts-print studio")
                tag("p", "", "Write a Guided by the Sun story game, and watch it become a book.")
            self._own = tag("section", aria_label="Your games")
            with tag("section", aria_label="Start a new game"):
                tag("h2", "", "Start a new game")
                tag("p", "help", "Each is a whole game that prints as it stands. You get a copy to make your own.")
                with tag("div", "shelf"):
                    for path in (STARTER, *themes_in(THEMES)):
                        with tag("button", "cover", type="button").on("click", partial(self._ask_title, path), []):
                            self._cover(path, "The starter" if path == STARTER else title_of(path))
            self._by_path()
        ui.on("recent", lambda said: self._list_own(map(str, said.args["paths"])))
        ui.run_javascript("emitEvent('recent', { paths: studio.recent() })")
        if copying:
            self._ask_title(copying)

    def _list_own(self, remembered: Iterable[str]) -> None:
        nearby = [path.resolve() for folder in (Path(), Path("themes")) for path in themes_in(folder)]
        paths = {path for path in nearby if not path.is_relative_to(THEMES)} | set(
            filter(is_theme, map(Path, remembered))
        )
        if not paths:
            return
        with self._own:
            tag("h2", "", "Your games")
            with tag("div", "shelf"):
                for path in sorted(paths, key=lambda path: -path.stat().st_mtime)[:30]:
                    with tag("a", "cover", href=game_page(path), title=str(path.parent)):
                        self._cover(path, title_of(path) or name_of(path))

    def _cover(self, path: Path, title: str) -> None:
        if path not in self.games.offered:
            self.games.offered.append(path)
        tag("img", src=f"cover?offered={self.games.offered.index(path)}", alt="", loading="lazy")
        tag("span", "", title)

    def _ask_title(self, original: Path) -> None:
        with dialog("Name your game"):
            tag("p", "help", f"You can change its title later. It gets a folder of its own in {Path.cwd()}.")
            _one_question("Title", "Start writing", partial(start_game, original))

    def _by_path(self) -> None:
        with tag("details"):
            tag("summary", "", "Open a game from another folder")
            _one_question("The folder's path", "Open", lambda typed: locate(str(Path(typed.strip('"')).expanduser())))


def _one_question(label: str, verb: str, find: Callable[[str], Path]) -> None:
    def answered(typed: str) -> None:
        try:
            ui.navigate.to(game_page(find(one_line(storable(typed)))))
        except Refusal as refused:
            with answer.clear():
                tag("p", "note error", told(refused))

    with tag("form", "stack") as form:
        with tag("label", "field"):
            tag("span", "", label)
            tag("input", required=True, autofocus=label == "Title" or None)
        answer = tag("div", role="alert")
        with tag("div", "actions"):
            tag("button", "button primary", verb, type="submit")
    form.on(
        "submit.prevent", lambda said: answered(str(said.args)), js_handler="(event) => emit(event.target[0].value)"
    )


def start_game(original: Path, title: str) -> Path:
    if not title:
        raise refusal("give the game a title")
    stem = file_stem(title.lower(), "game")
    names = (Path(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    path = next(name for name in names if not os.path.lexists(name)) / THEME_FILE
    start_theme(path.parent, original)
    folder = GameFolder(path)
    if (file := folder.yaml(THEME_FILE)) and file.tree:
        folder.replace(THEME_FILE, file.file, file.saying(_retitled(file.tree, title)))
    return path


def _retitled(tree: Value, title: str) -> Any:
    """A cover with the old title lettered on it gives way to the look's, which prints the new one."""
    top = Slot.top(THEME_FILE)
    cover = top.child("look").child("art").child("cover")
    lettered = TRUTHS.get(str(cover.child("finished").read(tree)).lower())
    if lettered and top.child("title").read(tree) != title:
        tree = cover.written(tree, None)
    return top.child("title").written(tree, title)


def is_theme(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and os.path.isfile(path)  # noqa: PTH113 (it never raises)


def game_page(path: Path) -> str:
    return f"write?{urlencode({'game': path.absolute()})}"
