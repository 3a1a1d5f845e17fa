"""A client that treats its connection as the page does."""

import asyncio
import json

HOLD = 1.0


class Client:
    protocol = 1

    def __init__(self, name, dial, rng):
        self.name = name
        self.rng = rng
        self.player = self.snapshot = self.presence = None
        self.request = None
        """The command that gets into the room, for as long as the client wants to be there."""
        self.pending = []
        self.status = "offline"
        self._dial = dial
        self._loop = asyncio.get_running_loop()
        self._socket = self._token = self._timer = None
        self._last_id = self._request_id = 0

    def enter_room(self, request):
        self.request, self.snapshot, self.pending = request, None, []
        self.reconnect()

    def play(self, command):
        self._last_id += 1
        self.pending.append(command | {"id": self._last_id})
        if self.status == "live":
            self._send(self.pending[-1])

    def disconnect(self, noticed_after=0):
        if self._socket:
            self._socket.close(noticed_after)
        if self._timer:
            self._timer.cancel()
        self._socket, self.status = None, "offline"

    def reconnect(self, noticed_after=0):
        self.disconnect(noticed_after)
        self._after(self.rng.uniform(0.05, 1), self._open)

    def ask_in_another_tab(self, question, stay=0):
        tab = Client(f"{self.name}'s tab", self._dial, self.rng)
        if self._token and (socket := self._dial(tab)):
            socket.ask(self._hello())
            socket.ask(json.dumps({"type": question, "id": 1}))
            socket.close(stay)

    # What the socket calls.

    def dropped(self, socket):
        if socket is self._socket:
            self.reconnect()

    def receive(self, socket, message, snapshot):
        if socket is not self._socket:
            return
        match message.type:
            case "welcome":
                self.player, self._token = message.player, message.token
                self._enter()
            case "snapshot":
                self._take_snapshot(snapshot)
            case "event":
                self.snapshot = snapshot
                if message.seat == snapshot.seat:
                    self._settle(message.id)
            case "presence":
                self.presence = message
            case "refused" if message.id != self._request_id:
                self._play_refused(message)
            case "refused" | "error":
                self._turned_away(message.code)

    def _open(self):
        self._socket = self._dial(self)
        if self._socket:
            self.status = "entering"
            self._socket.ask(self._hello())
        else:
            self.reconnect()

    def _hello(self):
        return json.dumps({"type": "hello", "protocol": self.protocol, "name": self.name, "token": self._token})

    def _enter(self):
        self._last_id = self._request_id = self._last_id + 1
        self._send(self.request | {"id": self._request_id})

    def _take_snapshot(self, snapshot):
        self.snapshot = snapshot
        self.pending = [command for command in self.pending if command["id"] > snapshot.last_id]
        self._last_id = max(self._last_id, snapshot.last_id)
        if snapshot.id == self._request_id:
            self.request = {"type": "join", "room": snapshot.room}
            self._send_pending()

    def _play_refused(self, refusal):
        if refusal.code != "unavailable":
            self._settle(refusal.id)
        elif any(command["id"] == refusal.id for command in self.pending):
            self.status = "held"
            self._after(HOLD, self._send_pending)

    def _turned_away(self, code):
        if code == "room_full":
            self.request = {"type": "join", "room": self.request["room"]}
            self._enter()
        elif code == "no_such_room":
            self.disconnect()
            self.request = self.snapshot = None
        else:
            # An abandoned connection may sit down after the one that followed it. The player then asks to play here.
            assert code in ("unavailable", "replaced"), f"{self.name} was turned away: {code}."
            self.reconnect()

    def _settle(self, command_id):
        self.pending = [command for command in self.pending if command["id"] != command_id]

    def _send_pending(self):
        self.status = "live"
        for command in self.pending:
            self._send(command)

    def _send(self, command):
        self._socket.ask(json.dumps(command))

    def _after(self, seconds, act):
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, act)
