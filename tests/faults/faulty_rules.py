"""Runs Peacetable with a bug in War Game, which strikes only at the first student's table."""

from facilitation.site.cli import main
from games.registry import GAMES


def sabotage(step, name):
    sound = getattr(step, name)

    def faulty(*arguments):
        context = arguments[-1]
        if 1 in context.seating.students:
            raise RuntimeError("A bug in the rules")
        return sound(*arguments)

    setattr(step, name, faulty)


if __name__ == "__main__":
    for method in ("apply", "stop"):
        sabotage(type(GAMES["war_game"].play), method)
    main()
