"""A teacher's name is the same whichever apostrophe a keyboard types."""

from facilitation.models import Teacher


def test_a_teacher_signs_in_with_either_apostrophe(db, client):
    Teacher.objects.create_user("O'Neill", "a long password")
    typed = {"username": "o’neill", "password": "a long password"}
    assert client.post("/sign-in/", typed).url == "/sessions/"


def test_an_invitation_is_cleaned_and_makes_no_namesake(teacher):
    teacher.post("/colleagues/", {"username": "O'Neill\uffff"})
    assert "already exists" in teacher.post("/colleagues/", {"username": "O’Neill"}).text
    assert [one.username for one in Teacher.objects.order_by("pk")] == ["Owner", "O'Neill"]
