import io
import re

import httpx
import pytest
from PIL import Image


@pytest.mark.parametrize(("path", "picture"), [("/", "home"), ("/tutorial", "vale"), ("/forja", "forja")])
def test_a_link_unfurls_with_a_picture_that_chat_apps_accept(server, path, picture):
    [address] = re.findall(r'property="og:image" content="([^"]+)"', httpx.get(server.url + path).text)
    assert address.endswith(f"/share-{picture}.png")
    body = httpx.get(address).raise_for_status().content
    assert Image.open(io.BytesIO(body)).size == (1200, 630)
    assert len(body) < 300_000
