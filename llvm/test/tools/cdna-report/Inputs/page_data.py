"""Checks a page of hostile.s without a browser."""

import json
import re
import sys
from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.scripts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        assert not {"src", "href"} & dict(attributes).keys()

    def handle_data(self, data):
        if self.cdata_elem == "script":
            self.scripts.append(data)


text = sys.stdin.read()
page = Page(text)
assert not {"b", "img", "link"} & set(page.tags)
data, script = page.scripts
assert "<" not in data
assert not re.search(r"https?:|url\(|@import|fetch\(", text), "needs something else"
assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", script)

report = json.loads(data)
assert report["source_files"] == ["<img src=x onerror=alert(1)>.py"]
kernel = report["kernels"][0]
assert kernel["name"] == "</script><b id=injected>&amp;"
[loop] = kernel["loops"]
assert loop["label"] == "<!--label"

# Live VGPRs and AGPRs. v4 is never read, and v0 and v1 die when the loop ends.
live = [tuple(instruction[5:7]) for instruction in kernel["code"]]
assert live[:6] == [(1, 0), (2, 0), (4, 0), (4, 4), (4, 4), (4, 4)], live[:6]
assert live[-3:] == [(4, 4), (0, 0), (0, 0)], live[-3:]

# The wait idles the matrix unit from the first MFMA's end until the read is done.
assert loop["gaps"][0][:3] == [6, 16, 72], loop["gaps"]
assert loop["stalls"][0]["waits_for"]["index"] == 5
