"""Writes a story's tokens as elements and text."""

import re
from collections.abc import Callable, Sequence

from markdown_it.common.utils import unescapeAll
from markdown_it.token import Token

from journal.lazy_regex import LazyRegex
from journal.notes.secrets.yaml_comments import comments_in
from journal.prose.addresses import note_address, tag_address
from journal.prose.markup import Output, escape_html
from journal.prose.query_slots import query_attributes
from journal.prose.story import Attributes
from journal.prose.videos import frames_as_links, youtube_page
from journal.source.files import IMAGE_SUFFIXES, name_of
from journal.text import WIKILINK, split_wikilink, wikilink_heading

RAW_HTML_TOKENS = ("html_block", "html_inline")
_RAW_TAG = LazyRegex(r"(<[^<>]*>)")
_IMAGE_SIZE = LazyRegex(r"\d{2,4}(?:x\d+)?")
_IMAGE_OPTION = LazyRegex(r"(?P<width>\d{1,5})(?:x\d+)?|left|right|center|cover|[wh]small|[wh]med|float-?\w+")


class ElementWriter:
    """Writes each token whose type is in `_WRITERS` by its method, and any other as the tag that it names."""

    def __init__(self, output: Output, line_breaks: bool) -> None:
        self._output = output
        self._line_breaks = line_breaks
        self._in_link = False

    def write(self, tokens: Sequence[Token]) -> None:
        for index, token in enumerate(tokens):
            if writer := _WRITERS.get(token.type):
                writer(self, token)
            elif not token.hidden:
                self._tag(tokens, index)

    def _tag(self, tokens: Sequence[Token], index: int) -> None:
        token = tokens[index]
        if token.nesting == -1:
            self._output.close(token.tag)
        else:
            if token.block and index and tokens[index - 1].hidden:
                self._newline()
            if token.nesting == 1:
                self._output.open(token.tag, _attributes(token))
            else:
                self._output.void(token.tag, _attributes(token), " />")
        if token.block and not (token.nesting == 1 and _stays_on_its_line(tokens, index)):
            self._newline()
        if "checked" in token.meta:
            self._checkbox(token.meta["checked"])

    def _words(self, words: str) -> None:
        self._output.text(words, escape_html(words))

    def _newline(self) -> None:
        self._output.text("\n", "\n")

    def _element(self, tag: str, attributes: Attributes, words: str) -> None:
        self._output.open(tag, attributes)
        self._words(words)
        self._output.close(tag)

    def _checkbox(self, is_checked: bool) -> None:
        attributes = {"class": "task-list-item-checkbox", "disabled": "", "type": "checkbox"}
        if is_checked:
            attributes["checked"] = ""
        self._output.void("input", attributes, " />")
        self._words(" ")

    def children(self, token: Token) -> None:
        self.write(token.children or ())

    def nothing(self, token: Token) -> None:
        """Leaves the token out."""

    def text(self, token: Token) -> None:
        self._output.text(token.content, escape_html(token.content))

    def soft_break(self, token: Token) -> None:
        if self._line_breaks:
            self.hard_break(token)
        else:
            self._newline()

    def hard_break(self, token: Token) -> None:
        self._output.void("br", {}, " />")
        self._newline()

    def code_span(self, token: Token) -> None:
        self._element("code", {}, token.content)

    def code_block(self, token: Token) -> None:
        info = unescapeAll(token.info).split()
        self._output.open("pre", {})
        self._element("code", {"class": f"language-{info[0]}"} if info else {}, token.content)
        self._output.close("pre")
        self._newline()

    def events(self, token: Token) -> None:
        self._element("div", {"data-events": str(token.meta["number"])}, "")
        self._newline()
        for comment in comments_in(token.content):
            self._element("p", {"class": "gm-secret"}, comment)
            self._newline()

    def query(self, token: Token) -> None:
        self._element("div", query_attributes(token), "")

    def image(self, token: Token) -> None:
        attributes = _attributes(token)
        label = _image_label(token)
        if page := youtube_page(attributes["src"]):
            self._video_link(page, _image_options(label)["alt"])
            return
        has_options = "|" in token.content or _IMAGE_SIZE.fullmatch(label)
        attributes |= _image_options(label) if has_options else {"alt": label}
        self._output.void("img", attributes, " />")

    def _video_link(self, page: str, label: str) -> None:
        if self._in_link:
            self._words(label or page)
        else:
            self._element("a", {"href": page}, label or page)

    def open_link(self, token: Token) -> None:
        self._output.open("a", _attributes(token))
        self._in_link = True

    def close_link(self, token: Token) -> None:
        self._output.close("a")
        self._in_link = False

    def tag(self, token: Token) -> None:
        self._element("a", {"href": tag_address(token.info)}, token.content)

    def wikilink(self, token: Token) -> None:
        self._wikilink(token.info, token.content, is_embed=bool(token.markup))

    def _wikilink(self, inside: str, label: str, is_embed: bool) -> None:
        target, _ = split_wikilink(inside)
        address = note_address(target, wants_heading=bool(wikilink_heading(inside)))
        if not is_embed:
            self._element("a", {"href": address}, label)
            return
        file, _, _ = target.partition("#")
        if file.lower().endswith(IMAGE_SUFFIXES):
            options = _image_options(label if "|" in inside else "")
            stem, _, _ = name_of(file).rpartition(".")
            options["alt"] = options["alt"] or re.sub(r"[-_]+", " ", stem)
            self._output.void("img", {"src": address, **options}, ">")
        else:
            self._output.void("img", {"src": address, "alt": label}, ">")

    def raw_html(self, token: Token) -> None:
        """Writes the GM's HTML as typed, but for its wikilinks. Only the sanitiser's input ever gets any."""
        for index, piece in enumerate(_RAW_TAG.split(frames_as_links(token.content))):
            is_tag = index % 2 == 1
            done = 0
            for link in () if is_tag else WIKILINK.finditer(piece):
                self._output.text("", piece[done : link.start()])
                _, label = split_wikilink(link[2])
                self._wikilink(link[2], label, is_embed=bool(link[1]))
                done = link.end()
            self._output.text("", piece[done:])

    def footnote_reference(self, token: Token) -> None:
        link = {"href": f"#fn{token.meta['id'] + 1}", "id": f"fnref{_reference_name(token)}"}
        self._output.open("sup", {"class": "footnote-ref"})
        self._element("a", link, f"[{_reference_name(token)}]")
        self._output.close("sup")

    def open_footnotes(self, token: Token) -> None:
        self._output.void("hr", {"class": "footnotes-sep"}, " />")
        self._newline()
        self._output.open("section", {"class": "footnotes"})
        self._newline()
        self._output.open("ol", {"class": "footnotes-list"})
        self._newline()

    def close_footnotes(self, token: Token) -> None:
        for tag in ("ol", "section"):
            self._output.close(tag)
            self._newline()

    def open_footnote(self, token: Token) -> None:
        self._output.open("li", {"id": f"fn{token.meta['id'] + 1}", "class": "footnote-item"})

    def close_footnote(self, token: Token) -> None:
        self._output.close("li")
        self._newline()

    def footnote_return(self, token: Token) -> None:
        self._words(" ")
        # The second character keeps phones from drawing the arrow as an emoji.
        self._element("a", {"href": f"#fnref{_reference_name(token)}", "class": "footnote-backref"}, "\u21a9\ufe0e")


_WRITERS: dict[str, Callable[[ElementWriter, Token], None]] = {
    "inline": ElementWriter.children,
    "markdown": ElementWriter.children,
    "left_out": ElementWriter.nothing,
    "text": ElementWriter.text,
    "straight": ElementWriter.text,
    "link_open": ElementWriter.open_link,
    "link_close": ElementWriter.close_link,
    "softbreak": ElementWriter.soft_break,
    "hardbreak": ElementWriter.hard_break,
    "code_inline": ElementWriter.code_span,
    "code_block": ElementWriter.code_block,
    "fence": ElementWriter.code_block,
    "events": ElementWriter.events,
    "query": ElementWriter.query,
    "image": ElementWriter.image,
    "tag": ElementWriter.tag,
    "wikilink": ElementWriter.wikilink,
    **dict.fromkeys(RAW_HTML_TOKENS, ElementWriter.raw_html),
    "footnote_ref": ElementWriter.footnote_reference,
    "footnote_block_open": ElementWriter.open_footnotes,
    "footnote_block_close": ElementWriter.close_footnotes,
    "footnote_open": ElementWriter.open_footnote,
    "footnote_close": ElementWriter.close_footnote,
    "footnote_anchor": ElementWriter.footnote_return,
}


def _attributes(token: Token) -> Attributes:
    return {name: str(value) for name, value in token.attrs.items()} if token.attrs else {}


def _stays_on_its_line(tokens: Sequence[Token], index: int) -> bool:
    """Tells whether the block that opens at the index starts with text or is empty."""
    following = tokens[index + 1]
    is_empty = following.nesting == -1 and following.tag == tokens[index].tag
    return following.type == "inline" or following.hidden or is_empty


def _reference_name(token: Token) -> str:
    """Returns a footnote's number, followed by a second number where it is referred to more than once."""
    number, repeat = token.meta["id"] + 1, token.meta.get("subId", 0)
    return f"{number}:{repeat}" if repeat > 0 else str(number)


def _image_label(image: Token) -> str:
    words = []
    for child in image.children or ():
        if child.type == "image":
            words.append(_image_label(child))
        elif child.type in ("softbreak", "hardbreak"):
            words.append("\n")
        elif child.type in ("text", "straight", "code_inline", "html_inline"):
            words.append(child.content)
    return "".join(words)


def _image_options(label: str) -> Attributes:
    """Returns the alternative text and any width in a label such as `the map|300`."""
    words = []
    widths = []
    for part in label.split("|"):
        option = _IMAGE_OPTION.fullmatch(part.strip())
        if not option:
            words.append(part)
        elif option["width"]:
            widths.append(option["width"])
    if widths:
        return {"alt": " ".join(words), "width": widths[0]}
    return {"alt": " ".join(words)}
