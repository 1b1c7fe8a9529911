import pytest


@pytest.fixture(autouse=True)
def own_surroundings(tmp_path, tmp_path_factory, monkeypatch):
    """Each test runs in an empty folder, in English, with no saved printer."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PNP_CONFIG", str(tmp_path_factory.mktemp("config")))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PNP_FONT_PATH", "")  # or the machine's own fonts would stand in
    monkeypatch.delenv("PNP_LANG", raising=False)
    monkeypatch.setattr("pnp.cli.console._PATIENCE", float("inf"))  # or a busy machine would add progress lines


def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="replace the reference pictures that have changed")
