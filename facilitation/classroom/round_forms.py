"""What the page of a round's options says about its groups."""

from collections import defaultdict
from collections.abc import Iterable

from django import forms
from django.http import QueryDict

from facilitation.classroom.grouping import Groups
from facilitation.models import Student

#: In place of a table's number: the student is left out.
OUT = "out"


class GroupsForm(forms.Form):
    """A student with no `table-<id>` joined after the page was drawn."""

    groups = forms.ChoiceField(
        choices=[(way, way) for way in ("shuffle", "keep", "hand")], required=False
    )
    reading = forms.BooleanField(required=False)

    def __init__(self, students: Iterable[Student], data: QueryDict) -> None:
        super().__init__(data)
        self.students = list(students)
        for student in self.students:
            place = forms.RegexField(rf"\A([0-9]{{1,4}}|{OUT})\Z", required=False)
            self.fields[f"table-{student.pk}"] = place
        self.full_clean()

    @property
    def way(self) -> str:
        return str(self.cleaned_data.get("groups") or "shuffle")

    @property
    def is_reading(self) -> bool:
        return bool(self.cleaned_data["reading"])

    def pressed(self, button: str) -> bool:
        return button in self.data

    @property
    def by_hand(self) -> Groups:
        tables = defaultdict(list)
        for student, place in self._places().items():
            if place.isdigit() and int(place):
                tables[int(place)].append(student)
        return [tables[number] for number in sorted(tables)]

    @property
    def left_out(self) -> set[int]:
        return {student for student, place in self._places().items() if place == OUT}

    def seated(self, present: Iterable[Student]) -> list[Student]:
        """Whoever the teacher put at a table, online or not, and anyone who has come since."""
        placed = {student for group in self.by_hand for student in group}
        wanted = placed | ({student.pk for student in present} - self.left_out)
        return [student for student in self.students if student.pk in wanted]

    def _places(self) -> dict[int, str]:
        return {one.pk: self.cleaned_data.get(f"table-{one.pk}", "") for one in self.students}
