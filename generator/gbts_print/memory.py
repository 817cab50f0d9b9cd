"""Caches that hold much, and so are worth emptying before Python exits."""

import atexit
from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def remembered(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An `lru_cache` that is emptied at exit. Python would search its values for cycles again and again first."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(most)(function)
        atexit.register(cached.cache_clear)
        return cast(Callable[P, T], cached)

    return decorate
