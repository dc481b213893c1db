#!/usr/bin/env python
"""In a checkout, this is the `peacetable` command; with no arguments it lists the subcommands."""

import sys

from facilitation.site.cli import main

if __name__ == "__main__":
    if len(sys.argv) == 1:
        sys.argv.append("help")
    main()
