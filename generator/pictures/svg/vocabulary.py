"""The parts of SVG that are kept. All else is left out, so nothing can run, or reach outside the picture."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


TEXT_ELEMENTS = _words("text tspan textPath")
ELEMENTS = TEXT_ELEMENTS | _words("""
    svg g defs symbol use switch a path rect circle ellipse line polyline polygon image
    linearGradient radialGradient stop pattern clipPath mask marker filter
    feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap
    feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode
    feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence
""")
# These show nothing themselves, so no warning is due when they are left out.
UNSEEN_ELEMENTS = _words("foreign style title desc metadata view cursor color-profile font font-face")
ANIMATIONS = _words("script animate animateColor animateMotion animateTransform set")

COLOUR_PROPERTIES = _words("color fill stroke stop-color flood-color lighting-color background-color")
# These have no attribute of the same name.
STYLE_ONLY_PROPERTIES = _words("mix-blend-mode isolation font-kerning")
PROPERTIES = (
    COLOUR_PROPERTIES
    | STYLE_ONLY_PROPERTIES
    | _words("""
    opacity display visibility overflow transform transform-origin paint-order filter mask mask-type clip-path clip-rule
    fill-opacity fill-rule stop-opacity flood-opacity color-interpolation-filters shape-rendering image-rendering
    stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset
    marker-start marker-mid marker-end font-family font-size font-style font-weight font-stretch font-variant
    text-anchor text-decoration letter-spacing word-spacing writing-mode direction unicode-bidi baseline-shift
    dominant-baseline alignment-baseline
""")
)
INHERITED = _words("""
    color fill fill-opacity fill-rule clip-rule visibility paint-order stroke stroke-width stroke-opacity stroke-linecap
    stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset font-family font-size font-style font-weight
    text-anchor letter-spacing xml:space
""")
# Attributes that make a picture go into the PDF as pixels, each with the values that do not.
ONLY_AS_PIXELS = {
    **dict.fromkeys(("marker-start", "marker-mid", "marker-end", "text-decoration"), ("none",)),
    **dict.fromkeys(("font-variant", "font-stretch", "unicode-bidi"), ("normal",)),
    **dict.fromkeys(("dominant-baseline", "alignment-baseline", "baseline-shift"), ("auto", "baseline", "alphabetic")),
    **dict.fromkeys(("clipPathUnits", "maskContentUnits"), ("userSpaceOnUse",)),
    **dict.fromkeys(("transform-origin", "textLength", "rotate"), ()),
    "word-spacing": ("normal", "0", "0px"),
    "writing-mode": ("lr", "lr-tb", "horizontal-tb"),
    "direction": ("ltr",),
    "image-rendering": ("auto", "optimizeQuality"),
}
# CSS may set these too, on shapes.
GEOMETRY = _words("x y width height cx cy r rx ry")
SHAPES = _words("rect circle ellipse image")
# Properties that change the look and cannot be drawn, each with the values that change nothing.
UNDRAWN_PROPERTIES = {
    "vector-effect": ("none",),
    "transform-box": ("view-box",),
    "text-transform": ("none",),
    "text-shadow": ("none",),
    "mask-image": ("none",),
    "background-image": ("none",),
    "backdrop-filter": ("none",),
    "rotate": ("none",),
    "scale": ("none",),
    "translate": ("none",),
    "d": (),
}
FUNCTIONS = _words("""
    url rgb rgba hsl hsla matrix translate scale rotate skewx skewy
    blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia
""")

ATTRIBUTES = GEOMETRY | _words("""
    id href xml:space viewBox preserveAspectRatio d points pathLength x1 y1 x2 y2 fx fy fr dx dy rotate offset
    textLength lengthAdjust startOffset gradientUnits gradientTransform spreadMethod patternUnits patternContentUnits
    patternTransform clipPathUnits maskUnits maskContentUnits markerUnits markerWidth markerHeight refX refY orient
    filterUnits primitiveUnits in in2 result mode type values operator k1 k2 k3 k4 order kernelMatrix divisor bias
    targetX targetY edgeMode preserveAlpha surfaceScale diffuseConstant specularConstant specularExponent scale
    xChannelSelector yChannelSelector azimuth elevation z pointsAtX pointsAtY pointsAtZ limitingConeAngle tableValues
    slope intercept amplitude exponent stdDeviation radius baseFrequency numOctaves seed stitchTiles
""")
