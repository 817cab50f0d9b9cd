"""Ways to look at, and act in, a tab of the studio or the preview."""

import base64
import time
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect


def field(tab, label):
    return tab.get_by_label(label, exact=True)


def press(tab, name):
    tab.get_by_role("button", name=name, exact=True).click()


def go(tab, part):
    tab.get_by_role("navigation").get_by_role("button", name=part).click()
    expect(tab.locator("h1")).to_have_text(part)


def page(tab, number):
    return tab.locator(f'.page[data-number="{number}"]')


def printed(tab, words):
    """A line of a page."""
    return tab.locator(".lines span", has_text=words).first


def violations(tab, axe):
    if not tab.evaluate("'axe' in window"):
        tab.evaluate(axe)
    found = tab.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    return [(violation["id"], violation["nodes"][0]["html"]) for violation in found]


def until(check):
    deadline = time.monotonic() + 30
    while not check() and time.monotonic() < deadline:
        time.sleep(0.02)
    assert check()


def saved(path, words):
    until(lambda: path.exists() and words in path.read_text("utf-8"))


def drop(target, name, data):
    target.evaluate(
        """(target, [name, data]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], name));
            target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        }""",
        [name, base64.b64encode(data).decode()],
    )


def paste(target, text):
    target.evaluate(
        """(target, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        }""",
        text,
    )


def picture(colour="teal"):
    file = BytesIO()
    Image.new("RGB", (900, 900), colour).save(file, "PNG")
    return file.getvalue()
