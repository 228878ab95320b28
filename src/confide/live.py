"""Running episodes, held in memory so that a step need not rebuild them from storage."""

import asyncio
from collections import OrderedDict
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

Live = TypeVar("Live")


class LiveEpisodes(Generic[Live]):
    """Past `limit`, the one that has waited longest is dropped."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._kept: OrderedDict[str, Live] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock(self, key: str) -> asyncio.Lock:
        """It lasts for as long as anyone holds it or waits for it."""
        return self._locks.setdefault(key, asyncio.Lock())

    def take(self, key: str) -> Live | None:
        """It leaves the cache while in use, so a step that is not stored is never built upon."""
        return self._kept.pop(key, None)

    def keep(self, key: str, live: Live) -> None:
        self._kept[key] = live
        if len(self._kept) > self._limit:
            self._kept.popitem(last=False)
