"""Lists the elements and attributes of SVG that affect a drawing. Editors keep their own data in others."""


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


SHAPES = _names("path rect circle ellipse line polyline polygon")
TEXT_PARTS = _names("tspan textPath a")
# These are drawn only where something refers to them.
DEFINITIONS = _names("defs symbol clipPath mask marker pattern linearGradient radialGradient filter")
_OTHER_ELEMENTS = _names(
    """
    svg g use image text switch stop animateTransform animateMotion mpath
    feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap
    feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode
    feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence
    """
)
ELEMENTS = SHAPES | TEXT_PARTS | DEFINITIONS | _OTHER_ELEMENTS

LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
ATTRIBUTES = _names(
    """
    x y x1 y1 x2 y2 cx cy r rx ry fx fy fr dx dy z width height d points pathLength viewBox preserveAspectRatio
    transform transform-origin version systemLanguage lang {http://www.w3.org/XML/1998/namespace}space

    fill fill-opacity fill-rule stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin
    stroke-miterlimit stroke-opacity stroke-width color opacity display visibility overflow paint-order vector-effect
    clip clip-path clip-rule mask mask-type filter marker-start marker-mid marker-end stop-color stop-opacity
    flood-color flood-opacity lighting-color color-interpolation color-interpolation-filters
    image-rendering shape-rendering text-rendering

    font-family font-size font-size-adjust font-stretch font-style font-variant font-weight letter-spacing word-spacing
    text-anchor text-decoration alignment-baseline baseline-shift dominant-baseline direction unicode-bidi writing-mode
    white-space rotate textLength lengthAdjust startOffset method spacing side path

    offset gradientUnits gradientTransform spreadMethod patternUnits patternContentUnits patternTransform
    clipPathUnits maskUnits maskContentUnits markerUnits markerWidth markerHeight refX refY orient

    filterUnits primitiveUnits in in2 result mode type values operator k1 k2 k3 k4 stdDeviation edgeMode order
    kernelMatrix kernelUnitLength divisor bias targetX targetY preserveAlpha surfaceScale diffuseConstant
    specularConstant specularExponent scale xChannelSelector yChannelSelector azimuth elevation tableValues slope
    intercept amplitude exponent radius pointsAtX pointsAtY pointsAtZ limitingConeAngle baseFrequency numOctaves seed
    stitchTiles

    attributeName from to by begin dur end repeatCount repeatDur calcMode keyTimes keySplines keyPoints additive
    accumulate
    """
)
