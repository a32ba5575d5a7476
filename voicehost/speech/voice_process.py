"""The child process of `SystemVoice`. Reads `[text, path]` lines, and answers each with one."""

import json
import os
import sys
import threading

WORDS_A_MINUTE = 175


def serve() -> None:
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # the drivers print
    import pyttsx3

    engine = pyttsx3.init()
    engine.setProperty("rate", WORDS_A_MINUTE)
    # With espeak, runAndWait can return before the file is written.
    # It can also cancel a line that follows closely on the last, when the machine is busy.
    finished, cancelled = threading.Event(), threading.Event()

    def on_finish(completed: bool, **_: object) -> None:
        if not completed and sys.platform == "linux":
            cancelled.set()
        finished.set()

    engine.connect("finished-utterance", on_finish)
    for request in sys.stdin:
        text, path = json.loads(request)
        finished.clear()
        engine.save_to_file(text, path)
        engine.runAndWait()
        finished.wait(timeout=2)
        print("cancelled" if cancelled.is_set() else "done", file=replies, flush=True)


if __name__ == "__main__":
    serve()
