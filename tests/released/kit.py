"""Each folder here was made by the release that it is named after, and never changes."""

from pathlib import Path

import pytest

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/names.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
