"""The sound card, endpointing, recognisers, voices and echo."""

import os

# ONNX Runtime, which Piper uses, reports to Microsoft unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
