import os

import pytest
import support

from pnp.core.diagnostics import Report
from pnp.core.messages import Message


@pytest.fixture(scope="session", autouse=True)
def folders_of_the_run(tmp_path_factory):
    """For pnp's cache and the shared builds. Each of xdist's workers has a folder within the run's."""
    own = tmp_path_factory.getbasetemp()
    folder = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    os.environ["PNP_CACHE"] = str(folder / "cache")
    support.SHARED = folder / "shared"
    support.SHARED.mkdir(exist_ok=True)


@pytest.fixture(autouse=True)
def own_surroundings(tmp_path, tmp_path_factory, monkeypatch):
    """Each test runs in an empty folder, in English, with no saved printer."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PNP_CONFIG", str(tmp_path_factory.mktemp("config")))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PNP_FONT_PATH", "")  # or the machine's own fonts would stand in
    monkeypatch.delenv("PNP_LANG", raising=False)
    monkeypatch.setattr("pnp.cli.console._PATIENCE", float("inf"))  # or a busy machine would add progress lines


@pytest.fixture(autouse=True)
def only_messages_that_can_be_translated(monkeypatch):
    """Formatting a Message gives plain English text, which no reading of the source can always see."""
    add = Report.add

    def checked(report, diagnostic, card=None):
        assert all(isinstance(text, Message) for text in (diagnostic.message, diagnostic.hint) if text), diagnostic
        add(report, diagnostic, card)

    monkeypatch.setattr(Report, "add", checked)


def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="replace the reference pictures that have changed")
