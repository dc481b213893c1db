"""The history's hard words. Each meaning keeps to the shipped sources."""

from debrief.declarations.glossary import HardWord
from games.words import N_

GLOSSARY = (
    HardWord(
        N_("tribunal, tribunals"),
        N_("A group of local people. They said if a man had to join the army or not."),
    ),
    HardWord(N_("conscription"), N_("A law that makes people join the army.")),
    HardWord(N_("conscience"), N_("Your own sense of what is right and wrong.")),
    HardWord(
        N_("objector, objectors"), N_("A man who said no to fighting, as he felt it was wrong.")
    ),
    HardWord(N_("absolutist, absolutists"), N_("A man who would do no work at all for the war.")),
    HardWord(
        N_("alternativist, alternativists"),
        N_("A man who would do other work, if the army did not run it."),
    ),
    HardWord(
        N_("non-combatant, non-combatants"),
        N_("A man who would serve in the army, but not use a gun."),
    ),
    HardWord(N_("exemption, exempted"), N_("Being let off. The man did not have to fight.")),
    HardWord(N_("appeal, appeals"), N_("To ask a higher court to look at your case again.")),
    HardWord(
        N_("Military Representative"),
        N_("The man who spoke for the army at a hearing. He was not one of the judges."),
    ),
    HardWord(N_("court martial, court-martialled"), N_("A trial in a court run by the army.")),
    HardWord(N_("civilian"), N_("Not part of the army.")),
    HardWord(N_("called up, call-up"), N_("Told by law to join the army.")),
    HardWord(N_("the front"), N_("The place where the fighting is.")),
    HardWord(N_("shell shock"), N_("An old name for the harm that war can do to the mind.")),
    HardWord(N_("shell, shells"), N_("A bomb fired from a big gun.")),
    HardWord(N_("plaque"), N_("A metal plate, made so that a person is not forgotten.")),
    HardWord(N_("quarry"), N_("A place where stone is cut out of the ground.")),
    HardWord(N_("Quaker, Quakers"), N_("A member of a Christian group that is against all war.")),
    HardWord(N_("pacifist"), N_("A person who is against all war.")),
    HardWord(N_("tuberculosis"), N_("An illness of the lungs that can kill.")),
    HardWord(N_("Parliament"), N_("The people who make the laws, and the place where they meet.")),
)
