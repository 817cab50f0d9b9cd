import json
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest

from tests.studio.tabs import picture

WEBSOCKET = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
SOCKET = "_nicegui_ws/socket.io/?EIO=4&transport=websocket"


@pytest.fixture
def ask(studio):
    def answer(path, headers={}, body=None, **query):  # noqa: B006
        path = path if path.startswith("/") else urlsplit(studio.address).path + path
        with closing(HTTPConnection("127.0.0.1", studio.port)) as connection:
            connection.request("POST" if body else "GET", path + f"?{urlencode(query)}" * bool(query), body, headers)
            response = connection.getresponse()
            response.body = response.read()
            return response

    return answer


@pytest.mark.parametrize(("path", "headers", "status"), [("static/studio.js", {}, 200), (SOCKET, WEBSOCKET, 101)])
def test_it_answers_only_to_its_own_name_origin_and_secret(ask, studio, path, headers, status):
    own = f"localhost:{studio.port}"
    assert ask(path, headers | {"Host": own, "Origin": f"http://{own}"}).status == status
    for other in (
        {"Host": f"shop.example:{studio.port}"},
        {"Host": "127.0.0.1"},
        {"Origin": "https://shop.example"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert ask(path, headers | other).status == 403
    secret = urlsplit(studio.address).path
    assert len(secret) > 20
    for prefix in ("/", secret[:-2] + "/", secret.swapcase()):
        assert ask(prefix + path, headers).status == 403


def test_its_pages_may_load_nothing_from_elsewhere_and_keep_their_address_to_themselves(ask):
    headers = ask("games").headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert (headers["Referrer-Policy"], headers["Set-Cookie"]) == ("same-origin", None)


def test_it_gives_out_no_file_but_a_games_pictures_and_output(ask, theme):
    (theme.parent.parent / "beside.png").write_bytes(picture())
    assert ask("write", game=theme).status == 200
    assert ask("picture", game=theme, name="../beside.png").status == 409
    assert ask("picture", game=theme.parent.parent / "theme.yaml", name="beside.png").status == 404
    assert ask("output", game=theme, name="../theme.yaml").status == 404
    assert ask("output", game=theme, name="../../beside.png").status == 409
    assert ask("static/../starter/theme.yaml").status == 404


def test_an_upload_stays_in_the_games_folder_and_replaces_nothing(ask, theme, tmp_path):
    def upload(name, data):
        return json.loads(ask("upload", body=data, game=theme, kind="picture", name=name).body)

    ask("write", game=theme)
    assert upload("..\\..\\a b.png", picture()) == upload("a-b.png", picture()) == {"path": "art/a-b.png"}
    assert upload("A-B.png", picture("red")) == {"path": "art/A-B-2.png"}
    assert upload("con.png", picture()) == {"path": "art/con-file.png"}
    assert "not a kind of picture" in upload("run.bat", picture())["refused"]
    (theme.parent / "art").rename(tmp_path / "elsewhere")
    (theme.parent / "art").symlink_to(tmp_path / "elsewhere")
    assert "outside the game's folder" in upload("new.png", picture())["refused"]
    assert not (tmp_path / "elsewhere" / "new.png").exists()
