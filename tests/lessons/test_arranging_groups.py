"""The page of options and groups with a whole class, in a browser."""

from playwright.sync_api import expect

from tests.browser import PHONE, look
from tests.devices import Student

NAMES = (
    "Ana Ben Cem Dee Eli Fay Gus Hana Ivo Jo Kai Lena Mo Nia Omar Pia Quinn Rosa Sam Tariq Uma Vic "
    "Wen Xenia Yusuf Zoe Alexandra-Marie Bartholomew Christopher"
)


def test_names_move_by_tap_and_key_and_enter_ends_nothing(classroom):
    teacher, server = classroom.teacher, classroom.server
    classroom.teach("amoc")
    for name in NAMES.split():
        Student(server, classroom.code.replace(" ", ""), name)
    options = f"{classroom.wall}round/"

    def button(name):
        return teacher.get_by_role("button", name=name).first

    def names_at(place):
        return teacher.locator(f".group[data-place='{place}'] bdi")

    teacher.goto(options)
    teacher.get_by_label("Arrange by hand").check()
    spare = teacher.locator(".group:visible").count() - 1
    button("Hana").click()
    button("Omar").dblclick()
    look(teacher, "groups-laptop")
    teacher.locator(f".group[data-place='{spare}']").click()
    button("Zoe").press("Enter")
    button("Move here Left out").press("Enter")
    expect(button("Zoe")).to_be_focused()
    teacher.reload()
    assert sorted(names_at(spare).all_inner_texts()) == ["Hana", "Omar"]
    expect(names_at("out")).to_have_text(["Zoe"])
    teacher.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    button("Rosa").click()
    look(teacher, "groups-phone")
    button("Save these groups for later").click()
    expect(teacher.locator("#next-step")).to_contain_text("With your saved groups")
    look(teacher, "wall-saved-groups")
    button("Start A Matter").click()
    expect(teacher.locator("#tables > li").nth(spare - 1)).to_contain_text("Hana")

    teacher.goto(options)
    teacher.locator("[name=setting-table_size]").press("Enter")
    button("Start A Matter").click()
    expect(teacher.get_by_role("heading", name="End the running games?")).to_be_visible()
    look(teacher, "end-games")
    assert server.query("SELECT count(*) FROM facilitation_round") == [(1,)]
    button("End them and start").click()
    expect(teacher.locator("#wall-head")).to_contain_text("Round 2")
    teacher.goto("/tables/1/")
    look(teacher, "typed")
