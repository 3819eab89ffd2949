"""Measures pictures that are made of pixels, and copies them without metadata or hidden colour."""

import io
import warnings
from collections.abc import Sequence

from PIL import ExifTags, Image, ImageSequence, JpegImagePlugin

from journal.site.media import jpeg, png
from journal.site.media.colour_profile import bare_profile
from journal.site.media.measures import Measure, Unusable

_MAX_PIXELS = 100_000_000
_MAX_ANIMATION_PIXELS = 5 * _MAX_PIXELS
_TOO_LARGE = "it is over the limit of 100 megapixels"
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "AVIF", "BMP")
_WITHOUT_TRANSPARENCY = ("JPEG", "BMP")
# Each value of EXIF's orientation needs this turn to make a picture upright.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_ON_ITS_SIDE = (5, 6, 7, 8)


def measure(data: bytes) -> Measure:
    """Measures a picture, and raises an exception if it is damaged. An ordinary JPEG or PNG is not decoded."""
    image = _open(data)
    width, height = image.size
    frames = _count_frames(image)
    if width * height * frames > (_MAX_PIXELS if frames == 1 else _MAX_ANIMATION_PIXELS):
        raise Unusable(_TOO_LARGE)
    can_strip = _can_strip(image, data)
    if not can_strip:
        _try_decoding(image)
    # The method of the base class reads only the header, where the PNG class would decode the picture.
    orientation = Image.Image.getexif(image).get(ExifTags.Base.Orientation)
    if orientation in _ON_ITS_SIDE:
        width, height = height, width
    if orientation not in _TURNS:
        orientation = 1
    return Measure(width, height, resizable=frames == 1, orientation=int(orientation), can_strip=can_strip)


def make_copies(data: bytes, suffix: str, measured: Measure, widths: Sequence[int] = ()) -> list[bytes]:
    """Returns the whole picture in the format that `suffix` names, and then a WebP copy for each width.

    The picture is decoded once at most.
    """
    image = _open(data)
    kind = "JPEG" if suffix == "jpg" else suffix.upper()
    if _count_frames(image) > 1 and kind not in _WITHOUT_TRANSPARENCY:
        return [_encode_animation(image, kind, measured.orientation)]
    profile = bare_profile(image.info.get("icc_profile"))
    whole = _stripped(image, data, kind, profile) if measured.can_strip and measured.orientation == 1 else None
    if whole and not widths:
        return [whole]
    if whole:
        # A JPEG is decoded much faster at a half, a quarter or an eighth of its size.
        image.draft(None, (max(widths), 1))
    pixels = _visible_pixels(image, measured.orientation)
    return [whole or _encode_still(pixels, kind, profile), *_smaller_copies(pixels, measured, widths, profile)]


def _open(data: bytes) -> Image.Image:
    warnings.filterwarnings("ignore", module="PIL")
    try:
        return Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise Unusable(_TOO_LARGE) from None


def _count_frames(image: Image.Image) -> int:
    if image.format == "MPO":
        return 1  # The further pictures in a phone's photograph are depth maps and previews.
    return getattr(image, "n_frames", 1)


def _try_decoding(image: Image.Image) -> None:
    image.draft(None, (1, 1))
    for frame in range(_count_frames(image)):
        image.seek(frame)
        image.load()


def _can_strip(image: Image.Image, data: bytes) -> bool:
    """Tells whether the file is a whole, ordinary JPEG or PNG, whose metadata can simply be cut out."""
    try:
        if image.format == "PNG":
            png.check(data)
            return True
        if isinstance(image, JpegImagePlugin.JpegImageFile) and _has_usual_colours(image):
            _try_decoding(_open(jpeg.without_pixels(data)))
            return True
    except (ValueError, OSError):
        return False
    return False


def _has_usual_colours(image: JpegImagePlugin.JpegImageFile) -> bool:
    """Tells whether a JPEG is grey or YCbCr, which is what a browser assumes once the metadata is gone."""
    channel_names = bytes(channel[0] for channel in image.layer)
    return image.mode == "L" or (
        image.mode == "RGB" and image.info.get("adobe_transform") != 0 and channel_names != b"RGB"
    )


def _stripped(image: Image.Image, data: bytes, kind: str, profile: bytes) -> bytes | None:
    """Returns the file without its metadata, or None if it has to be encoded again."""
    if kind == "JPEG" and isinstance(image, JpegImagePlugin.JpegImageFile):
        return jpeg.strip(data, profile)
    if kind == "PNG" and image.format == "PNG" and not _has_invisible_pixels(image):
        return png.strip(data, profile)
    return None


def _has_invisible_pixels(image: Image.Image) -> bool:
    return image.has_transparency_data and image.getchannel("A").histogram()[0] > 0


def _visible_pixels(image: Image.Image, orientation: int) -> Image.Image:
    """Returns the picture upright, without metadata, and with black under every fully transparent pixel."""
    if image.mode.startswith("I"):
        pixels = _eight_bit_grey(image)
    elif image.has_transparency_data:
        pixels = _without_hidden_colour(image.convert("RGBA"))
    elif image.mode in ("RGB", "L", "P"):
        pixels = image.copy()  # An opened file could read its metadata again when it is saved.
    else:
        pixels = image.convert("RGB")
    pixels.info = {}
    if orientation in _TURNS:
        return pixels.transpose(_TURNS[orientation])
    return pixels


def _eight_bit_grey(image: Image.Image) -> Image.Image:
    grey = image.point(lambda value: value / 256).convert("L")
    if not image.has_transparency_data:
        return grey
    opacities = [255] * 65536
    opacities[image.info["transparency"]] = 0
    alpha = image.convert("I").point(opacities, "L")
    return _without_hidden_colour(Image.merge("RGBA", (grey, grey, grey, alpha)))


def _without_hidden_colour(pixels: Image.Image) -> Image.Image:
    alpha = pixels.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return pixels.convert("RGB")
    invisible = alpha.point(lambda opacity: 255 if opacity == 0 else 0, "1")
    pixels.paste((0, 0, 0, 0), mask=invisible)
    return pixels


def _smaller_copies(pixels: Image.Image, measured: Measure, widths: Sequence[int], profile: bytes) -> list[bytes]:
    if pixels.mode not in ("RGB", "RGBA"):
        pixels = pixels.convert("RGB")
    copies = {}
    # Each copy is made from the next larger one, which is quicker than going back to the whole picture.
    for width in sorted(widths, reverse=True):
        height = max(1, round(measured.height * width / measured.width))
        pixels = pixels.resize((width, height), Image.Resampling.HAMMING)
        # Method 0 takes half the time of method 2, for files that are about a tenth larger.
        copies[width] = _encode(pixels, "WEBP", quality=80, method=0, icc_profile=profile)
    return [copies[width] for width in widths]


def _encode_still(pixels: Image.Image, kind: str, profile: bytes) -> bytes:
    if pixels.mode == "RGBA" and kind in _WITHOUT_TRANSPARENCY:
        # Dropping the transparency would show faint pixels at full strength.
        pixels = Image.alpha_composite(Image.new("RGBA", pixels.size, "white"), pixels).convert("RGB")
    if pixels.mode == "P" and kind == "JPEG":
        pixels = pixels.convert("RGB")
    return _encode(pixels, kind, quality=90, compress_level=4, icc_profile=profile)


def _encode_animation(image: Image.Image, kind: str, orientation: int) -> bytes:
    frames, durations = [], []
    # A PNG may start with a picture that is no part of the animation, and that browsers never show.
    has_unseen_start = image.info.get("default_image", False)
    for frame in ImageSequence.Iterator(image):
        if frame.tell() == 0 and has_unseen_start:
            continue
        frames.append(_visible_pixels(frame.convert("RGBA"), orientation))
        durations.append(frame.info.get("duration", 100))
    options: dict[str, object] = {"save_all": True, "loop": 0}
    options["duration"] = durations if len(frames) > 1 else durations[0]
    if kind == "GIF" and any(frame.mode == "RGBA" for frame in frames):
        options["disposal"] = 2  # Each frame is cleared, or it would show through the next.
    first, *rest = (frame.convert("RGBA") for frame in frames)
    return _encode(first, kind, append_images=rest, **options)


def _encode(image: Image.Image, kind: str, **options: object) -> bytes:
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()
