"""Bots racing one another by the real rules, on a simulated clock."""

from random import Random

from solitaire_protocol.messages import Refusal
from solitaire_server.bots.brain import Brain
from solitaire_server.rooms import view
from solitaire_server.rooms.decide import decide
from solitaire_server.rooms.room import Moment
from tests.sitting import Sitting


class Arena:
    """Each brain is shown only what a client in its seat would be sent."""

    def __init__(self, sitting, characters, seed=0):
        self.sitting, self.room = sitting, sitting.room
        self.refusals = []
        self.brains = {seat: Brain(one, Random(f"{seed}:{seat}")) for seat, one in enumerate(characters) if one}
        for seat, brain in self.brains.items():
            brain.see(view.snapshot(self.room, seat, sitting.now), sitting.now)
        self._shown = len(sitting.events)

    def step(self):
        """Let the next thing happen: a bot's command, or a deadline."""
        sitting = self.sitting
        self.show_events()
        plans = [(brain.plan.due, seat) for seat, brain in self.brains.items() if brain.plan]
        deadline = sitting.next_deadline()
        if not plans or deadline.due <= min(plans)[0]:
            sitting.wait((deadline.due - sitting.now) / 1000)
            return
        sitting.now, seat = min(plans)
        brain = self.brains[seat]
        try:
            moment = Moment(sitting.now, sitting.away_since)
            sitting.store(decide(self.room, seat, f"c{seat}", brain.plan.command, moment))
        except Refusal as refusal:
            self.refusals.append(refusal.message)
            brain.think(sitting.now)

    def show_events(self):
        for event in self.sitting.events[self._shown :]:
            for brain in self.brains.values():
                brain.see(event, event.at)
        self._shown = len(self.sitting.events)

    def finish(self):
        while not self.room.result:
            self.step()
        return self


def bot_race(characters, seed, **rules):
    sitting = Sitting("race", deal=None, seats=len(characters), seed=seed, **rules).start()
    return Arena(sitting, characters, seed).finish()
