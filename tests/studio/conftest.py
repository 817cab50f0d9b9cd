from threading import Thread

import pytest

from gbts_print.studio.proofs import Proofs
from gbts_print.studio.server import open_server

RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
CAST = "".join(
    f"  - {{rank: {rank}, colour: {colour}, name: Walker {rank} {colour}}}\n"
    for colour in ("red", "black")
    for rank in RANKS
)


@pytest.fixture
def theme(tmp_path):
    path = tmp_path / "ferry" / "theme.yaml"
    path.parent.mkdir()
    path.write_text(f"title: Ferry Lamp\npremise: A river.\ncharacters:\n{CAST}", "utf-8")
    return path


@pytest.fixture
def edit(theme):
    def replace(old, new):
        text = theme.read_text("utf-8")
        assert old in text
        theme.write_text(text.replace(old, new, 1), "utf-8")

    return replace


@pytest.fixture
def server(theme):
    with open_server(Proofs(theme, draft=False), 0) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
        server.proofs.stop()
