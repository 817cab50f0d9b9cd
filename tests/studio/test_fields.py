import asyncio
from typing import get_origin

import pytest
import yaml
from nicegui import ui
from nicegui.testing import user_simulation

from gbts_print.studio.fields.editor import Editor
from gbts_print.studio.games import Games
from gbts_print.studio.screens.parts import PARTS
from gbts_print.theme.schema.definition import ThemeEntry
from gbts_print.theme.schema.keys import Later, fields_for, is_entry
from gbts_print.theme.schema.reader import choices_of


class AllOpen(dict):
    def get(self, *_):
        return True


def example(kinds, key, choice, address, leaves, translation=False):
    """A value with every key filled in. Where a key takes several kinds, `choice` says which."""
    kind = choices_of(kinds)[choice]
    kind, translation = (ThemeEntry, True) if kind is Later else (kind, translation)
    if is_entry(kind):
        fields = fields_for(kind, translation).items()
        return {name: example(f.kind, f.key, choice, (*address, name), leaves, translation) for name, f in fields}
    if get_origin(kind) in (list, dict):
        steps = [0] if get_origin(kind) is list else key.names or ["mine"]
        held = {step: example(kind.__args__[-1], key, choice, (*address, step), leaves, translation) for step in steps}
        return [held[0]] if get_origin(kind) is list else held
    leaves.add(address)
    return "words"


@pytest.mark.parametrize("choice", [0, -1])
def test_every_key_of_the_definition_has_a_field(tmp_path, choice):
    path, leaves, reached = tmp_path / "theme.yaml", set(), set()
    path.write_text(yaml.safe_dump(example(ThemeEntry, None, choice, (), leaves)))

    def screens():
        editor = Editor(Games(writable=True).open(path))
        editor.opened = AllOpen()
        for current in (("characters", 0, "icon"), ("sections", 0)):
            editor.current = current
            for part in PARTS:
                part.draw(editor)
        marks = {element.props.get("data-mark") for element in ui.context.client.elements.values()}
        reached.update(leaf for leaf in leaves if "/".join(map(str, leaf)) in marks)

    async def visit():
        async with user_simulation(screens) as user:
            await user.open("/")

    asyncio.run(visit())
    assert len(leaves) > 300
    assert leaves - reached == {("chapters", 0)}  # the list of chapters stands for its entries
