"""The hook that plays a room's bots. They run on the node of the first person present, and move when that changes."""

from solitaire_protocol.commands import Join
from solitaire_protocol.messages import MESSAGE, Refusal
from solitaire_protocol.table import Level, Seat
from solitaire_server.bots.levels import LEVELS
from solitaire_server.bots.policy import BotPolicy
from solitaire_server.runtime.hooks import RoomHook
from solitaire_server.runtime.presence import Member, Peer
from solitaire_server.runtime.replica import Replica
from solitaire_server.time_source import Timer

SIT_AGAIN_AFTER = 2_000
"""Two nodes can both think that they lead a room for a moment. They must not fill its log by fighting for a seat."""


class PlayBots(RoomHook):
    def __init__(self, replica: Replica) -> None:
        super().__init__(replica)
        self._bots: dict[tuple[str, Level], Bot] = {}
        """The host can give a bot's seat to one of another level, which then has its id."""

    async def on_update(self) -> None:
        for seat in self.replica.room.seats:
            if not (seat and seat.bot):
                continue
            key = (seat.player, seat.bot)
            bot = self._bots[key] = self._bots.get(key) or Bot(self.replica, seat, seat.bot)
            if self.replica.is_leader and not self.replica.room.next_room:
                await bot.on_update()
            else:
                bot.leave()

    def close(self) -> None:
        for bot in self._bots.values():
            bot.leave()


class Bot(Peer):
    """A client that lives in the server. It has no task of its own: its timer wakes the room's runner."""

    def __init__(self, replica: Replica, player: Seat, level: Level) -> None:
        self._replica = replica
        self._player = player
        self._time = replica.context.time
        self._policy = BotPolicy(LEVELS[level], replica.context.rng)
        self._member: Member | None = None
        self._timer: Timer | None = None
        self._may_sit_at = 0

    async def on_update(self) -> None:
        plan, now = self._policy.plan, self._time.now()
        if not self._member:
            if now >= self._may_sit_at:
                await self._sit()
        elif plan and plan.due <= now:
            try:
                await self._replica.play(self._member, plan.command)
            except Refusal:
                self._policy.think(self._time.now())
        self._set_timer()

    def leave(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._member:
            self._replica.leave(self._member)
            self._member = None

    def send(self, frame: bytes) -> None:
        message, plan = MESSAGE.validate_json(frame), self._policy.plan
        self._policy.see(message, self._time.now())
        if message.type == "error":
            self.hang_up()
        elif self._policy.plan is not plan:
            self._set_timer()

    def hang_up(self) -> None:
        self.leave()
        self._may_sit_at = self._time.now() + SIT_AGAIN_AFTER

    async def _sit(self) -> None:
        """Taking the seat is logged, which evicts this seat's bot on any other node."""
        member = Member(self, self._replica.context.new_tag(), self._player)
        try:
            await self._replica.join(member, Join(id=1, room=self._replica.room.code, role="player"))
            self._member = None if member.eviction else member
        except Refusal:
            self.hang_up()

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        plan = self._policy.plan
        due = (plan and plan.due) if self._member else self._may_sit_at
        if due:
            self._timer = self._time.call_at(due, self._replica.on_change)
