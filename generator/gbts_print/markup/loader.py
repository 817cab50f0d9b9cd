"""Finds layouts, a theme's own before the bundled ones, and runs them."""

import traceback
from collections.abc import Callable, Mapping

from jinja2 import BaseLoader, Environment, TemplateNotFound, TemplateSyntaxError, nodes
from msgspec import structs

from gbts_print.folders import TEMPLATES
from gbts_print.markup.precompiled import CompiledLayouts
from gbts_print.markup.sandbox import BASE, Sandbox
from gbts_print.problems import Problems, Refusal, Source, did_you_mean, refusal
from gbts_print.theme.files import ThemeFiles

SUFFIX = ".xml.j2"
LONGEST_LAYOUT = 100_000
_OWN = "templates"


def bundled_layouts() -> list[str]:
    return sorted(file.relative_to(TEMPLATES).as_posix() for file in TEMPLATES.rglob(f"*{SUFFIX}"))


class LayoutLoader(BaseLoader):
    def __init__(self, files: ThemeFiles, compiled: CompiledLayouts) -> None:
        self._files, self.has_own = files, files.has_entry(_OWN)
        self._places: dict[str, tuple[str, list[str], bool]] = {}
        self.sandbox = Sandbox(self)
        self.sandbox.bytecode_cache = compiled

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool] | None]:
        own, file = f"{_OWN}/{template}", TEMPLATES / template.removeprefix(BASE)
        if (
            not template.endswith(SUFFIX)
            or ".." in template
            or "\\" in template
            or ":" in template
            or template[0] == "/"
        ):
            raise TemplateNotFound(template)
        if self.has_own and not template.startswith(BASE) and self._files.exists(own):
            shown = self._files.shown(own)
            text = self._files.text(own, Source(shown))
            if len(text) > LONGEST_LAYOUT:
                raise refusal(f"a layout may have at most {LONGEST_LAYOUT:,} characters", Source(shown))
            self.sandbox.own.add(template)
        elif file.is_file():
            shown, text = template, file.read_text("utf-8")
        else:
            raise TemplateNotFound(template)
        self._places[template] = shown, text.splitlines(), template not in self.sandbox.own
        return text, template, None

    def source(self, template: str, line: int) -> Source:
        shown, lines, bundled = self._places.get(template, (template, [], True))
        return Source(shown, line, lines=tuple(lines[line - 1 : line]), bundled=bundled)

    def render(self, template: str, context: Mapping[str, object]) -> str:
        self.sandbox.begin()
        try:
            return self.sandbox.get_template(template).render(context)
        except Exception as error:
            # A stranger's layout can raise anything that Python's operators can; ours should raise only refusals.
            if not self.sandbox.own and not isinstance(error, Refusal):
                raise
            raise self._explained(error, template) from None

    def check_own_layouts(self, problems: Problems) -> None:
        """Reports what Jinja would pass over in silence: a misspelt file or block, and words outside any block."""
        folder = self._files.folder / _OWN
        names = sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.j2*")) if folder.is_dir() else []
        used = set(bundled_layouts()) if names else set()
        for name in names:
            try:
                tree = self._parse(name) if name.endswith(SUFFIX) else nodes.Template([])
                used.update(
                    _named(node)
                    for node in tree.find_all((nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends))
                )
                self._check_blocks(name, tree, problems)
            except (Refusal, TemplateSyntaxError, TemplateNotFound, RecursionError) as error:
                problems.extend(self._explained(error, name).problems)
        for name in names:
            if name not in used:
                source = Source(self._files.shown(f"{_OWN}/{name}"))
                problems.warn("no piece uses a layout of this name", source, did_you_mean(name, bundled_layouts()))

    def _parse(self, template: str) -> nodes.Template:
        return self.sandbox.parse(self.get_source(self.sandbox, template)[0], template, template)

    def _check_blocks(self, name: str, tree: nodes.Template, problems: Problems) -> None:
        inherited, seen, parent = set[str](), {name}, tree
        while (extends := parent.find(nodes.Extends)) and (parent_name := _named(extends)):
            if parent_name in seen:
                hint = f'write {{% extends "{BASE}{parent_name}" %}}'
                raise refusal("this layout extends itself", self.source(name, extends.lineno), hint)
            seen.add(parent_name)
            try:
                parent = self._parse(parent_name)
            except TemplateNotFound as error:
                raise self._explained(error, name, extends.lineno) from None
            inherited.update(block.name for block in parent.find_all(nodes.Block))
        for node in tree.body if len(seen) > 1 else ():
            source = self.source(name, node.lineno)
            if isinstance(node, nodes.Block) and node.name not in inherited:
                hint = did_you_mean(node.name, sorted(inherited))
                problems.error(f'unknown block "{node.name}"', source.find(node.name), hint)
            elif isinstance(node, nodes.Output):
                for part in node.nodes:
                    data = part.data if isinstance(part, nodes.TemplateData) else "{{"
                    if data.strip():
                        line = part.lineno + data[: len(data) - len(data.lstrip())].count("\n")
                        hint = "a layout that extends another prints only what is inside its blocks"
                        problems.error("this would not be printed", self.source(name, line), hint)
                        break

    def _explained(self, error: Exception, template: str, line: int = 1) -> Refusal:
        if isinstance(error, TemplateSyntaxError):
            return refusal(error.message or "Jinja cannot read this", self.source(error.name or template, error.lineno))
        # Jinja rewrites a traceback to show template lines. The innermost of the designer's is the one to mend.
        frames = [(frame.f_code.co_filename, at) for frame, at in traceback.walk_tb(error.__traceback__)]
        places = [self.source(*frame) for frame in frames if frame[0] in self._places] or [self.source(template, line)]
        source = next((place for place in reversed(places) if not place.bundled), places[-1])
        match error:
            case Refusal():
                return Refusal(
                    *(p if p.source and p.source.file else structs.replace(p, source=source) for p in error.problems)
                )
            case TemplateNotFound():
                return refusal(
                    f'there is no layout "{error.name}"', source, did_you_mean(str(error.name), bundled_layouts())
                )
            case RecursionError():
                return refusal("this layout goes too deep", source, "look for a macro or an include that uses itself")
        return refusal(f"this line of the layout fails: {error}", source)


def _named(node: nodes.Node) -> str:
    """The layout that an include, an import or an extends names outright."""
    template = getattr(node, "template", None)
    return str(template.value) if isinstance(template, nodes.Const) else ""
