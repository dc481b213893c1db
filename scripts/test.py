"""Install what the tests need, and run them. Takes the arguments of pytest."""

import os
import sys

import bootstrap

SIDE_BY_SIDE = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]

if __name__ == "__main__":
    bootstrap.install("requirements.txt", "tests/requirements.txt")
    os.chdir(bootstrap.ROOT)
    bootstrap.run("-m", "pytest", *(sys.argv[1:] or SIDE_BY_SIDE))
