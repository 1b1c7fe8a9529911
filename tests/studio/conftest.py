import pytest
from server_support import browser, page, picnic, preview, retype  # noqa: F401


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    """Where new games go."""
    monkeypatch.setattr("pnp.studio.games.user_documents_dir", lambda: str(tmp_path / "Documents"))
    return tmp_path / "Documents" / "pnp"


@pytest.fixture
def studio(preview):  # noqa: F811
    return lambda game=None, **choice: preview(game, command="studio", **choice)
