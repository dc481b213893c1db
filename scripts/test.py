"""Install what the tests need, and run them. Takes the arguments of pytest, and --quick."""

import os
import sys

import bootstrap

#: One more than there are cores, since a test often waits for a server or a clock.
WORKERS = min(4, (os.cpu_count() or 1) + 1)
SIDE_BY_SIDE = [f"--numprocesses={WORKERS}", "--dist=loadfile", "--no-loadscope-reorder"]

if __name__ == "__main__":
    bootstrap.install("requirements.txt", "tests/requirements.txt")
    os.chdir(bootstrap.ROOT)
    arguments = sys.argv[1:]
    everything = arguments in ([], ["--quick"])
    bootstrap.run("-m", "pytest", *arguments, *(SIDE_BY_SIDE if everything else []))
