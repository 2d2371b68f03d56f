"""The app under Streamlit's AppTest, read as a visitor would read it."""

import json
from urllib.parse import parse_qs

import pytest
from bs4 import BeautifulSoup
from streamlit.testing.v1 import AppTest

from newsline.ui.cli.serving import SCRIPT

# What Markdown, HTML, LaTeX, Graphviz or Streamlit itself would act on. Nothing listens on port 9.
MARKUP = (
    "**bold** $5 and $6 :red[red] :smile: [link](javascript:window.ran=1) ![pixel](http://127.0.0.1:9/a.png) "
    '<img src=x onerror="window.ran=1"><script>window.ran=1</script> \\N "]; &lt;'
)
MARKED_UP_ARTICLES = [
    {
        "id": f"pier{number}",
        "published": "2021-03-10",
        "title": f"Fire {MARKUP}",
        "source": f"Post {number} {MARKUP}",
        "url": url,
        "text": f"A fire destroyed the Halden pier on Monday, {ending}.\n{MARKUP}",
    }
    for number, (url, ending) in enumerate(
        [
            ("javascript:window.ran=1", "costing $5 million and $6 million in **lost** <b>trade</b>"),
            ("http://127.0.0.1:9/fire?a=1&b=2", "and Mayor Ana Ruiz closed the harbour on Tuesday"),
        ]
    )
]


class Visit:
    def __init__(self, monkeypatch: pytest.MonkeyPatch, database: object) -> None:
        monkeypatch.setenv("NEWSLINE_DB", str(database))
        monkeypatch.setenv("NEWSLINE_AUTHOR", "Ines")
        self.app = AppTest.from_file(SCRIPT, default_timeout=120)
        self.app.user = {}

    def open(self, **parameters: object) -> "Visit":
        self.app.query_params.clear()
        self.app.query_params.update({name: str(value) for name, value in parameters.items()})
        return self.run()

    def follow(self, words: str) -> "Visit":
        link = next(link for link in self.page.select("a") if words in link.get_text())
        self.app.query_params.clear()
        self.app.query_params.update(parse_qs(link["href"].removeprefix("?")))
        return self.run()

    def run(self) -> "Visit":
        assert not self.app.run().exception, self.app.exception[0].stack_trace
        return self

    def widget(self, kind: str, label: str):
        return next(widget for widget in self.app.get(kind) if widget.label == label)

    def fill(self, kind: str, label: str, value: object) -> "Visit":
        self.widget(kind, label).set_value(value)
        return self.run()

    def press(self, label: str) -> "Visit":
        self.widget("button", label).click()
        return self.run()

    def save(self) -> "Visit":
        self.app.button(key="save").click()
        return self.run()

    def choose(self, menu: str, option: str) -> "Visit":
        self.widget("menu_button", menu).click(option)
        return self.run()

    def wait(self) -> "Visit":
        """For the background work that this visitor started."""
        for job in list(self.app.session_state["awaited"]):
            assert job.ended.wait(120)
        return self.run()

    @property
    def page(self) -> BeautifulSoup:
        bodies = (element.proto.body for element in self.app.get("html"))
        return BeautifulSoup("".join(body for body in bodies if body.startswith('<div class="nl">')), "lxml")

    @property
    def text(self) -> str:
        return self.page.get_text()

    def texts(self, selector: str) -> list[str]:
        return [element.get_text() for element in self.page.select(selector)]

    @property
    def chart(self) -> dict:
        return json.loads(self.app.get("bidi_component")[0].proto.json)

    @property
    def graph(self) -> str:
        return self.app.get("graphviz_chart")[0].proto.spec
