"""The role cards. Every man, and all that he says, is invented for this game."""

from dataclasses import dataclass

from games.words import N_

GROUNDS = {
    "religious": N_("Religious grounds"),
    "political": N_("Political grounds"),
    "humanitarian": N_("Humanitarian grounds"),
}


@dataclass(frozen=True)
class Role:
    """`kin` is the first name of the woman at home whom `life` mentions.

    `life` and `belief` are printed on the card. The computer opens its case with `statement`.
    """

    id: str
    name: str
    age: int
    town: str
    grounds: str
    kin: str
    trade: str
    life: str
    belief: str
    statement: str

    @property
    def first_name(self) -> str:
        return self.name.split()[0]


ROLES = {
    role.id: role
    for role in (
        Role(
            "edwin",
            "Edwin Thackray",
            24,
            "Kendal",
            "religious",
            "Hannah",
            N_("Bookbinder"),
            N_("He lives with his widowed mother, Hannah, and pays her rent."),
            N_(
                "A Quaker from birth, he believes that there is something of God in everyone, "
                "including the enemy."
            ),
            N_(
                "I was taught that there is something of God in every person. I cannot aim a "
                "rifle at that, whatever uniform it wears."
            ),
        ),
        Role(
            "owen",
            "Owen Prydderch",
            27,
            "Wrexham",
            "religious",
            "Megan",
            N_("Baker"),
            N_("He and his wife, Megan, run a small shop that is losing its customers."),
            N_("A Methodist lay preacher, he takes the command to love your enemies at its word."),
            N_(
                "On Sundays I tell people to love their enemies. I cannot preach that and then go "
                "out to kill mine."
            ),
        ),
        Role(
            "samuel",
            "Samuel Orrell",
            19,
            "Bolton",
            "religious",
            "Ruth",
            N_("Joiner"),
            N_("His brother is at the front. Only his sister, Ruth, still takes his side."),
            N_("He joined a Bible class at sixteen, and believes that only God may take a life."),
            N_(
                "I am no speaker. I only know that God gives life and I have no right to take it. "
                "I pray for my brother every night."
            ),
        ),
        Role(
            "harold",
            "Harold Nuttgrove",
            29,
            "Huddersfield",
            "political",
            "Edith",
            N_("Weaver"),
            N_("He and his wife, Edith, have a daughter who is two years old."),
            N_("A socialist and trade unionist, he sees German workers as his comrades."),
            N_(
                "A weaver in Saxony has done me no harm. Working people did not make this war, "
                "and I will not kill them for those who did."
            ),
        ),
        Role(
            "david",
            "David Lewinsky",
            22,
            "Leeds",
            "political",
            "Miriam",
            N_("Tailor"),
            N_("His mother, Miriam, came from Russia and fears any trouble with officials."),
            N_("He believes that no state has the right to order a person to kill."),
            N_(
                "My parents came here because this country did not force men into its army. No "
                "government owns my life, or the life of the man I would be sent to shoot."
            ),
        ),
        Role(
            "angus",
            "Angus Rennick",
            31,
            "Paisley",
            "political",
            "Jean",
            N_("Railway clerk"),
            N_("He is engaged to Jean, whose father no longer lets him into the house."),
            N_("He has campaigned for years for nations to settle their quarrels in a court."),
            N_(
                "This war will end in talks, as every war does. I say that the talks should begin "
                "now, and I will not help to put them off."
            ),
        ),
        Role(
            "walter",
            "Walter Penhallow",
            26,
            "Truro",
            "humanitarian",
            "Clara",
            N_("Schoolteacher"),
            N_("He shares a house with his sister, Clara. The school may dismiss him."),
            N_(
                "He belongs to no church or party, and holds that every human life is worth the "
                "same."
            ),
            N_(
                "I teach children that hurting someone never proves you right. I have no church "
                "or party behind me. I simply believe it."
            ),
        ),
        Role(
            "thomas",
            "Thomas Ferriby",
            21,
            "Lincoln",
            "humanitarian",
            "Alice",
            N_("Gardener"),
            N_("He was brought up by his aunt, Alice, who has nobody else."),
            N_(
                "He has seen the wounded carried from hospital trains, and will not do that to "
                "anyone."
            ),
            N_(
                "I have watched the wounded being carried from the trains. Somebody did that to "
                "each of them. I will not be that somebody."
            ),
        ),
        Role(
            "leonard",
            "Leonard Askwith",
            33,
            "Bristol",
            "humanitarian",
            "Nora",
            N_("Piano tuner"),
            N_("His wife, Nora, has lost a brother in the war and does not agree with him."),
            N_("He worked in Leipzig for three years, and cannot think of its people as enemies."),
            N_(
                "I lived among Germans for three years, and they were kind to me. They grieve as "
                "we do. I cannot add to the grief on either side."
            ),
        ),
    )
}
