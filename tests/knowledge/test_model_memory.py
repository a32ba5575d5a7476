import subprocess
import sys

import pytest

from voicehost.speech.ears import open_ears

LOAD = """
import psutil
from voicehost.knowledge.bank import bank
from voicehost.knowledge.likeness import judge
asked = [group.sentences[0] for group in bank()[::100]]
before = psutil.Process().memory_info().rss
for question in asked:
    judge().sameness(question, "can you fly")
print((psutil.Process().memory_info().rss - before) >> 20)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems count freed memory differently")
def test_the_judge_holds_little_more_than_its_weights():
    done = subprocess.run([sys.executable, "-c", LOAD], capture_output=True, check=True)
    assert int(done.stdout) < 170  # megabytes, of which the weights are 85


def test_whisper_loads_from_a_folder_that_its_library_cannot_open(monkeypatch):
    monkeypatch.setattr("voicehost.speech.whisper_model.opens_by_name", lambda path: False)
    assert open_ears("whisper")
