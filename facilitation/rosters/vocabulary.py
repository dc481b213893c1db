"""The words that school systems use, compared without case, accents, spaces or punctuation."""

import re
import unicodedata
from typing import Literal

#: A "name" is the surname beside a first name, the first name beside a surname, else the whole.
Part = Literal["first", "particle", "last", "second_last", "name", "full", "reversed", "nickname"]


def fold(text: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", text.casefold())))


def _words(text: str) -> frozenset[str]:
    return frozenset(fold(word) for word in text.split(","))


FIRST = _words(
    """first name, first names, first, given name, given names, forename, forenames, fname,
    Christian name, first name MI, first & middle name, first and middle names,
    Vorname, Vornamen, prénom, prénoms, nombres, nome próprio, primeiro nome, voornaam, roepnaam,
    förnamn, fornavn, etunimi, imię, imiona, křestní jméno, keresztnév, utónév, prenume, ime,
    vardas, όνομα, 名, الاسم الأول, שם פרטי"""
)
LAST = _words(
    """last names, surnames, nom d'usage,
    last name, last, surname, family name, long name, lname, Nachname, Familienname, Zuname,
    Langname, nom de famille, apellido, apellidos, apellido(s), primer apellido, apellido paterno,
    cognome, cognoms, sobrenome, apelido, achternaam, efternamn, etternavn, efternavn, sukunimi,
    nazwisko, příjmení, priezvisko, vezetéknév, prezime, priimek, pavardė, soyad, soyadı, soyisim,
    фамилия, прізвище, επώνυμο, 姓, 성, اسم العائلة, שם משפחה"""
)
PARTS: dict[Part, frozenset[str]] = {
    "first": FIRST,
    "last": LAST,
    "particle": _words("tussenvoegsel, tussenvoegsels, voorvoegsel, Namenszusatz"),
    "second_last": _words("segundo apellido, apellido materno"),
    "name": _words(
        """name, names, Namen, nom, noms, nombre, nome, naam, namn, navn, nimi, jméno, meno, név,
        nume, ad, adı, isim, имя, ім'я, 이름, الاسم, שם"""
    ),
    "full": _words(
        """student, students, pupil, pupils, learner, learners, participant, participants, child,
        attendee, full name, display name, sortable name, Schüler, Schülerin, Schüler/in,
        Schüler*innen, Lernende, Teilnehmer, Teilnehmer/in, Teilnehmende, vollständiger Name,
        Anzeigename, élève, élèves, nom complet, alumno, alumna, alumno/a, alumnos, estudiante,
        nombre completo, nome completo, aluno, alunno, studente, leerling, elev, uczeń, žák,
        ad soyad, adı soyadı, öğrenci, ФИО, ПІБ, ученик, ονοματεπώνυμο, 姓名, 氏名, 名前, 성명,
        họ và tên, họ tên, اسم الطالب, الاسم الكامل, שם מלא"""
    ),
    "nickname": _words(
        "preferred name, preferred first name, preferred forename, known as, nickname, Rufname"
    ),
}
#: Headings that are surnames too.
ALSO_SURNAMES = _words("child, last")
#: Words around a heading that do not change it: "Student's legal surname", "Nom de l'élève".
QUALIFIER = re.compile(
    r"^(your|students?|pupils?|learners?|childs?|participants?|schuler(in(nen)?)?|sus|ogrenci|学生)?"
    r"(legal)?|(of(the)?(student|pupil)|desschulers|schuler(in)?|deleleve|eleve|delalumno|ucznia)$"
)

ROLE = _words("role, roles, Rolle, Rollen, rôle, rol, ruolo, type, user type, Typ, Funktion")
STAFF = _words(
    """organizer, organiser, co-organizer, co-organiser, host, co-host, owner, teacher, co-teacher,
    editingteacher, non-editing teacher, instructor, TA, staff, administrator, manager, observer,
    parent, guardian, Organisator, Mitorganisator, Besitzer, Lehrer, Lehrerin, Lehrer/in, Lehrkraft,
    Trainer/in, organisateur, enseignant, professeur, organizador, profesor, docente, docent"""
)
IDENTITY = _words(
    """email, email address, user email, mail, E-Mail-Adresse, courriel, correo, id, student id,
    user id, SIS user id, username, Benutzername, participant id"""
)
#: Headings of a meeting's log, which lists a person each time that they come or go.
LOG = _words("user action, join time, Benutzeraktion, Beitrittszeit")
NOT_A_STUDENT = _words(
    """points possible, points, max points, date, due date, total, totals, total students, sum,
    count, average, class average, overall average, mean, median, test student, student test,
    null, none, Punkte, mögliche Punkte, Datum, Summe, Gesamt, Anzahl, Anzahl Schüler, Durchschnitt,
    Klassendurchschnitt, Mittelwert, Testschüler, Teststudent, moyenne, promedio, fecha, puntos,
    attendee, students, pupils, Schüler"""
)
NOTHING = _words("n/a, none, null, unknown") | {""}
TITLE_WORDS = _words(
    """class, classlist, list, roster, register, period, group, grade, year, table, teacher, export,
    generated, exported, printed, Klasse, Klassenliste, Liste, Namensliste, Schülerliste, Kursliste,
    Kurs, Gruppe, Schuljahr, Lehrkraft, classe, clase, lista, klas"""
)
LABELS = _words("guest, external, unverified, me, Gast, extern, nicht überprüft, invité, invitado")


def part_named(heading: str) -> Part | None:
    """Which part of a name a column with this heading holds."""
    for text in (heading, re.sub(r"[(\[（].*", "", heading), heading.rpartition(".")[2]):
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
