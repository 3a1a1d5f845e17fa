"""Time that moves only when a test moves it."""

from dataclasses import dataclass

from solitaire_server.time_source import TimeSource

NEW_YEAR_2030 = 1_893_456_000_000


@dataclass(eq=False)
class Timer:
    instant: int
    callback: object
    pending: set

    def cancel(self):
        self.pending.discard(self)


class ManualClock(TimeSource):
    def __init__(self, now=NEW_YEAR_2030):
        self._now = now
        self._timers = set()

    def now(self):
        return self._now

    def call_at(self, instant, callback):
        timer = Timer(instant, callback, self._timers)
        self._timers.add(timer)
        self.advance(0)
        return timer

    def advance(self, seconds):
        end = self._now + round(seconds * 1000)
        for timer in sorted((a for a in self._timers if a.instant <= end), key=lambda a: a.instant):
            self._now = max(self._now, timer.instant)
            timer.cancel()
            timer.callback()
        self._now = end
