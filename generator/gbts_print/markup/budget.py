"""Limits the work that a theme's own layout may do. Jinja's sandbox limits what it can reach, but not for how long."""

import time
from collections.abc import Mapping, Sized
from typing import TypeVar

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from gbts_print.problems import refusal

T = TypeVar("T")
MOST_CHARACTERS = 20_000_000
MOST_SECONDS = 3
_STEP = 40
"""What one step of a loop, or one call, costs beside the characters that it makes."""
_LARGEST_NUMBER = 10**15
_HINT = "look for a loop inside a loop, a macro that calls itself, or text that is doubled again and again"
SPEND = "_spend"


class Budget:
    def __init__(self) -> None:
        self._left, self._deadline = MOST_CHARACTERS, time.process_time() + MOST_SECONDS

    def spend(self, cost: int) -> None:
        self._left -= cost
        if self._left < 0 or time.process_time() > self._deadline:
            raise refusal("this layout does more work than any kit needs", None, _HINT)

    def charge(self, value: T, extra: int = 0) -> T:
        """Pays for a value by its size. A list that holds another twice pays twice, as printing it would."""
        self.spend(extra + 1 + (len(value) if isinstance(value, Sized) else 0))
        if isinstance(value, int) and abs(value) > _LARGEST_NUMBER:
            self.spend(MOST_CHARACTERS)
        if isinstance(value, list | tuple | Mapping):
            for item in value.items() if isinstance(value, Mapping) else value:
                self.charge(item, _STEP)
        return value


class Meter(NodeTransformer):
    """Rewrites a parsed layout so that it pays for every body that it runs and every value that it makes."""

    def generic_visit(self, node: nodes.Node, *args: object, **kwargs: object) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.Template | nodes.For | nodes.Macro | nodes.Block | nodes.CallBlock):
            cost = _STEP + sum(len(data.data) for data in node.find_all(nodes.TemplateData))
            node.body.insert(0, nodes.ExprStmt(_charged(nodes.Const(0), node.lineno, cost), lineno=node.lineno))
        if isinstance(node, nodes.For):
            node.iter = _charged(node.iter, node.lineno)
        elif isinstance(node, nodes.Output):
            node.nodes = [n if isinstance(n, nodes.TemplateData) else _charged(n, n.lineno) for n in node.nodes]
        elif isinstance(node, nodes.Concat | nodes.Filter | nodes.Test | nodes.Compare):
            # Its operands are paid for first, since the result may be made of many copies of them.
            if isinstance(node, nodes.Concat):
                node.nodes = [_charged(part, node.lineno) for part in node.nodes]
            elif isinstance(node, nodes.Compare):
                node.expr = _charged(node.expr, node.lineno)
            elif node.node is not None:
                node.node = _charged(node.node, node.lineno)
        elif isinstance(node, nodes.List | nodes.Dict | nodes.BinExpr) or (
            isinstance(node, nodes.Tuple) and node.ctx == "load"
        ):
            return _charged(node, node.lineno)
        return node


def _charged(value: nodes.Node, line: int, extra: int = 0) -> nodes.Filter:
    charged = nodes.Filter(value, SPEND, [nodes.Const(extra)], [], None, None)
    charged.set_lineno(line)
    return charged
