"""Time that moves only when a test moves it."""

from dataclasses import dataclass

from solitaire_server.time_source import Timekeeper

NEW_YEAR_2030 = 1_893_456_000_000


@dataclass(eq=False)
class Alarm:
    instant: int
    ring: object
    pending: set

    def cancel(self):
        self.pending.discard(self)


class ManualClock(Timekeeper):
    def __init__(self, now=NEW_YEAR_2030):
        self._now = now
        self._alarms = set()

    def now(self):
        return self._now

    def call_at(self, instant, ring):
        alarm = Alarm(instant, ring, self._alarms)
        self._alarms.add(alarm)
        self.advance(0)
        return alarm

    def advance(self, seconds):
        end = self._now + round(seconds * 1000)
        for alarm in sorted((a for a in self._alarms if a.instant <= end), key=lambda a: a.instant):
            self._now = max(self._now, alarm.instant)
            alarm.cancel()
            alarm.ring()
        self._now = end
