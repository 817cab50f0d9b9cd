"""Run by hatchling when the package is built or installed: compiles the bundled layouts."""

import compileall
import shutil
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTemplates(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(self.root, "generator")))
        from gbts_print.folders import COMPILED
        from gbts_print.markup.loader import LayoutLoader, bundled_layouts
        from gbts_print.markup.precompiled import CompiledLayouts
        from gbts_print.theme.files import ThemeFiles

        shutil.rmtree(COMPILED, ignore_errors=True)
        compiled = CompiledLayouts()
        sandbox = LayoutLoader(ThemeFiles(COMPILED), compiled).sandbox
        for name in bundled_layouts():
            sandbox.get_template(name)
        compiled.save()
        if version == "editable":  # pip does this for an ordinary install
            compileall.compile_dir(Path(self.root, "generator"), quiet=1)
        build_data["artifacts"].append("/templates/compiled")
