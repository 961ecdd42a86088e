"""The text that a reader sees in HTML. Markdown and Word files come this way too."""

import re
from html.parser import HTMLParser

from visnlp.corpus.sources import Prose

HIDDEN = frozenset("script style title template noscript svg nav select".split())
UNSEEN = re.compile(r"display:\s*none")
EMPTY = frozenset("area br col embed hr img input link meta source track wbr".split())
BLOCKS = frozenset(
    "address article aside blockquote dd div dt figcaption footer h1 h2 h3 h4 h5 h6 header hr li "
    "main ol p pre section table td th tr ul".split()
)


def read_html(html: str) -> Prose:
    parser = _Reader()
    parser.feed(html)
    parser.close()
    parser.end_block()
    headings, offset = [], 0
    for text, level in parser.blocks:
        if level:
            headings.append((offset, level))
        offset += len(text) + 2
    return Prose("\n\n".join(text for text, _ in parser.blocks), headings)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[tuple[str, int]] = []  # text, and its level if it is a heading
        self._pieces: list[str] = []
        self._level = 0
        self._hiding: list[str] = []  # the tag that hides, once for each that is open
        self._is_raised = False
        self._is_preformatted = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        is_hidden = tag in HIDDEN or "hidden" in given or UNSEEN.search(given.get("style") or "")
        if tag in self._hiding or (is_hidden and not self._hiding and tag not in EMPTY):
            self._hiding.append(tag)
        self._is_raised = tag == "sup"
        if tag == "br":
            self._pieces.append("\n")
        elif tag in BLOCKS:
            self.end_block()
            self._level = int(tag[1]) if re.fullmatch("h[1-6]", tag) else 0
            self._is_preformatted = tag == "pre"

    def handle_endtag(self, tag: str) -> None:
        if tag in self._hiding:
            self._hiding.pop()
        self._is_raised = False
        if tag in BLOCKS:
            self.end_block()
            self._level, self._is_preformatted = 0, False

    def handle_data(self, data: str) -> None:
        if self._is_raised and data[:1].isdigit():  # a footnote's mark is no part of the word
            data = f" {data} "
        if not self._hiding:
            self._pieces.append(data if self._is_preformatted else data.replace("\n", " "))

    def end_block(self) -> None:
        lines = (" ".join(line.split()) for line in "".join(self._pieces).split("\n"))
        if text := "\n".join(lines).strip():
            self.blocks.append((text, self._level))
        self._pieces = []
