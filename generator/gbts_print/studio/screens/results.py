"""The files of a build or a release, as links."""

import json
from collections import Counter

from markdown_it import MarkdownIt
from nicegui import ui

from gbts_print.kit.build import Kit
from gbts_print.release.assemble import ITCH, Release
from gbts_print.studio.elements import button, sentence, symbol, tag
from gbts_print.studio.games import OpenGame
from gbts_print.studio.names import counted


def kit_files(game: OpenGame, kit: Kit, stale: list[str]) -> None:
    with tag("ul", "files"):
        for file in sorted(kit.files, key=lambda file: file.path.rpartition("/")[0]):
            _file(game, file.path, f"{counted(file.pages, 'page')}: " * bool(file.pages) + file.advice)
    if stale:
        names = ", ".join(name.rpartition("/")[2] for name in stale)
        tag("p", "note warning", f"The game has changed since these were built, so build them again too: {names}.")


def release_files(game: OpenGame, release: Release) -> None:
    with tag("div", "shots"):
        for name in release.files:
            if name.startswith(f"{ITCH}/") and name.endswith(".png"):
                with tag("a", href=game.address("output", name=name), download=name.rpartition("/")[2]):
                    tag("img", src=game.address("output", name=name), alt=name.rpartition("/")[2])
    with tag("ul", "files"):
        for name, data in release.files.items():
            if name.startswith(f"{ITCH}/uploads/"):
                _file(game, name, f"{max(len(data) / 1e6, 0.1):.1f} MB")
    for folder, count in Counter(name.partition("/")[0] for name in release.files).items():
        if folder != ITCH:
            tag("p", "help", f"Not for itch.io: {counted(count, 'file')} in the folder {folder}.")
    page = json.dumps(release.files[f"{ITCH}/page.html"].decode())
    copy = button("Copy the description for the shop page", lambda: None, "add", "content_copy")
    copy.on("click", js_handler=f"() => navigator.clipboard.writeText({page})")
    with tag("details", "checklist"):
        tag("summary", "", "The checklist for itch.io")
        checklist = release.files[f"{ITCH}/CHECKLIST.md"].decode().partition("\n")[2].replace("- [ ] ", "- ")
        ui.html(MarkdownIt("commonmark", {"html": False}).disable("image").render(checklist), sanitize=False)


def _file(game: OpenGame, name: str, about: str) -> None:
    with tag("li"), tag("a", href=game.address("output", name=name), target="_blank"):
        symbol("picture_as_pdf" if name.endswith(".pdf") else "download")
        with tag("span"):
            tag("strong", "", name.rpartition("/")[2])
            tag("span", "help", sentence(about))
