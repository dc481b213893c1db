"""The tribunal's questions, and the computer's answers. All are written for the game."""

from dataclasses import dataclass

from games.words import N_, Translator


@dataclass(frozen=True)
class Question:
    """`answer` has to suit every role card and every stance."""

    text: str
    answer: str


QUESTIONS = {
    "since_when": Question(
        N_("How long have you held these views?"),
        N_("Since before I had words for them. The war only made me say them aloud."),
    ),
    "family_attacked": Question(
        N_("What would you do if your own family were attacked?"),
        N_(
            "I hope that I would stand in the way. That is not the same as going abroad to kill "
            "strangers."
        ),
    ),
    "in_your_place": Question(
        N_("If you stay at home, another man goes in your place. Is that fair?"),
        N_("No, and it troubles me. But I am not the one who sends him."),
    ),
    "proof": Question(
        N_("How can we tell your conscience from fear?"),
        N_(
            "You cannot see inside me. I can only say that it would have been easier to go with "
            "the others."
        ),
    ),
    "belgium": Question(
        N_("Belgium has been invaded. What do you say to its people?"),
        N_(
            "That they have been wronged, and that I do not believe more killing will put it right."
        ),
    ),
    "bread": Question(
        N_("Sailors risk their lives to bring your food. Why do you eat it?"),
        N_("Because I must eat. I am in their debt, and I cannot repay it by killing."),
    ),
    "wounded": Question(
        N_("Would you help a wounded soldier lying at your feet?"),
        N_("Yes, whichever army he belonged to. Nobody would need to order me."),
    ),
    "everyone": Question(
        N_("What would happen if everyone thought as you do?"),
        N_("If everyone did, on both sides, there would be no war to send me to."),
    ),
    "law": Question(
        N_("Parliament made this law. Why should you choose which laws to obey?"),
        N_("The same law allows for conscience. I have come here openly to ask for that."),
    ),
    "taxes": Question(
        N_("Your taxes pay for shells. Where do you draw the line?"),
        N_("I cannot keep my hands wholly clean. That is no reason to do the worst thing of all."),
    ),
    "police": Question(
        N_("Would you call a policeman, knowing that he might use force?"),
        N_("Yes. He brings one man before a court. A shell does not ask who is guilty."),
    ),
    "sacrifice": Question(
        N_("What have you ever given up for your beliefs?"),
        N_("Some friends, and my good name in our street. I know that others have lost far more."),
    ),
    "bereaved": Question(
        N_("What would you say to a mother whose son has been killed?"),
        N_("Very little. I would tell her that I am sorry, and I would listen."),
    ),
    "soldiers_wrong": Question(
        N_("Are the men in the trenches doing wrong?"),
        N_("I do not judge them. Many are following their conscience, as I am following mine."),
    ),
    "any_war": Question(
        N_("Do you object to all wars, or only to this one?"),
        N_(
            "This is the one that you ask me to fight in. I cannot think of one in which I could "
            "kill."
        ),
    ),
    "defeat": Question(
        N_("Would you rather see this country defeated than fight for it?"),
        N_("I dread defeat. I still cannot make myself believe that it is right to kill."),
    ),
    "freedom": Question(
        N_("Soldiers defend your freedom to speak here. What do you owe them?"),
        N_("Respect, and the truth. If that freedom is worth defending, I ought to use it."),
    ),
    "influence": Question(
        N_("Who put these ideas into your head?"),
        N_("I have listened and read, like anyone. But the decision is my own."),
    ),
    "mistaken": Question(
        N_("Wise and good people support this war. Might you be mistaken?"),
        N_("I might. I would rather be mistaken and have killed nobody."),
    ),
    "home": Question(
        N_("Have you thought what your refusal will cost those at home?"),
        N_("Every night. It is the hardest part, because they did not choose it."),
    ),
    "prison": Question(
        N_("Are you prepared to go to prison for this?"),
        N_("I am afraid of it. I hope that I would bear it, but nobody knows until he is there."),
    ),
    "air_raid": Question(
        N_("Would you shoot down an airship that was about to bomb a town?"),
        N_(
            "That is the hardest question. I would run to get people out. I do not think I could "
            "fire."
        ),
    ),
    "instead": Question(
        N_("How would you stop an invading army, if not by force?"),
        N_("I do not know that I could. People can refuse to obey it, and go on refusing."),
    ),
    "country": Question(
        N_("Do you love your country?"),
        N_(
            "Yes. I would like it to be a country that does not force a man against his conscience."
        ),
    ),
    "shorten": Question(
        N_("If fighting ended the war sooner and saved lives, would it be right?"),
        N_(
            "Both sides have been promising that since it began, and the lists of the dead grow "
            "longer."
        ),
    ),
    "afterwards": Question(
        N_("What will you tell children who ask what you did in the war?"),
        N_("That I said no, and why. They must make up their own minds about me."),
    ),
}


def scripted_answer(question: str | None, tr: Translator) -> str:
    if question is None:
        return tr.gettext("I have no clever answer to that. I only know that I cannot kill.")
    return tr.gettext(QUESTIONS[question].answer)
