"""Plain HTML elements, which browsers and screen readers know best. Text given to them is never read as markup."""

from collections.abc import Callable, Mapping
from typing import Any

from nicegui import html, ui

from gbts_print.problems import Problem, Refusal

_VALUE = "(event) => emit(event.target.value)"


def tag(tag_name: str, classes: str = "", text: str | None = None, /, **attributes: Any) -> ui.element:
    """Attributes are named with _ for -. One that is None is left out."""
    given = {name.strip("_").replace("_", "-"): value for name, value in attributes.items() if value is not None}
    element: ui.element = getattr(html, "input_" if tag_name == "input" else tag_name)(text, **given)
    return element.classes(classes)


def symbol(name: str) -> None:
    tag("span", "material-icons-outlined", name, aria_hidden="true")


def button(
    words: str, act: Callable[[], Any], classes: str = "", icon: str = "", *, bare: bool = False, **attributes: Any
) -> ui.element:
    """A bare one shows its icon alone."""
    named = {"aria_label": words, "title": words} if bare else {}
    with tag("button", f"button {classes} {'bare' * bare}", type="button", **named | attributes) as element:
        if icon:
            symbol(icon)
        if not bare:
            tag("span", "", words)
    return element.on("click", lambda: act(), [])


def menu(options: Mapping[str, str], value: str, act: Callable[[str], Any], **attributes: Any) -> ui.element:
    with tag("select", value=value, **attributes) as element:
        for name, words in options.items():
            tag("option", "", words, value=name)
    return on_value(element, "change", act)


def on_value(element: ui.element, event: str, act: Callable[[str], Any], throttle: float = 0) -> ui.element:
    return element.on(event, lambda said: act(str(said.args)), js_handler=_VALUE, throttle=throttle)


def dialog(title: str, classes: str = "") -> ui.element:
    """Opens at once over the page, and is deleted when it closes."""
    with ui.context.client.content, tag("dialog", classes, aria_label=title) as element, tag("header"):
        tag("h2", "", title)
        button("Close", lambda: close(element), "quiet", "close", bare=True)
    element.on("close", lambda: element.delete(), [])
    ui.run_javascript(f"getHtmlElement({element.id}).showModal()")
    return element


def close(dialog: ui.element) -> None:
    dialog.client.run_javascript(f"getHtmlElement({dialog.id})?.close()")


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + "." * (words[-1:] not in ".?!")


def told(refused: Refusal) -> str:
    return " ".join(sentence(part) for problem in refused.problems[:3] for part in (problem.message, problem.hint))


def note(problem: Problem) -> ui.element:
    with tag("div", f"note {problem.severity}") as element:
        symbol({"error": "error", "warning": "warning_amber"}.get(problem.severity, "info"))
        with tag("div"):
            cell = f"{problem.source.cell}: " if problem.source and problem.source.cell else ""
            tag("strong", "", sentence(cell + problem.message))
            if problem.hint:
                tag("span", "hint", sentence(problem.hint) if "\n" not in problem.hint else problem.hint)
    return element
