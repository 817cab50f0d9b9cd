"""Building the kit and making the release, with their choices, their progress and their files."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click
from nicegui import ui

from gbts_print.kit.build import Progress, build_kit, pieces_of
from gbts_print.kit.choices import BACKS, CARD_SIZES, EDITIONS, MATS, PAPER_NAMES, Choices
from gbts_print.kit.processes import usable_cores
from gbts_print.kit.stale_files import save_kit
from gbts_print.problems import Problems, refusal
from gbts_print.release.assemble import make_release
from gbts_print.release.choices import CARD_PRINTERS, PACKS, ReleaseChoices, itch_page
from gbts_print.release.output_folder import SET_ASIDE, shelve
from gbts_print.studio.elements import button, tag
from gbts_print.studio.fields.editor import Editor
from gbts_print.studio.names import name_of
from gbts_print.studio.screens.results import kit_files, release_files
from gbts_print.studio.store.folder import storable
from gbts_print.theme.model import Theme

Answers = Mapping[str, list[str]]

_ANSWERS = "({ target }) => emit({ answers: [...new FormData(target)] })"
_PAGE_EXAMPLE = "your-name.itch.io/your-game"


class Publishing:
    def __init__(self, editor: Editor) -> None:
        self.editor, self.game = editor, editor.game
        self._busy = False
        with tag("section", "part"):
            tag("h2", "", "Build the kit")
            tag("p", "help", "Files to print and play with.")
            editor.block(lambda: _offers(self.game.theme) if self.game.theme else None, self._build_form)
            self._built = tag("div", "stack result", aria_live="polite")
        with tag("section", "part"):
            tag("h2", "", "Release it")
            tag("p", "help", "All that a page on itch.io needs, in every edition. Nothing is uploaded.")
            with self._form(self._release):
                _ticks("Downloads, beside the rulebook", "packs", _named(PACKS), PACKS)
                extras = {"demo": "The pamphlet as a free demo", "print_shop": "Files for a print shop"}
                _ticks("Extras", "extras", extras | {name: f"Cards for {name_of(name)}" for name in CARD_PRINTERS})
                _line("Your itch.io page, if it has one yet", "page", _PAGE_EXAMPLE)
                tag("button", "button primary add", "Release", type="submit")
            self._released = tag("div", "stack result", aria_live="polite")

    def _form(self, act: Callable[[Answers], Any]) -> ui.element:
        def answered(pairs: list[list[str]]) -> Any:
            return act({name: [value for key, value in pairs if key == name] for name, _ in pairs})

        return tag("form", "stack").on(
            "submit.prevent", lambda said: answered(said.args["answers"]), js_handler=_ANSWERS
        )

    def _build_form(self, offers: tuple[list[str], list[str], Sequence[str]] | None) -> None:
        pieces, usual, languages = offers or ([], [], ())
        with self._form(self._build):
            _ticks("Pieces", "pieces", _named(pieces), usual)
            _ticks("Paper", "papers", _named(PAPER_NAMES), PAPER_NAMES)
            _ticks("Editions", "editions", _named(EDITIONS), EDITIONS[:1])
            if languages[1:]:
                _ticks("Languages", "languages", {language: language for language in languages}, languages[:1])
            with tag("details", "stack"):
                tag("summary", "", "Cards, mat and printer")
                _ticks("Card size", "card_size", {"": "To suit the deck"} | _named(CARD_SIZES), [""], "radio")
                _ticks("Card backs", "backs", _named(BACKS), BACKS[:1], "radio")
                _ticks("Mat", "mats", _named(MATS), MATS[:1])
                extras = {"one_sided": "My printer prints on one side", "print_shop": "Files for a print shop"}
                _ticks("Printer", "extras", extras)
                _line("Watermark", "watermark", "Playtest copy")
            tag("button", "button primary add", "Build", type="submit")

    async def _build(self, answers: Answers) -> None:
        def build(problems: Problems, progress: Progress) -> Callable[[], None] | None:
            files = game.files()
            if kit := build_kit(game.path, choices, problems, files, progress, game.games.cache, usable_cores()):
                stale = save_kit(self._output(file.path for file in kit.files), kit, files)
                return partial(kit_files, game, kit, [file.path for file in stale])
            return None

        game, extras = self.game, answers.get("extras", [])
        several = (name for name in ("pieces", "papers", "editions", "languages", "mats") if name in answers)
        given: dict[str, Any] = {name: tuple(answers[name]) for name in several}
        given |= {name: storable(answers[name][0]) for name in ("card_size", "backs", "watermark") if answers[name][0]}
        # An unfinished game is built as its pages show it.
        draft = bool(game.theme and game.theme.draft)
        choices = Choices(**given, draft=draft, duplex="one_sided" not in extras, print_shop="print_shop" in extras)
        await self._run(self._built, build)

    async def _release(self, answers: Answers) -> None:
        def release(problems: Problems, progress: Progress) -> Callable[[], None] | None:
            if page and not choices.page:
                raise refusal(f'"{page}" is not a page on itch.io', hint=f"give its address, such as {_PAGE_EXAMPLE}")
            if self.game.sound and self.game.theme and self.game.theme.draft:
                # The command's own refusal would send the writer to a terminal.
                hint = "write what is missing. Until then, Build makes a draft to playtest"
                problems.error("the game is not finished, so it cannot be released", hint=hint)
                problems.extend(problem for _, problem in self.editor.problems)
                return None
            made = make_release(self.game.path, choices, problems, progress, usable_cores())
            if made:
                shelve(self._output([*made.files, f"{SET_ASIDE}/any"]), made.files, problems)
            return partial(release_files, self.game, made) if made else None

        extras, page = answers.get("extras", []), storable(answers["page"][0]).strip()
        choices = ReleaseChoices(
            page=itch_page(page),
            print_shop="print_shop" in extras,
            card_services=tuple(name for name in CARD_PRINTERS if name in extras),
            demo="demo" in extras,
            without=tuple(pack for pack in PACKS if pack not in answers.get("packs", [])),
        )
        await self._run(self._released, release)

    def _output(self, names: Iterable[str]) -> Path:
        folder = self.game.folder
        for parent in {(folder.output / name).parent for name in names}:
            folder.inside(parent)
        return folder.output

    async def _run(self, result: ui.element, job: Callable[[Problems, Progress], Callable[[], None] | None]) -> None:
        """The job gives the way to show its files."""
        if self._busy:
            return
        self._busy, loop, problems = True, asyncio.get_running_loop(), Problems()

        def progress(step: str, done: int, steps: int) -> None:
            def show() -> None:
                if not bar.is_deleted:
                    bar.props.update(value=done, max=steps)
                    news.set_text(f"{name_of(step)}…")

            loop.call_soon_threadsafe(show)

        with result.clear():
            bar, news = tag("progress", aria_label="Progress"), ui.label("Starting…").classes("help")
        _bring_into_view(result)
        draw = None
        try:
            with problems.gathering():
                draw = await self.game.games.work(partial(job, problems, progress))
        except Exception as error:  # a bar that never ends would tell the writer nothing
            problems.error(f"gbts-print itself has failed: {error!r}", hint="please report it")
        self._busy = False
        if result.is_deleted:
            return
        with result.clear():
            done = draw is not None and not problems.failed
            with tag("div", "actions start"):
                tag("h3", "", "Your files are ready" if done else "Nothing was made yet")
                if done:
                    folder = str(self.game.folder.output)
                    button("Open the folder", lambda: asyncio.to_thread(click.launch, folder), "last", "folder_open")
            for problem in sorted(problems, key=lambda problem: problem.severity != "error")[:30]:
                self.editor.link_to(problem)
            if draw and done:
                tag("p", "help", f"They are in {self.game.folder.output}")
                draw()
        _bring_into_view(result)


def _bring_into_view(element: ui.element) -> None:
    element.client.run_javascript(f"getHtmlElement({element.id}).scrollIntoView({{ block: 'nearest' }})")


def _offers(theme: Theme) -> tuple[list[str], list[str], Sequence[str]]:
    """The pieces that this game has, those that are usually built, and its languages."""
    every, usual = (pieces_of(theme, Choices(wanted), Problems()) for wanted in (("all",), ()))
    return every, usual, theme.languages


def _named(names: Iterable[str]) -> dict[str, str]:
    return {name: name_of(name) for name in names}


def _line(title: str, name: str, example: str) -> None:
    with tag("label", "field"):
        tag("span", "", title)
        tag("input", name=name, placeholder=f"such as {example}")


def _ticks(title: str, name: str, options: Mapping[str, str], on: Sequence[str] = (), kind: str = "checkbox") -> None:
    with tag("fieldset", "ticks"):
        tag("legend", "", title)
        for value, words in options.items():
            with tag("label", "tick"):
                tag("input", type=kind, name=name, value=value, defaultChecked=value in on)
                tag("span", "", words)
