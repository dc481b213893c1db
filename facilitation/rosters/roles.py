"""The words for who somebody is in a school: a student, an adult, or someone who has left."""

import re

from facilitation.rosters.vocabulary import fold, words_of

ROLE = words_of(
    """role, roles, type, user type, user role, account type, person type, member type, position,
    course role, class role, enrollment type, enrolment type, job title, category, profile,
    Rolle, Rollen, Typ, Funktion, Benutzertyp, Benutzerrolle, Personentyp, Personenart,
    rôle, rôles, fonction, profil, qualité, catégorie, type d'utilisateur, rol, perfil, tipo, cargo,
    tipo de usuario, ruolo, functie, soort, roll, roller, rooli, brukertype, brugertype,
    användartyp, befattning, stilling, hlutverk"""
)
STUDENT = words_of(
    """student, students, pupil, pupils, learner, learners, child, children, member, members,
    participant, participants, attendee, presenter, classmates, student enrollment,
    Schüler, Schülerin, Schüler/in, Schüler*innen, Schülerinnen und Schüler, SuS, Studentin, Kind,
    Kinder, Lernende, Lernender, Teilnehmer, Teilnehmerin, Teilnehmende, Mitglied, Referent,
    élève, élèves, étudiant, étudiante, étudiants, apprenant, membre,
    alumno, alumna, alumno/a, alumnos, alumnado, estudiante, estudiantes, miembro, aluno, alunno,
    studente, leerling, leerlingen, studenten, deelnemer, cursist, lid, elev, elever, studerende,
    deltaker, deltager, deltagare, medlem, oppilas, oppilaat, opiskelija, nemandi"""
)
STAFF = words_of(
    """organizer, organiser, co-organizer, co-organiser, host, co-host, owner, teacher, teachers,
    co-teacher, editingteacher, non-editing teacher, headteacher, instructor, instructors, lecturer,
    professor, faculty, educator, TA, TAs, HLTA, LSA, SNA, SENCO, aide, aides, assistant,
    assistants, para, paraprofessional, paraeducator, coach, coaches, tutor, tutors, mentor,
    trainer, staff, employee, admin, administrator, manager, observer, designer, grader, proctor,
    principal, counselor, counsellor, librarian, nurse, therapist, psychologist, interpreter,
    substitute, volunteer, supervisor, coordinator, facilitator, secretary, adult, adults, parent,
    parents, guardian, guardians, relative, course creator, social worker, support worker,
    teacher enrollment, TA enrollment, observer enrollment, designer enrollment,
    Organisator, Mitorganisator, Besitzer, Lehrer, Lehrerin, Lehrer/in, Lehrer*innen, Lehrkraft,
    Lehrkräfte, Lehrperson, Lehrende, Trainer/in, Dozent, Dozentin, Referendar, Referendarin,
    Erzieher, Erzieherin, Praktikant, Praktikantin, Mitarbeiter, Mitarbeiterin, Personal, Eltern,
    Elternteil, Erziehungsberechtigte, Erziehungsberechtigter, Sekretariat, Verwaltung, Tutorin,
    organisateur, enseignant, enseignante, enseignants, professeur, professeure, professeurs, prof,
    AESH, AVS, ATSEM, AED, CPE, directeur, directrice, surveillant, surveillante, assistante,
    accompagnant, accompagnante, intervenant, intervenante, formateur, formatrice, tuteur,
    personnel, documentaliste, propriétaire,
    organizador, profesor, profesora, profesor/a, profesores, profesorado, docente, docentes,
    maestro, maestra, tutora, auxiliar, ayudante, asistente, monitor, monitora, orientador,
    orientadora, director, directora, educador, educadora, administrador, padre, madre, propietario,
    docent, docenten, leraar, lerares, leraren, leerkracht, leerkrachten, medewerker, medewerkers,
    personeel, stagiair, stagiaire, ouder, verzorger, beheerder, eigenaar,
    lärare, lærer, lærere, opettaja, opettajat, kennari, rektor, rehtori, ansatt, ansat, anställd,
    medarbejder, personale, vikar, vikarie, foresatt, forælder, vårdnadshavare, huoltaja,
    henkilökunta"""
)
#: How the long words for jobs end: Klassenlehrerin, onderwijsassistent, kontaktlærer.
_JOB = re.compile(
    r"(lehrer|lehrkraft|leiter|leitung|begleiter|begleitung|helfer|betreuer|assistent|assistenz"
    r"|p(a|æ)?e?dagog|arbeiter|arbeider|fachkraft|larare|lærer|leerkracht|docent|begeleider"
    r"|ondersteuner|opettaja|ohjaaja|avustaja|medhjælper)(e|in|innen)?$"
)
_BESIDE_A_JOB = words_of(
    """class, form, head, lead, teaching, learning, support, classroom, student, supply, trainee,
    co, facility, school, de, d, vie, scolaire, éducation, apoyo, principale"""
) | {""}
HONORIFICS = words_of(
    "Mr, Mrs, Ms, Miss, Mx, Dr, Prof, Herr, Frau, Mme, Madame, Monsieur, Sr, Sra, Dhr, Mevr, Juf"
)

STATUS = words_of(
    """status, state, enrollment, enrolment, enrollment status, enrolment status, enroll status,
    enrollment state, student status, pupil status, account status, user status, roll status,
    Schülerstatus, statut, état, situation, estado, situación, estado matrícula,
    estado de matrícula, estado de la matrícula, matrícula, inschrijving, inschrijfstatus,
    elevstatus, tila"""
)
HERE = words_of(
    """active, enrolled, current, on roll, aktiv, angemeldet, actif, inscrit, inscrite, activo,
    activa, alta, matriculado, matriculada, actief, ingeschreven"""
)
GONE = words_of(
    """left, leaver, leavers, left school, withdrawn, withdrew, dropped, dropped out, inactive,
    transferred, transferred out, moved, moved away, exited, graduated, former, former student,
    former students, off roll, unenrolled, not enrolled, not current, not active, deleted,
    tobedeleted, removed, archived, disabled, deactivated, suspended, concluded, no show, deceased,
    abgemeldet, abgegangen, Abgang, Abgänger, ausgetreten, ausgeschieden, ausgeschult, entlassen,
    inaktiv, ehemalig, Ehemalige, verzogen, Schulwechsel, gelöscht, deaktiviert,
    sorti, sortie, sortis, parti, partie, radié, radiée, radiés, inactif, désinscrit, désinscrite,
    démission, démissionnaire, baja, bajas, de baja, dado de baja, dada de baja, retirado, retirada,
    trasladado, trasladada, traslado, anulada, inactivo, inactiva, uitgeschreven, vertrokken,
    inactief, gestopt, verhuisd, slutat, sluttet, avslutad, avsluttet, utskriven, utmeldt, udmeldt,
    udskrevet, utflyttad, flyttet, avbrott, eronnut, lopettanut, hættur"""
)
LEAVING_DATE = words_of(
    """leaving date, leave date, date of leaving, date left, left on, exit date, date of exit,
    withdrawal date, withdraw date, date withdrawn, drop date, dropped date, off roll date, DOL,
    enrollment end date, enrolment end date, Austritt, Austrittsdatum, Austritt am, Abgangsdatum,
    Abgang am, Entlassdatum, Entlassungsdatum, Abmeldedatum, abgemeldet am, ausgetreten am,
    date de sortie, date sortie, sorti le, date de radiation, date radiation, date de départ,
    fecha de baja, fecha baja, fecha de retiro, uitschrijfdatum, uitschrijvingsdatum,
    datum uitschrijving, vertrekdatum, datum vertrek, uitstroomdatum, avgångsdatum,
    utskrivningsdatum, udmeldelsesdato, udmeldt dato, utmeldingsdato, eropäivä, eroamispäivä"""
)
#: The end of an enrolment in some files, and of a term or a test in others.
END_DATE = words_of(
    """end date, Enddatum, date de fin, fecha de fin, fecha fin, einddatum, slutdatum, sluttdato,
    slutdato, päättymispäivä"""
)
STAFF_FLAG = words_of("is teacher, is staff, is coach, is admin, staff, ist Lehrer, ist Lehrkraft")
ACTIVE = words_of(
    """active, is active, enabled, enabled user, enrolled, on roll, aktiv, actif, inscrit, activo,
    matriculado, actief, ingeschreven, aktiivinen"""
)
YES = frozenset({"yes", "y", "true", "1", "x", "ja", "j", "wahr", "oui", "vrai", "sí", "si"})
NO = frozenset(
    {"no", "n", "false", "0", "nein", "falsch", "non", "faux", "falso", "nee", "nej", "nei", "ei"}
)


def _words_in(text: str) -> list[str]:
    return [fold(word) for word in re.split(r"[\W_]+", text)]


def _is_job(word: str) -> bool:
    return word in STAFF or _JOB.search(word) is not None


def says_staff(label: str) -> bool:
    """True of "class teacher", but not of a remark about a child such as "has an aide"."""
    words = _words_in(label)
    jobs = [word for word in words if _is_job(word)]
    return fold(label) in STAFF or (bool(jobs) and _BESIDE_A_JOB.issuperset({*words} - {*jobs}))


def is_staff_role(cell: str) -> bool:
    """For a cell that is known to give a role. "Student (class monitor)" is a student."""
    roles = re.split(r"[,;|]", re.sub(r"\(.*", "", cell))
    return any(
        says_staff(role) or (not is_student_role(role) and any(map(_is_job, _words_in(role))))
        for role in roles
    )


def is_student_role(cell: str) -> bool:
    return not STUDENT.isdisjoint([fold(cell), *_words_in(cell)])


def is_role(cell: str) -> bool:
    return fold(cell) in STUDENT or says_staff(cell)


def says_gone(label: str) -> bool:
    """True of "Withdrawn - moved" and "left 3.9.", but not of "left early"."""
    return fold(re.split(r" [-–] |[(:,/]", label)[0]) in GONE
