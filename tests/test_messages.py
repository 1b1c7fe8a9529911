"""The catalogues are whole, agree with each other and with the source, and no message is written in the source."""

import ast
import pickle
import re
import string
import tomllib

import pytest
from support import ROOT

from pnp.core.messages import CATALOGUES, clauses, languages, listed, message_of, msg

SOURCES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in sorted((ROOT / "pnp").rglob("*.py"))}
PACKAGES = sorted({path.parent.relative_to(ROOT / "pnp").as_posix() for path in SOURCES})
SPEAKERS = {
    "Fault",
    "Diagnostic",
    "error",
    "warn",
    "say",
    "tell",
    "ValueError",
    "BadValue",
    "BadParameter",
    "phrase",
    "counted",
}


def catalogue(lang):
    files = sorted((CATALOGUES / lang).glob("*.toml"))
    return {f"{f.stem}.{key}": text for f in files for key, text in tomllib.loads(f.read_text("utf-8")).items()}


def arguments_of(text):
    texts = text.values() if isinstance(text, dict) else [text]
    names = {re.split(r"[.\[]", name)[0] for each in texts for _, name, _, _ in string.Formatter().parse(each) if name}
    return names | ({"count"} if isinstance(text, dict) else set())


def calls(tree, names):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in names:
            yield node


@pytest.mark.parametrize("lang", languages()[1:])
def test_each_catalogue_has_every_message_with_its_arguments(lang):
    english, other = catalogue("en"), catalogue(lang)
    assert sorted(english.keys() ^ other.keys()) == []
    assert [
        key for key in english if arguments_of(english[key]) - {"count"} != arguments_of(other[key]) - {"count"}
    ] == []


def test_the_chinese_catalogue_is_in_chinese():
    sentences = {key: str(text) for key, text in catalogue("zh-TW").items()}
    prose = {key: re.sub(r"`.*?`|\{.*?\}|--[\w-]+", "", text) for key, text in sentences.items()}
    assert [
        key for key, text in prose.items() if re.search("([a-z]+ ){3}", text) and not re.search("[一-鿿]", text)
    ] == []


def test_the_source_asks_for_messages_that_exist_and_gives_their_arguments():
    english, wrong = catalogue("en"), []
    for path, tree in SOURCES.items():
        for call in calls(tree, {"msg"}):
            key = call.args[0]
            given = {each.arg for each in call.keywords}
            for each in (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,):
                if isinstance(each, ast.Constant) and not (
                    each.value in english and (None in given or arguments_of(english[each.value]) <= given)
                ):
                    wrong.append(f"{path.name}:{call.lineno} {each.value}")
    assert wrong == []


def test_every_message_is_used():
    """By its whole key, or by the start of a key that an f-string completes."""
    nodes = [node for tree in SOURCES.values() for node in ast.walk(tree)]
    whole = {node.value for node in nodes if isinstance(node, ast.Constant)}
    whole |= set(re.findall(r'"(install\.\w+)"', (ROOT / "run.py").read_text(encoding="utf-8")))
    starts = [node.values[0] for node in nodes if isinstance(node, ast.JoinedStr) and node.values]
    starts = tuple(each.value for each in starts if isinstance(each, ast.Constant) and "." in each.value)
    assert [key for key in catalogue("en") if key not in whole and not key.startswith(starts)] == []


@pytest.mark.parametrize("package", PACKAGES)
def test_no_message_is_written_in_the_source(package):
    found = []
    for path, tree in SOURCES.items():
        if path.parent == ROOT / "pnp" / package:
            said = [each for call in calls(tree, SPEAKERS) for each in (*call.args, *call.keywords)]
            assigned = [node for node in ast.walk(tree) if isinstance(node, ast.Assign)]
            said += [node.value for node in assigned if re.search(r"\b(message|hint)\b", ast.unparse(node.targets[0]))]
            for node in (node for each in said for node in ast.walk(each) if isinstance(node, ast.Constant)):
                if isinstance(node.value, str) and re.search(
                    r"(?<![-\w])(?!pnp )[A-Za-z]{2,} [a-z]{2,}|[一-鿿]", node.value
                ):
                    found.append(f"{path.name}:{node.lineno} {node.value[:40]}")
    assert found == []


def test_a_message_is_english_text_that_can_be_said_in_another_language():
    message = clauses(msg("core.choose_from", choices=listed("abc", "or", quoted=True)), None, msg("core.no_choices"))
    assert message == "choose from: `a`, `b` or `c`; there are none to choose from"
    assert message.in_language("zh-TW") == "可選的有：`a`、`b` 或 `c`；目前沒有可選的項目"
    assert message.in_language("fr") == message
    assert pickle.loads(pickle.dumps(message)).in_language("zh-HK") == message.in_language("zh-TW")
    assert message_of(ValueError(message)) is message


def test_a_users_braces_are_not_arguments():
    assert msg("core.did_you_mean", name="{name}").in_language("zh-TW") == "是不是要寫 `{name}`？"
