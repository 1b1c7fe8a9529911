from server_support import browser, page, picnic, preview, retype  # noqa: F401
