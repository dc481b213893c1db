"""Install what the tests need, and run them. Takes the arguments of pytest, and --quick."""

import os
import sys

import bootstrap

SIDE_BY_SIDE = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]

if __name__ == "__main__":
    bootstrap.install("requirements.txt", "tests/requirements.txt")
    os.chdir(bootstrap.ROOT)
    arguments = sys.argv[1:]
    everything = arguments in ([], ["--quick"])
    bootstrap.run("-m", "pytest", *arguments, *(SIDE_BY_SIDE if everything else []))
