"""Build the folder for Windows, as a zip in dist/. It can be built on any system."""

import argparse
import os
from pathlib import Path

import bootstrap

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=bootstrap.ROOT / "dist", metavar="FOLDER")
    destination = parser.parse_args().into.absolute()
    bootstrap.install("requirements.txt", "scripts/windows/requirements.txt")
    os.chdir(bootstrap.ROOT / "scripts")
    bootstrap.run("-m", "windows.folder", str(destination))
