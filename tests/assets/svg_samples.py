"""SVG as drawing programs and web tools write it. Each is the inside of a picture 100 units square."""

from base64 import b64encode
from io import BytesIO

from PIL import Image

BOX = '<rect x="10" y="20" width="70" height="50"'
RAMP = '<stop stop-color="#f80"/><stop offset="1" stop-color="#06c"/>'
XHTML = 'xmlns="http://www.w3.org/1999/xhtml"'


def embedded(image, kind):
    out = BytesIO()
    image.save(out, kind)
    return f"data:image/{kind};base64,{b64encode(out.getvalue()).decode()}"


GREYS = Image.linear_gradient("L")
PICTURE = embedded(Image.merge("RGB", (GREYS, GREYS.rotate(90), GREYS)).resize((100, 100)), "png")

COLOURS = [
    "hsl(200deg 60% 40%)", "hsl(.3turn, 60%, 40%)", "hsla(200, 60%, 40%, .5)", "hwb(100 10% 20%)", "RGB(10% 60% 30%)",
    "rgb(10.5, 160.2, 300)", "rgb(200 0 90 / 50%)", "rgba(0,120,0,1)", "#0a68", "#00AA66FF", "RebeccaPurple",
    "color(display-p3 0.3776 0.7729 0.4078)", "color(display-p3 1 0 0)", "color(srgb-linear .1 .4 .2 / .7)",
    "oklch(70% 0.1 200)", "oklab(.6 .1 -.1)", "lab(50 40 -20)", "lch(60% 40 120)", "light-dark(teal, red)",
    "color-mix(in srgb, red 30%, blue)", "color-mix(in oklab, gold, 20% navy)", "color-mix(in srgb, red, transparent)",
    "var(--brand, teal)", "var(--accent, var(--b, #c06))", "url(#gone) teal", "transparent",
]  # fmt: skip

LIKE_A_BROWSER = {
    **{colour: f'{BOX} style="fill:{colour}"/>' for colour in COLOURS},
    "figma-wide-gamut": f'{BOX} fill="#D9D" style="fill:#D9D;fill:color(display-p3 .85 .6 .85);fill-opacity:1;"/>',
    "figma-shadow": f'<g filter="url(#f)">{BOX} fill="#D9D"/></g><defs><filter id="f" x="0" y="0" width="100"'
    ' height="100" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB"><feFlood flood-opacity="0"'
    ' result="B"/><feColorMatrix in="SourceAlpha" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0" result="H"/>'
    '<feOffset dy="9"/><feGaussianBlur stdDeviation="3"/><feComposite in2="H" operator="out"/>'
    '<feBlend in2="B" result="S"/><feBlend in="SourceGraphic" in2="S"/></filter></defs>',
    "figma-mask": '<mask id="m" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0" y="0" width="99" height="99">'
    f'<circle cx="50" cy="50" r="30" fill="#222"/></mask><g mask="url(#m)">{BOX} fill="teal"/></g>',
    "figma-image-fill": f'{BOX} fill="url(#p)"/><defs><pattern id="p" patternContentUnits="objectBoundingBox"'
    ' width="1" height="1"><use xlink:href="#i" transform="scale(0.01)"/></pattern>'
    f'<image id="i" width="100" height="100" xlink:href="{PICTURE}"/></defs>',
    "canva-cut-out": '<filter id="a" x="0%" y="0%" width="100%" height="100%"><feColorMatrix values="0 0 0 0 1 0 0 0 0'
    ' 1 0 0 0 0 1 0.2126 0.7152 0.0722 0 0" color-interpolation-filters="sRGB"/></filter><mask id="m"><g'
    f' filter="url(#a)"><image width="100" height="100" xlink:href="{embedded(GREYS, "jpeg")}"/></g></mask>'
    f'<g mask="url(#m)"><image width="100" height="100" xlink:href="{PICTURE}"/></g>',
    "affinity": f'<g style="fill-rule:evenodd;clip-rule:evenodd;stroke-miterlimit:2;">{BOX} style="fill:url(#_L1);'
    'stroke:black;stroke-width:4.17px;"/></g><defs><linearGradient id="_L1" x1="0" y1="0" x2="1" y2="0"'
    ' gradientUnits="userSpaceOnUse" gradientTransform="matrix(80,1e-15,0,80,9,0)"><stop offset="0"'
    ' style="stop-color:rgb(235,9,9);stop-opacity:1"/><stop offset="1" style="stop-color:hsl(90deg 90% 40%)"/>'
    "</linearGradient></defs>",
    "illustrator-classes": "<defs><style>.cls-1{isolation:isolate;}.cls-2{fill:url(#名称未設定);}.cls-3,.cls-4{"
    f'fill:#fc0;mix-blend-mode:multiply;}}</style><radialGradient id="名称未設定" fx=".3">{RAMP}</radialGradient>'
    f'</defs><g class="cls-1">{BOX} class="cls-2"/><circle class="cls-3" cx="60" cy="60" r="30"/></g>',
    "inkscape-marker": '<marker id="m" orient="auto-start-reverse" style="overflow:visible" markerWidth="1">'
    '<path d="M3 0-2 2V-2z" style="fill:context-stroke"/></marker><path d="M25 30 75 60" style="marker:url(#m);'
    'stroke:teal;stroke-width:5;-inkscape-stroke:none;font-variation-settings:normal;solid-color:#000"/>',
    "press-colours": f'{BOX} style="fill:#0a6;fill:device-cmyk(1 0 .5 0)"/>',
    "non-scaling-stroke": f'<g transform="scale(.25)" stroke-width="9">{BOX} fill="none" stroke="red"'
    ' transform="scale(2)" vector-effect="non-scaling-stroke"/></g>',
    "variables": "<style>:root{--a:var(--b);--b:teal;--w:9px} g{--b:gold}</style>"
    f'<g>{BOX} style="fill:var(--a);stroke:var(--b);stroke-width:var(--w);opacity:.8"/></g>',
    "selectors": "<style>g>rect:first-child{fill:teal!important} [id^=c]:not(.x){fill:gold} *{stroke:red}"
    f' a:hover{{fill:red}}</style><g>{BOX} style="fill:red"/><circle id="c1" r="40"/></g>',
    "media": "<style>rect{fill:teal} @media (prefers-color-scheme: dark){rect{fill:#fff}}"
    f"@media only screen{{circle{{fill:gold}}}}</style><style media='print'>*{{fill:red}}</style>{BOX}/>"
    '<circle r="30"/>',
    "hidden-by-a-class": f'<style>.h{{display:none}}</style>{BOX} opacity=".5"/><image class="h" href="sketch.png"/>',
    "languages": f'<switch>{BOX} systemLanguage="fr" fill="red"/>{BOX} systemLanguage="de, en" fill="teal"/>'
    f"{BOX}/></switch>",
    "features": f'<switch>{BOX} requiredFeatures="http://example.org/old" fill="teal"/>{BOX}/></switch>',
    "units": '<rect x="1rem" y="20Q" width="3REM" height="2em" stroke="red" style="stroke-width:.5rem"/>',
    "css-geometry": "<style>circle{r:30px;cx:50%;cy:40px} path{d:path('M0 0H40V40z')} g{width:9px}</style>"
    '<g fill="teal"><circle r="1"/><path/><ellipse cx="70" cy="85" style="rx:auto;ry:12px"/></g>',
    "css-transform": f'{BOX} style="transform:translateX(9px) rotate(.1turn) scaleY(50%);transform-origin:center"/>',
    "keywords": f'<g fill="teal" color="gold">{BOX} style="FILL:Unset;stroke:CURRENTCOLOR;stroke-width:9;'
    'stroke-linejoin:ROUND;opacity:60%"/><circle r="20" fill="initial"/><circle cx="99" r="20" fill="inherit"/></g>',
    "ignored-values": f'{BOX} fill="teal" stroke="red" stroke-width="8" opacity="undefined" transform=""'
    ' style="fill:null;stroke-width:;stroke-linejoin:arcs"/>',
    "lost-effects": f'{BOX} fill="teal" clip-path="url(#a)" filter="url(#b)" mask="url(#c)"/>',
    "quoted-url": f'<linearGradient id="a">{RAMP}</linearGradient>{BOX} style="fill: url( &quot;#a&quot; )"/>',
    "filter-functions": f'{BOX} fill="teal" style="filter:drop-shadow(.5rem 9px 0 hsl(0deg 90% 50%))"/>',
    "focal-radius": f'<radialGradient id="a" fr="30%">{RAMP}</radialGradient>{BOX} fill="url(#a)"/>',
    "stop-colours": '<linearGradient id="a" color="red"><stop stop-color="currentColor"/>'
    f'<stop offset="100%" stop-color="hsl(200deg 70% 50% / .5)"/></linearGradient>{BOX} fill="url(#a)"/>',
    "displacement": '<filter id="f"><feFlood flood-color="#f00" flood-opacity=".7"/>'
    '<feDisplacementMap in="SourceGraphic" scale="-15" xChannelSelector="R"/></filter>'
    f'{BOX} fill="teal" filter="url(#f)"/>',
    "coloured-shadow": '<filter id="f" color-interpolation-filters="sRGB"><feDropShadow dx="5" dy="5"'
    f' flood-color="#c60" stdDeviation="1"/></filter>{BOX} filter="url(#f)"/>',
    "clone-of-a-hidden-layer": f'<g style="display:none"><image id="i" href="{PICTURE}" width="50" height="50"/></g>'
    '<use href="#i"/>',
    "sized-symbol": '<symbol id="s" viewBox="0 0 10 10" width="50" height="50"><circle cx="5" cy="5" r="5"'
    ' opacity=".5"/></symbol><use href="#s"/>',
    "inherited-clip-rule": '<g clip-rule="evenodd"><clipPath id="c"><path d="M50 5 78 90 5 37H95L22 90z"/></clipPath>'
    f'</g>{BOX} clip-path="url(#c)"/>',
    "inherited-opacity": f'<g opacity=".5" color="red">{BOX} opacity="inherit" fill="currentColor"'
    ' color="currentColor"/></g>',
    "dots": '<path d="M50 50z M20 20h0" stroke="red" stroke-width="20" stroke-linecap="round"/>',
    "unmarked-box": f'<marker id="m"><circle r="3" fill="red"/></marker>{BOX} marker-start="url(#m)"'
    ' stroke-width="9"/>',
    "misplaced-units": f'{BOX} transform="rotate(9deg)"/><circle r="20" style="transform:translate(50,50)"/>',
    "turned-gradient": f'<linearGradient id="a" style="transform:rotate(45deg)">{RAMP}</linearGradient>'
    f'{BOX} fill="url(#a)"/>',
}

BEYOND_US = {
    "figma-angular-gradient": (
        f'<foreignObject width="99" height="99"><div {XHTML} style="background:conic-gradient(red,blue)"/>'
        "</foreignObject>",
        "HTML",
    ),
    "inkscape-mesh": (f'<meshgradient id="a"/>{BOX} fill="url(#a)"/>', "meshgradient"),
    "fill-box": (f'{BOX} style="transform-box:fill-box;transform-origin:50% 50%" transform="rotate(9)"/>', "box"),
    "clip-shape": (f'{BOX} style="clip-path:circle(40%)"/>', "circle"),
    "calc": (f'{BOX} style="width:calc(100% - 9px)"/>', "calc"),
    "viewport-units": ('<rect width="50vw" height="9"/>', "50vw"),
    "relative-colour": (f'{BOX} fill="red" style="fill:rgb(from blue r g b)"/>', "from blue"),
    "nonsense-mix": (f'{BOX} fill="color-mix(in oil, red, blue)"/>', "in oil"),
    "endless-style": (f'{BOX} style="{"a:b;" * 300_000}"/>', "1,000,000 characters"),
    "three-dimensions": (f'{BOX} style="transform:rotateY(40deg)"/>', "rotateY"),
    "rotate": (f'{BOX} style="rotate:40deg"/>', "rotate"),
    "path-length": (f'{BOX} stroke="red" pathLength="4" stroke-dasharray="1"/>', "pathLength"),
    "stretched-stroke": (f'{BOX} stroke="red" transform="scale(1 3)" vector-effect="non-scaling-stroke"/>', "stroke"),
    "variable-on-use": (f'<defs>{BOX} id="a" fill="var(--c, red)"/></defs><use href="#a" style="--c:teal"/>', "<use>"),
    "variable-loop": (f'{BOX} style="--a:var(--b);--b:var(--a);fill:var(--a)"/>', "does not define"),
    "paint-elsewhere": (f'{BOX} fill="url(other.svg#a)"/>', "outside itself"),
    "import": (f"<style>@import url(colours.css);</style>{BOX}/>", "@import"),
    "layers": (f"<style>@layer a{{rect{{fill:red}}}}</style>{BOX}/>", "@layer"),
    "nesting": (f"<style>svg{{rect{{fill:red}}}}</style>{BOX}/>", "inside another"),
    "width-query": (f"<style>@media (min-width:9px){{rect{{fill:red}}}}</style>{BOX}/>", "media query"),
    "slow-selector": (f"<style>{'g ' * 20}a{{fill:red}}</style>{BOX}/>", "selector"),
    "capitals": ('<text style="text-transform:uppercase">a</text>', "text-transform"),
}

WARNED_OF = {
    "misspelt": (f'{BOX} fill="gren"/>', "gren"),
    "lost-gradient": (f'{BOX} fill="url(#a)"/>', "#a"),
    "lost-shape": (f'{BOX}/><use href="#a"/>', "#a"),
    "other-language": (f'{BOX}/><circle r="9" systemLanguage="fr"/>', '"fr"'),
    "animated": (f'{BOX} opacity="0"><set attributeName="opacity" to="1"/></rect>', "animated"),
    "scripted": ("<script>draw()</script>", "nothing in it"),
}
