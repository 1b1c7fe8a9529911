"""Where a user's own settings are kept."""

import os
from pathlib import Path


def settings_folder() -> Path:
    from platformdirs import user_config_dir

    return Path(os.environ.get("PNP_CONFIG") or user_config_dir("pnp", appauthor=False))
