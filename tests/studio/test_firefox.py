"""From an edit to a download in Firefox, which Playwright cannot drive as Debian builds it."""

import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from server_support import PATIENCE
from support import chars_by_page, squeezed, write

marionette = pytest.importorskip("marionette_driver", reason="it needs Python 3.12 or earlier")
Keys = marionette.keys.Keys

SETTINGS = {
    "marionette.port": 0,
    "browser.download.folderList": 2,
    "browser.download.useDownloadDir": "true",
    "pdfjs.disabled": "true",
    "network.dns.disabled": "true",  # so that it asks nobody for updates
}


@pytest.fixture
def firefox():
    program = next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)
    if not program:
        pytest.skip("there is no Firefox on PATH")
    settings = SETTINGS | {"browser.download.dir": f'"{Path.cwd().as_posix()}"'}
    profile = write("profile/user.js", "".join(f'user_pref("{k}", {v});\n' for k, v in settings.items())).parent
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile, "--window-size=1400,900"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | {"HOME": str(profile)}, **quiet) as process:
        try:
            port = written(profile / "MarionetteActivePort", bool)
            driver = marionette.marionette.Marionette(port=int(port))
            driver.start_session()
            yield driver
            driver.delete_session()
        finally:
            process.terminate()


def written(file, is_whole):
    deadline = time.monotonic() + PATIENCE
    while not (file.exists() and is_whole(file.read_bytes())) and time.monotonic() < deadline:
        time.sleep(0.1)
    return file.read_bytes()


def test_a_cell_is_typed_a_design_edit_is_undone_and_the_pdf_is_downloaded(firefox, studio):
    def shown(selector, text=""):
        def found(driver):
            every = driver.find_elements("css selector", selector)
            return next(
                (each for each in every if text in each.text and each.is_displayed() and each.is_enabled()), None
            )

        return marionette.Wait(firefox, PATIENCE, ignored_exceptions=marionette.errors.StaleElementException).until(
            found
        )

    table = write("deck/picnic.csv", "name,text\nApple,Draw two cards.\nAnt,Run.\n")
    firefox.navigate(studio(table).address)
    shown("[role=gridcell]", "Run.").click()
    firefox.actions.sequence("key", "keyboard").send_keys("Hide." + Keys.ENTER).perform()
    assert written(table, lambda data: b"Hide." in data) == b"name,text\nApple,Draw two cards.\nAnt,Hide.\n"

    shown("[data-view=design]").click()
    shown("[role=treeitem]", "Whole card")
    shown("#design button", "Add shape").click()
    shown("#design button", "Shield").click()
    shown("[role=treeitem][aria-selected=true]", "Shield")
    firefox.actions.sequence("key", "keyboard").key_down(Keys.CONTROL).send_keys("z").key_up(Keys.CONTROL).perform()
    shown("[aria-label=Redo]")

    shown("[data-view=print]").click()
    shown("#print .downloads button").click()
    written(pdf := Path("picnic-cards.pdf"), lambda data: b"%%EOF" in data)
    text = squeezed("".join(char["text"] for char in chars_by_page(pdf)[0]))
    assert "Hide." in text and "Run." not in text and os.listdir("deck") == ["picnic.csv"]
