"""Run as a program: renders the SVG on standard input to a PNG on standard output. Its arguments are font files.

A few lines of SVG can ask for any amount of time or memory, and only a separate process can be stopped.
"""

import sys

MAX_MEMORY = 900_000_000


def main() -> None:
    from resvg_py import svg_to_bytes

    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, resource.getrlimit(resource.RLIMIT_DATA)[1]))
    # Both are narrow, so that text set in their place stays inside the picture.
    serif, sans = "Alegreya", "Barlow"
    png = svg_to_bytes(
        sys.stdin.buffer.read().decode(),
        dpi=96,
        skip_system_fonts=True,
        font_files=sys.argv[1:],
        font_family=serif,
        serif_family=serif,  # also what resvg takes for any font that it lacks
        sans_serif_family=sans,
        monospace_family=sans,
        cursive_family=serif,
        fantasy_family=serif,
    )
    sys.stdout.buffer.write(png)


if __name__ == "__main__":
    main()
