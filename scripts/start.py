"""Install what Peacetable needs, and start it. Takes the arguments of the `peacetable` command."""

import sys

import bootstrap

if __name__ == "__main__":
    bootstrap.install("requirements.txt")
    bootstrap.run(str(bootstrap.ROOT / "manage.py"), *(sys.argv[1:] or ["start"]))
