"""A model on ONNX Runtime."""

from pathlib import Path
from typing import Any

from voicehost.models.memory import give_back, opens_by_name


def open_session(path: Path, threads: int = 0) -> Any:
    """With no number of threads, it takes one for each core."""
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.intra_op_num_threads = threads
    # An arena doubles to fit the longest sentence so far, and never shrinks.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    model = str(path) if opens_by_name(path) else path.read_bytes()
    session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    give_back()
    return session
