import io
import re

import pytest
from PIL import Image, PngImagePlugin


def picture(kind="PNG", size=(40, 20), mode="RGB", **options):
    data = io.BytesIO()
    Image.new(mode, size, "red" if mode.startswith("RGB") else 1).save(data, kind, **options)
    return data.getvalue()


def with_metadata(kind, words, size=(40, 20)):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x010E], exif[0x0112] = words, 6
    text.add_text("Comment", words)
    return picture(kind, size, exif=exif, pnginfo=text, comment=words, xmp=words.encode())


@pytest.mark.parametrize(("name", "kind"), [("a.jpg", "JPEG"), ("a.png", "PNG"), ("a.webp", "WEBP"), ("a.gif", "GIF")])
def test_metadata_changes_no_byte(campaign, name, kind):
    sites = [
        campaign(f">>> a.md\n![[{name}]]").put(name, with_metadata(kind, w)).site() for w in ("hush", "other words")
    ]
    assert name in sites[0]
    assert sites[0] == sites[1]


def test_a_photo_is_upright_resized_lazy_and_opens_in_full(campaign):
    saga = campaign(">>> a.md\n![the map|300](Map.JPG)").put("art/map.jpg", with_metadata("JPEG", "x", (3000, 2000)))
    site = saga.site()
    sizes = {path: Image.open(io.BytesIO(data)).size for path, data in site.items() if path.startswith("art/")}
    assert sorted(sizes.values()) == [(480, 720), (1280, 1920), (2000, 3000)]
    tag = re.search(r'<a class="picture" href="art/map.jpg"><img[^>]*>', saga.html("a.html"))[0]
    assert all(part in tag for part in ('alt="the map"', 'width="300" height="450"', 'loading="lazy"', " 480w"))


@pytest.mark.parametrize(
    ("kind", "mode"), [("JPEG", "CMYK"), ("PNG", "P"), ("PNG", "LA"), ("PNG", "I;16"), ("BMP", "1")]
)
def test_unusual_colour_modes(campaign, kind, mode):
    saga = campaign(">>> a.md\n![[a.png]] ![[b.jpg]]")
    for name in ("a.png", "b.jpg"):
        saga.put(name, picture(kind, (600, 30), mode))
    assert saga.build().err == ""
    assert Image.open(io.BytesIO(saga.site()["b.jpg"])).format == "JPEG"


def test_an_animation_keeps_its_frames(campaign):
    gif = picture("GIF", save_all=True, append_images=[Image.new("RGB", (40, 20), "blue")], duration=70)
    made = Image.open(io.BytesIO(campaign(">>> a.md\n![[a.gif]]").put("a.gif", gif).site()["a.gif"]))
    assert (made.n_frames, made.info["duration"]) == (2, 70)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"hush", "damaged"),
        (picture("JPEG", (900, 900))[:2000], "damaged"),
        (picture("PNG", (10001, 10000), "1"), "100 megapixels"),
    ],
    ids=["text", "cut short", "huge"],
)
def test_an_image_that_cannot_be_shown_becomes_its_words(campaign, data, cause):
    saga = campaign(">>> a.md\nSee ![the map](a.png).").put("a.png", data)
    assert cause in saga.build().err
    assert "See the map." in saga.text("a.html")
    assert "a.png" not in saga.site()


def test_an_svg_keeps_only_its_drawing(campaign):
    svg = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="urn:i" viewBox="0 0 30 10" onload="hush()" i:name="hush">
        <!-- hush --><metadata>hush</metadata><script>hush()</script><g style="display:none"><text>hush</text></g>
        <image href="https://hush.example/a.png"/><circle r="4"/></svg>"""
    saga = campaign(">>> a.md\n![[a.svg]]").put("a.svg", svg)
    assert b"hush" not in saga.site()["a.svg"]
    assert b"<circle" in saga.site()["a.svg"]
    assert 'width="30" height="10"' in saga.html("a.html")


def test_only_what_public_text_uses_is_copied(campaign):
    saga = campaign(">>> a.md\n![[song.mp3]] [deed](deed.pdf) [x](sheet.xlsx) ![](GM/b.png) %% ![[c.png]] %%")
    for name in ("song.mp3", "deed.pdf", "sheet.xlsx", "GM/b.png", "b.png", "c.png"):
        saga.put(name, picture())
    assert [path for path in saga.site() if re.search("mp3|pdf|xlsx|^[bc].png|gm", path)] in (
        ["song.mp3", "deed.pdf"],
        ["deed.pdf", "song.mp3"],
    )
    assert '<audio controls preload="none" src="song.mp3">' in saga.html("a.html")


def test_hugo_keeps_images_beside_the_content(campaign):
    saga = campaign(">>> a.md\n![map](/images/map.png)").put("../static/images/map.png", picture())
    assert 'src="static/images/map.png"' in saga.html("a.html")
