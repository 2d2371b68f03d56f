"""XML and HTML to trees and paragraphs. Nothing that a file mentions is fetched."""

import html
import re
from typing import TypeAlias

from lxml import etree

from newsline.timeline.errors import NewslineError

Element: TypeAlias = etree._Element

_BLOCKS = frozenset(
    "p div li tr dt dd h1 h2 h3 h4 h5 h6 hr blockquote pre section article table ul ol body "  # noqa: SIM905
    "paragraph hl1 hl2 block bq".split()
)
_NOT_PROSE = frozenset("script style head title template noscript svg figcaption nav media".split())  # noqa: SIM905
_LONGEST_ENTITY = 100  # characters, so that a small file cannot swell
_HTML = re.compile(r"</(?:p|div|h\d|li|a|span|b|i|em|strong)>|<(?:p|br ?/?)>", re.IGNORECASE)


def parse_xml(content: bytes) -> Element:
    """The tree, with namespaces taken off its tags."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(content.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise NewslineError(f"it is not well-formed XML ({error.msg}). Export it again.") from error
    for node in root.iter(etree.Element):
        node.tag = etree.QName(node).localname
    _spell_out_entities(root)
    return root


def _spell_out_entities(root: Element) -> None:
    """By the file's own declaration or by HTML's, which news DTDs repeat. Any other stays as written."""
    subset = root.getroottree().docinfo.internalDTD
    declared = {entity.name: entity.content for entity in subset.entities()} if subset else {}
    for node in root.iter(etree.Entity):
        value = declared.get(node.name) or node.text
        node.tail = html.unescape(value if len(value) <= _LONGEST_ENTITY else node.text) + (node.tail or "")
    etree.strip_elements(root, etree.Entity, with_tail=False)


def parse_html(text: str) -> Element:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(text.encode(errors="replace"), parser) if text.strip() else None
    return etree.Element("html") if root is None else root


def looks_like_html(text: str) -> bool:
    return _HTML.search(text) is not None


def html_text(text: str) -> str:
    return paragraphs(parse_html(text))


def paragraphs(root: Element) -> str:
    """The text of a tree, with an empty line between blocks."""
    pieces = []  # \0 marks the edge of a block and \1 a line break, while the source's own breaks are spaces
    walk = etree.iterwalk(root, events=("start", "end"))
    for action, node in walk:
        if node.tag in _BLOCKS:
            pieces.append("\0")
        elif node.tag in ("br", "td", "th") and action == "start":
            pieces.append("\1" if node.tag == "br" else " ")
        if action == "end":
            pieces.append("" if node is root else node.tail or "")
        elif node.tag in _NOT_PROSE:
            walk.skip_subtree()
        else:
            pieces.append(node.text or "")
    blocks = (
        re.sub(" ?\1 ?", "\n", " ".join(block.split())).strip() for block in "".join(pieces).split("\0")
    )
    return "\n\n".join(filter(None, blocks))


def first_value(root: Element, *paths: str) -> str | None:
    """The text of the first XPath that gives any."""
    for path in paths:
        for found in root.xpath(path):
            if value := " ".join((found if isinstance(found, str) else found.xpath("string()")).split()):
                return value
    return None
