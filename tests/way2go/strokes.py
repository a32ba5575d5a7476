from pathlib import Path

from voicehost.games.way2go.trail_files import lettered

ALONG_A = [f"/pen {x} {y}" for x, y in lettered("A").points[1:]]
OFF = "/pen -1 0.86"
"""From the start of trail A, straight over its edge."""
SHORT_TRAIL = str(Path(__file__).with_name("trail-v1.yaml"))
OWN_CODE = str(Path(__file__).with_name("code-v1.yaml"))
