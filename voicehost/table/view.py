"""What the table's page may show. A view lists what everyone may see, and holds nothing else."""

from collections.abc import Mapping
from typing import Any, TypedDict

View = Mapping[str, Any]
"""Plain data. `scene` names the page's way to draw it, and `choices` are things to say."""


class Timer(TypedDict):
    seconds: float
    left: float
