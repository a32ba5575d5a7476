"""Fetching and keeping pretrained models, and the one that compares meanings."""

import os

# ONNX Runtime reports to Microsoft unless this is set before it is imported. Whatever uses it,
# Piper included, finds its model through this package first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# Under Whisper, Intel's MKL would keep its largest buffers for good, and is no quicker for it.
os.environ.setdefault("MKL_DISABLE_FAST_MM", "1")
