def test_a_browser_asks_whether_a_static_file_has_changed_and_is_not_sent_it_twice(client):
    path = "/static/facilitation/page.js"
    first = client.get(path)
    assert first["Cache-Control"] == "no-cache"
    assert client.get(path, headers={"If-None-Match": first["ETag"]}).status_code == 304
    assert client.get(path, headers={"If-None-Match": 'W/"older"'}).content == first.content
