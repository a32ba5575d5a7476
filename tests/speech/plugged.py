"""A microphone and a speaker with no game, in a process of their own, as PortAudio needs.

It runs each line of standard input as Python, and prints what happens as events.
"""

import json
import sys
import threading
import time

import numpy as np

from voicehost.speech import sound_card
from voicehost.table.inputs import Trouble


def tell(event, **fields):
    sys.stdout.write(json.dumps({"event": event, **fields}) + "\n")
    sys.stdout.flush()


def report(happened):
    if isinstance(happened, Trouble):
        tell("notice", say=happened.message, pauses=happened.pauses)
    else:
        tell("mended", say=happened.message)


def listen():
    while not closing.is_set():
        heard.extend(frame for _, frame in microphone.frames(wait=0.1))


def wait_for_sound(seconds):
    due = len(heard) + seconds / sound_card.FRAME_SECONDS
    while len(heard) < due:
        time.sleep(0.02)


def beep():
    """Half a second at 440 Hz."""
    times = np.arange(speaker.rate // 2) / speaker.rate
    speaker.play((0.5 * np.sin(2 * np.pi * 440 * times)).astype(np.float32))
    speaker.drain()


heard, closing = [], threading.Event()
speaker = sound_card.Speaker(sys.argv[2] or None, report)
microphone = sound_card.Microphone(sys.argv[1] or None, report)
listening = threading.Thread(target=listen)
listening.start()
for line in sys.stdin:
    tell("done", value=eval(line))
closing.set()
listening.join()
microphone.close()
speaker.close()
