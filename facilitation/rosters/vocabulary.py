"""The words that school systems use, compared without case, accents, spaces or punctuation."""

import re
import unicodedata
from typing import Literal

#: A "name" is the surname beside a first name, the first name beside a surname, else the whole.
#: A "nickname" and a "usage" name are the given and the family name that somebody goes by.
Part = Literal[
    "first", "particle", "last", "second_last", "name", "full", "reversed", "nickname", "usage"
]


def fold(text: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", text.casefold())))


def words_of(text: str) -> frozenset[str]:
    return frozenset(fold(word) for word in text.split(","))


FIRST = words_of(
    """first name, first names, first, given name, given names, forename, forenames, fname,
    Christian name, first name MI, first & middle name, first and middle names,
    Vorname, Vornamen, prénom, prénoms, nombres, nome próprio, primeiro nome, voornaam, voornamen,
    förnamn, fornavn, fornavne, etunimi, etunimet, nombre de pila, primer nombre, eiginnafn,
    imię, imiona, křestní jméno, keresztnév, utónév, prenume, ime,
    vardas, όνομα, 名, الاسم الأول, שם פרטי"""
)
LAST = words_of(
    """last names, surnames, nom de naissance, nom patronymique, slektsnavn, kenninafn,
    last name, last, surname, family name, long name, lname, Nachname, Familienname, Zuname,
    Langname, nom de famille, apellido, apellidos, apellido(s), primer apellido, apellido paterno,
    cognome, cognoms, sobrenome, apelido, achternaam, efternamn, etternavn, efternavn, sukunimi,
    nazwisko, příjmení, priezvisko, vezetéknév, prezime, priimek, pavardė, soyad, soyadı, soyisim,
    фамилия, прізвище, επώνυμο, 姓, 성, اسم العائلة, שם משפחה"""
)
PARTS: dict[Part, frozenset[str]] = {
    "first": FIRST,
    "last": LAST,
    "particle": words_of("tussenvoegsel, tussenvoegsels, voorvoegsel, Namenszusatz"),
    "second_last": words_of("segundo apellido, apellido materno"),
    "name": words_of(
        """name, names, Namen, nom, noms, nombre, nome, naam, namn, navn, nafn, nimi, jméno,
        meno, név, nume, ad, adı, isim, имя, ім'я, 이름, الاسم, שם"""
    ),
    "full": words_of(
        """student, students, pupil, pupils, learner, learners, participant, participants, child,
        attendee, full name, display name, sortable name, Schüler, Schülerin, Schüler/in,
        Schüler*innen, Lernende, Teilnehmer, Teilnehmer/in, Teilnehmende, vollständiger Name,
        Anzeigename, élève, élèves, nom complet, alumno, alumna, alumno/a, alumnos, estudiante,
        nombre completo, nome completo, aluno, alunno, studente, leerling, elev,
        volledige naam, leerlingnaam, fullständigt namn, fullt navn, fulde navn,
        elevnamn, elevnavn, oppilas, koko nimi, uczeń, žák,
        ad soyad, adı soyadı, öğrenci, ФИО, ПІБ, ученик, ονοματεπώνυμο, 姓名, 氏名, 名前, 성명,
        họ và tên, họ tên, اسم الطالب, الاسم الكامل, שם מלא"""
    ),
    "nickname": words_of(
        """preferred name, preferred first name, preferred forename, preferred given name, known as,
        preferred, preferred first, pref name, pref first name, preferred full name, nickname,
        chosen name, chosen first name, chosen forename, goes by, goes by name, name used,
        used name, lived name, lived first name, usual name, usual first name, known as name,
        first name preferred, known as forename, known as first name, alias first name,
        Rufname, Spitzname, Wunschname, bevorzugter Name, bevorzugter Vorname, gewählter Vorname,
        prénom d'usage, prénom usage, prénom usuel, prénom choisi, prénom préféré, surnom,
        nombre preferido, nombre social, nombre de uso, nombre usual, nombre elegido,
        nombre sentido, apodo, nome social, roepnaam, voorkeursnaam, tilltalsnamn, smeknamn,
        kallenavn, foretrukket navn, foretrukket fornavn, kaldenavn, kutsumanimi"""
    ),
    "usage": words_of(
        """preferred surname, preferred last name, preferred family name, preferred last,
        chosen surname, chosen last name, usual surname, usual last name, known as surname,
        lived last name, last name preferred, surname preferred, alias last name, usage name,
        nom d'usage, nom usage, nom usuel, Gebrauchsname, bevorzugter Nachname, apellido preferido,
        apellidos preferidos, roepachternaam, voorkeursachternaam, foretrukket etternavn"""
    ),
}
#: Headings that are surnames too.
ALSO_SURNAMES = words_of("child, last")
_OFFICIAL = "legale?|official|officiele?|offizieller|amtlicher|oficial|juridisk"
#: Words around a heading that do not change it: "Student's legal surname", "Nom de l'élève".
QUALIFIER = re.compile(
    r"^(your|students?|pupils?|learners?|childs?|participants?|schuler(in(nen)?)?|sus|ogrenci|学生)?"
    rf"({_OFFICIAL})?|({_OFFICIAL}|of(the)?(student|pupil)|desschulers|schuler(in)?|deleleve|eleve"
    r"|delalumn[oa]|delestudiante|leerling|elev|ucznia)$"
)

IDENTITY = words_of(
    """email, email address, user email, mail, E-Mail-Adresse, courriel, correo, id, student id,
    user id, SIS user id, username, Benutzername, participant id"""
)
#: Headings of a meeting's log, which lists a person each time that they come or go.
LOG = words_of("user action, join time, Benutzeraktion, Beitrittszeit")
NOT_A_STUDENT = words_of(
    """points possible, points, max points, date, due date, total, totals, total students, sum,
    count, average, class average, overall average, mean, median, test student, student test,
    null, none, Punkte, mögliche Punkte, Datum, Summe, Gesamt, Anzahl, Anzahl Schüler, Durchschnitt,
    Klassendurchschnitt, Mittelwert, Testschüler, Teststudent, moyenne, promedio, fecha, puntos,
    attendee, students, pupils, Schüler"""
)
NOTHING = words_of("n/a, none, null, unknown, same, keine, aucun, néant, ninguno, geen, nvt, -")
PARTICLES = words_of("van, von, de, der, den, del, dos, la, las, los, ter, ten")
TITLE_WORDS = words_of(
    """class, classlist, list, roster, register, period, group, grade, year, table, teacher, export,
    generated, exported, printed, Klasse, Klassenliste, Liste, Namensliste, Schülerliste, Kursliste,
    Kurs, Gruppe, Schuljahr, Lehrkraft, classe, clase, lista, klas"""
)
LABELS = words_of(
    "guest, external, unverified, me, Gast, extern, nicht überprüft, invité, invitado"
)


def is_blank(cell: str) -> bool:
    """Empty, or a way of writing "nothing". Na is a name."""
    return fold(cell) in NOTHING and cell != "Na" and not re.search(r"\d", cell)


def is_official(heading: str) -> bool:
    return re.search(_OFFICIAL, fold(heading)) is not None


def is_one_of(heading: str, words: frozenset[str]) -> bool:
    keys = [fold(text) for text in _spellings(heading)]
    return any(key in words or QUALIFIER.sub("", key) in words for key in keys)


def _spellings(heading: str) -> tuple[str, ...]:
    return heading, re.sub(r"[(\[（].*", "", heading), heading.rpartition(".")[2]


def part_named(heading: str) -> Part | None:
    """Which part of a name a column with this heading holds."""
    for text in _spellings(heading):
        key = fold(text)
        for candidate in (key, QUALIFIER.sub("", key)):
            for part, words in PARTS.items():
                # "Apellido 1" is a heading, but "Student 1" stands in for somebody.
                if candidate in words and not (part == "full" and re.search(r"\d", text)):
                    return part
    return _both_parts(fold(heading))


def _both_parts(key: str) -> Part | None:
    """Headings such as "Surname, forename" and "Nombre y apellidos"."""
    firsts, lasts = FIRST | PARTS["name"], LAST | PARTS["name"]
    for cut in range(2, min(len(key), 20)):
        head = key[:cut]
        tails = {key[cut:], re.sub("^(and|und|et|[yeia])", "", key[cut:])}
        if head in firsts and tails & lasts:
            return "full"
        if head in lasts and tails & firsts:
            return "reversed"
    return None
