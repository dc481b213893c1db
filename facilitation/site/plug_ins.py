"""What the site does for games from other packages."""

from importlib.resources import files
from pathlib import Path

from games.registry import GAMES


def folders(name: str) -> list[Path]:
    """The folder of this name, such as templates, in each package that has a game."""
    packages = dict.fromkeys(type(game).__module__.partition(".")[0] for game in GAMES.values())
    return [path for one in packages if (path := Path(str(files(one) / name))).is_dir()]
