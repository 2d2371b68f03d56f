"""The chronology as a Word document, in which each citation leads to its source."""

from typing import IO

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Inches, Pt, RGBColor
from lxml import etree
from sqlalchemy import Connection

from newsline.db.queries.accounts import lifetime
from newsline.db.queries.selection import Selection
from newsline.ui.exports.outline import TITLE, Cite, Link, Paragraph, Role, Strong, outline

BUILT_IN = {Role.TITLE: "Title", Role.STORY: "Heading 1", Role.PART: "Heading 2", Role.PROSE: "Normal"}
# Name, size and space before in points, then the indent and that of the first line in inches.
OWN = {
    Role.EVENT: ("Event", 11, 10, 0.0, 0.0),
    Role.DETAIL: ("Event Detail", 9, 0, 0.3, 0.0),
    Role.QUOTE: ("Quotation", 10, 0, 0.6, 0.0),
    Role.REFERENCE: ("Source", 10, 0, 0.4, -0.4),
}


def write(connection: Connection, selection: Selection, out: IO[bytes]) -> None:
    document = docx.Document()
    properties = document.core_properties
    properties.title, properties.author, properties.comments = TITLE, "Newsline", ""
    if changed := lifetime(connection)[1]:
        properties.created = properties.modified = changed
    styles = _styles(document)
    _number_pages(document)
    # python-docx's own add_paragraph searches the whole body each time.
    end = document.element.body.sectPr
    for paragraph in outline(connection, selection):
        end.addprevious(_paragraph(document, paragraph, styles[paragraph.role]))
    document.save(out)


def _styles(document: Document) -> dict[Role, str]:
    ids = {role: document.styles[name].style_id for role, name in BUILT_IN.items()}
    for role, (name, size, before, indent, first_line) in OWN.items():
        style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.base_style = document.styles["Normal"]
        style.font.size, style.font.italic = Pt(size), role is Role.QUOTE
        layout = style.paragraph_format
        layout.space_before, layout.space_after = Pt(before), Pt(3)
        layout.left_indent, layout.first_line_indent = Inches(indent), Inches(first_line)
        layout.keep_with_next = role is Role.EVENT
        ids[role] = style.style_id
    document.styles.add_style("Hyperlink", WD_STYLE_TYPE.CHARACTER).font.color.rgb = RGBColor(
        0x1F, 0x4E, 0x9E
    )
    return ids


def _number_pages(document: Document) -> None:
    footer = document.sections[0].footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    _text(_child(footer._p, "w:fldSimple", instr="PAGE"), "1")


def _paragraph(document: Document, paragraph: Paragraph, style: str) -> etree._Element:
    element = OxmlElement("w:p")
    _child(_child(element, "w:pPr"), "w:pStyle", val=style)
    for run in paragraph.runs:
        match run:
            case Strong(text):
                _text(element, text, "Strong")
            case Link(url):
                relationships = document.part.rels
                id = f"link{len(relationships)}"
                relationships.add_relationship(RELATIONSHIP_TYPE.HYPERLINK, url, id, is_external=True)
                _text(etree.SubElement(element, qn("w:hyperlink"), {qn("r:id"): id}), url, "Hyperlink")
            case Cite(number) if paragraph.role is Role.REFERENCE:
                _child(element, "w:bookmarkStart", id=str(number), name=f"source{number}")
                _text(element, f"[{number}]")
                _child(element, "w:bookmarkEnd", id=str(number))
            case Cite(number):
                _text(_child(element, "w:hyperlink", anchor=f"source{number}"), f"[{number}]", "Hyperlink")
            case str():
                _text(element, run)
    return element


def _text(parent: etree._Element, text: str, style: str | None = None) -> None:
    run = _child(parent, "w:r")
    if style:
        _child(_child(run, "w:rPr"), "w:rStyle", val=style)
    etree.SubElement(run, qn("w:t"), {qn("xml:space"): "preserve"}).text = text


def _child(parent: etree._Element, tag: str, **attributes: str) -> etree._Element:
    return etree.SubElement(parent, qn(tag), {qn(f"w:{name}"): value for name, value in attributes.items()})
