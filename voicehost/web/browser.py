"""Opens the page for the user."""

import os
import subprocess
import sys
from contextlib import suppress


def open_in_browser(url: str) -> None:
    """Without a desktop it does nothing, since a text browser would take over the terminal."""
    desktop = any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))
    if sys.platform == "linux" and not desktop:
        return
    # In a process of its own, which may wait for the browser, and whose chatter goes nowhere.
    nowhere = subprocess.DEVNULL
    with suppress(OSError):
        subprocess.Popen(
            [sys.executable, "-P", "-m", "webbrowser", "-t", url],
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            start_new_session=True,
        )
