"""War Game's practice and slides. They give both choices the same room, and name no goal."""

from games.practice import Do, Look, Play, Practice, Slide, Tap
from games.war_game.scenario import BLUE, DOMESTIC, FOREIGN, GREEN
from games.words import N_

_FARMLAND = '[data-territory="farmland"] .war-plot'

PRACTICE = Practice(
    deal=(("skirmish", "raid", "ambush"), ("shelling", "air_strike", "bombardment"), ("raid",)),
    script=(
        Play(BLUE, {"type": "open", "foreign": 2}, seen=False),
        Do(
            GREEN,
            {"type": "open", "foreign": 2},
            (
                Tap(
                    N_("You are Green. Take five cards: three domestic, two foreign."),
                    ".war-mixes button:nth-child(3)",
                    N_("In the game any mix will do. For now, take 3 + 2."),
                ),
            ),
        ),
        Look(
            N_("Green and blue figures share each territory. The flag shows who has more."),
            _FARMLAND,
            name="start",
        ),
        Look(N_("Each turn you use one card: to attack, or to rebuild and pass."), ".war-hand"),
        Do(
            GREEN,
            {"type": "rebuild", "card": "ambush", "territory": None},
            (
                Tap(N_("Try passing first. Tap Ambush."), '[data-card="ambush"]'),
                Tap(N_("Give the card up: tap “Rebuild and pass”."), "[data-choose=rebuild]"),
                Tap(
                    N_("Nothing happens until you confirm. Tap to confirm."),
                    "[data-commit=rebuild]",
                ),
            ),
        ),
        Play(BLUE, {"type": "attack", "card": "raid", "targets": ["farmland"]}),
        Look(
            N_("Blue chose to attack. That leaves a destruction chip."),
            _FARMLAND,
            name="attacked",
        ),
        Look(N_("Removed figures go into the Red Lake. They never come back."), ".war-lake"),
        Do(
            GREEN,
            {"type": "draw", "deck": FOREIGN},
            (Tap(N_("Whoever is attacked draws a card. Draw one."), ".war-deck.war-foreign"),),
        ),
        Do(
            GREEN,
            {"type": "attack", "card": "skirmish", "targets": ["capital"]},
            (
                Tap(N_("Now see how an attack works. Tap Skirmish."), '[data-card="skirmish"]'),
                Tap(N_("The card says what it would do. Tap “Attack”."), "[data-choose=attack]"),
                Tap(N_("Tap the Capital."), '[data-territory="capital"] .war-spot'),
                Tap(N_("You see the result first. Confirm it."), "[data-commit=attack]"),
            ),
        ),
        Play(BLUE, {"type": "draw", "deck": DOMESTIC}),
        Play(BLUE, {"type": "rebuild", "card": "skirmish", "territory": None}),
        Look(N_("Blue drew a card, then chose to pass."), ".caption"),
        Do(
            GREEN,
            {"type": "rebuild", "card": "raid", "territory": "farmland"},
            (
                Tap(N_("Any card can rebuild. Tap Raid."), '[data-card="raid"]'),
                Tap(N_("Tap “Rebuild and pass”."), "[data-choose=rebuild]"),
                Tap(N_("Tap the Farmland."), '[data-territory="farmland"] .war-spot'),
                Tap(N_("One destruction chip will go. Confirm it."), "[data-commit=rebuild]"),
            ),
        ),
        Look(
            N_("The game ends when both hands are empty. How you play is up to you."),
            name="rebuilt",
        ),
    ),
)

SLIDES = (
    Slide(N_("Green and Blue share the land around one lake."), "land", "start"),
    Slide(N_("On your turn, use one card. You choose how."), "choice", "start"),
    Slide(N_("Attack: figures go into the lake. The other side draws a card."), "hit", "attacked"),
    Slide(N_("Rebuild and pass: one destruction chip goes."), "mended", "rebuilt"),
    Slide(N_("The game ends when both hands are empty."), "hands", "rebuilt"),
)
