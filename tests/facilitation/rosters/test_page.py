from playwright.sync_api import expect

from tests.browser import PHONE, look

LIST = """Name;Vorname;Rufname;Rolle;Austrittsdatum;Geburtsdatum
Kovács;Győző;;Schüler;;1.2.2012
Szűcs;Gergely;Gergő;Schüler;;3.4.2012
Doe;Pat;;Lehrerin;;
Wu;Cy;;Schüler;01.02.2020;5.6.2012
"""


def test_a_list_is_checked_and_corrected_and_neither_reload_nor_back_loses_it(classroom):
    classroom.teach("war_game")
    page = classroom.teacher
    page.goto(f"{classroom.wall}class-list/")
    names, read = page.locator("#names"), page.get_by_role("button", name="Read the list")

    page.locator("#file").set_input_files(
        {"name": "big.csv", "mimeType": "text/csv", "buffer": b"a" * 9_000_000}
    )
    read.click()
    expect(page.get_by_role("alert")).to_contain_text("larger than 2 MB")
    page.locator("#pasted").fill("Ruiz Ana\nOtt Ben")
    read.dblclick()
    expect(names).to_have_value("Ruiz Ana\nOtt Ben")
    look(page, "class-list-clean")
    page.go_back()
    page.reload()
    expect(page.locator("#pasted")).to_have_value("Ruiz Ana\nOtt Ben")

    page.locator("#file").set_input_files(
        {"name": "9b.csv", "mimeType": "text/csv", "buffer": LIST.encode("cp1250")}
    )
    read.click()
    page.get_by_text("Do some letters look wrong?").click()
    page.get_by_label("Windows-1250").check()
    expect(names).to_have_value("Győző Kovács\nGergő Szűcs")
    page.get_by_text("Pick the columns").click()
    look(page, "class-list-laptop")
    page.get_by_role("button", name="Add anyway").last.click()
    page.reload()
    page.get_by_label("Swap given and family names").check()
    expect(names).to_have_value("Kovács Győző\nSzűcs Gergő\nCy Wu")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    look(page, "class-list-phone")

    page.get_by_role("button", name="Use these names").click()
    page.wait_for_url(classroom.wall)
    assert "carried" not in page.evaluate("JSON.stringify(sessionStorage)")
    page.go_back()
    expect(page.locator("#pasted")).to_have_value("Kovács Győző\nSzűcs Gergő\nCy Wu")
