"""Forbidden words, and names that pass for a bot or the host."""

# ruff: noqa: RUF001 - the look-alike letters are the point

import pytest
from typer.testing import CliRunner

from solitaire_server.cli import app
from solitaire_server.players.name_rules import forbid
from solitaire_server.players.word_list import WordList
from tests.support.clients import refusal
from tests.support.rated import beat
from tests.text.languages import LANGUAGES, worded

WORDS = WordList(["spam", "ass", "free money", "*casino*", "pill*", "дурак", "傻瓜", "666", "*420*", "☠️"])


def test_a_word_is_found_through_case_spacing_and_look_alikes():
    names = [
        "SPAM",
        "sPaM",
        "s p a m",
        "S.p-a_m",
        "SpamKing",
        "spam99",
        "ѕраm",
        "sparn",
        "ꜱᴘᴀᴍ",
        "𝐬𝐩𝐚𝐦",
        "🆂🅿🅰🅼",
        "spám",
    ]
    names += ["sp4m", "a$$", "sp\u200dam", "FreeMoney", "bestcasinos", "PILLS", "Ты ДУРАК", "大傻瓜"]
    names += ["Bo666", "Bo14200", "Bo☠", "spamـ", "spـam", "ǀSpamǀ", "🇸🇵🇦🇲", "free m○ney"]
    assert [name for name in names if not WORDS.is_in(name)] == []


def test_an_innocent_longer_word_is_not():
    names = ["Cassandra", "CLASS", "Spamalot", "Has Sam", "Caterpillar", "Free", "Room 455", "Дуракова", "西瓜", "🙂"]
    names += ["Bo6667", "Bo 🇪🇸"]
    assert [name for name in names if WORDS.is_in(name)] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_file_is_read_as_people_save_it(tmp_path, encoding):
    (file := tmp_path / "words.txt").write_bytes("spam\r\n\r\n# Ada\r\n  Eggs, ham  # Bo\r\n*\r\n".encode(encoding))
    names = ["Spam", "Ada", "eggs", "Ham", "Bo"]
    assert list(filter(WordList.read(file).is_in, names)) == ["Spam", "eggs", "Ham"]


def test_serve_says_why_it_cannot_read_the_file(tmp_path, sqlite_url):
    result = CliRunner().invoke(app, ["serve", "--store", sqlite_url, "--forbidden-words", str(tmp_path / "no.txt")])
    assert result.exit_code == 1
    assert "no.txt: No such file or directory." in result.output


async def test_nobody_passes_for_a_bot_or_the_host(serve, connect):
    node = await serve()
    ada = await connect(node, name="Hard bot")
    assert "bot" not in ada.welcome.name
    bots = ("Еasy bоt 2", "hardbot", "Ada (B0T)", "Hard bọt", "B o T")
    hosts = ("ΗΟSΤ", "ADMlN", "The_Moderator", "DoubleSolitaire", "Høst", "The Hóst", "Hostˑ", "Adm¡n", "Hos7")
    for name in (*bots, *hosts):
        assert (await refusal(ada.ask("rename", name=name))).key == "refusal-reserved-name"
    for name in ("Abbot", "Ghost", "Badminton", "Solitaire Sam", "Bo 7", "Bo T.", "Mo D", "Anna Høst", "Вот так"):
        assert (await ada.ask("rename", name=name)).name == name


@pytest.mark.parametrize("language", LANGUAGES)
async def test_nobody_passes_for_a_bot_in_another_language(serve, connect, language):
    program = await connect(await serve(), name="Ada", bot=True)  # It may use the word "bot".
    for level in ("easy", "medium", "hard"):
        name = worded(language, "bot-name-numbered", level=level, number=2)
        assert (await refusal(program.ask("rename", name=name))).key == "refusal-reserved-name"


async def test_a_forbidden_name_is_refused_and_still_connects(serve, connect, tmp_path):
    (file := tmp_path / "words.txt").write_text("spam")
    node = await serve(forbidden_words=file)
    ada = await connect(node, name="Spam")
    assert (await connect(node, token=ada.welcome.token, name="SPAM")).welcome.name == ada.welcome.name != "Spam"
    code = (await ada.ask("create_club")).code
    naming = {"rename": {}, "create_club": {}, "change_club": {"code": code}, "create_tournament": {"minutes": 5}}
    for kind, fields in naming.items():
        assert (await refusal(ada.ask(kind, name="Spam night", **fields))).key == "refusal-forbidden-name"


async def test_names_from_before_the_list_are_not_shown_while_it_has_their_word(serve, connect, clock, told):
    node = await serve(clock=clock)
    ada, bo = await connect(node, name="Spam"), await connect(node, name="Bo")
    await beat(ada, bo)
    club = (await ada.ask("create_club", name="Spam fans")).code
    tournament = (await ada.ask("create_tournament", name="Spam cup", minutes=5, club=club)).code

    forbid(node.app.store, WORDS)
    stand_in = (await connect(node, token=ada.welcome.token, name="Spam")).welcome.name
    assert (await told(bo, "leaders")).leaders[0].name == stand_in != "Spam"
    for kind, fields in {
        "join_club": {"code": club},
        "join_tournament": {"code": tournament},
        "statistics": {},
    }.items():
        assert "Spam" not in (await ada.ask(kind, **fields)).model_dump_json()

    forbid(node.app.store, WordList([]))
    assert (await told(bo, "leaders")).leaders[0].name == "Spam"
