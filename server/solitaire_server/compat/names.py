"""The table of released names, and what each is called today. Whatever is not here has kept its place and its name."""

from typing import NamedTuple

ROOT = "solitaire_server"

Words = dict[str, str]
"""From released words to today's."""


class Name(NamedTuple):
    module: str
    name: str
    members: Words
    """Of a class. One that is given as `module:name` is a function that takes the method's place."""
    arguments: Words
    """Of a function, or of any method of a class."""


class Released(NamedTuple):
    module: str
    home: str
    """Today's module for the names that are not listed."""
    names: dict[str, Name]


def _now(
    place: str = "", *, fields: Words | None = None, members: Words | None = None, arguments: Words | None = None
) -> Name:
    """The place is `name` in the home module, `module:name`, or nothing. A field is both a member and an argument."""
    module, _, name = place.rpartition(":")
    return Name(module, name, (fields or {}) | (members or {}), (fields or {}) | (arguments or {}))


def _row(module: str, home: str = "", /, **names: str | Name) -> Released:
    """A released module, its home if it has moved, and its names that have moved or changed."""
    home, today = home or module, {}
    for old, given in names.items():
        new = _now(given) if isinstance(given, str) else given
        today[old] = new._replace(module=f"{ROOT}.{new.module or home}", name=new.name or old)
    return Released(f"{ROOT}.{module}", f"{ROOT}.{home}", today)


RELEASED = [
    _row(
        "advice.hints.freecell",
        BURYING="advice.hints.freecell_look_ahead:BURYING",
        DEPTH="advice.hints.freecell_look_ahead:DEPTH",
        HOME="advice.hints.freecell_look_ahead:HOME",
        IN_A_CELL="advice.hints.freecell_look_ahead:IN_A_CELL",
        OUT_OF_ORDER="advice.hints.freecell_look_ahead:OUT_OF_ORDER",
        SPACE="advice.hints.freecell_look_ahead:SPACE",
    ),
    _row("advice.hints.suggestion", suggest="compat.retired:suggest"),
    _row("advice.pool", Pool=_now(arguments={"patience": "timeout"})),
    _row("advice.questions", "advice.jobs"),
    _row("advice.winnable", WinnableDeals=_now(arguments={"chance": "rng"})),
    _row("bots.brain", "bots.policy", Brain=_now("BotPolicy", arguments={"chance": "rng", "character": "level"})),
    _row("bots.duty", "bots.hook", Bot=_now(members={"attend": "on_update", "get_up": "leave"})),
    _row("bots.levels", Character="BotLevel"),
    _row("bots.tactics", choose=_now(arguments={"chance": "rng", "table": "snapshot", "character": "level"})),
    _row("cli.lifetime", settle_in="prepare_to_serve"),
    _row("engine.canfield", "engine.games.canfield"),
    _row(
        "engine.cards",
        card_name="compat.retired:card_name",
        rank_name="compat.retired:rank_name",
        suit_name="compat.retired:suit_name",
    ),
    _row("engine.freecell", "engine.games.freecell"),
    _row("engine.klondike", "engine.games.klondike"),
    _row("engine.outlook", "engine.blocked", has_a_way="can_progress"),
    _row("engine.piles", Build=_now(members={"needs": "compat.retired:needs"}, arguments={"needs": "refusal"})),
    _row("engine.pyramid", "engine.games.pyramid"),
    _row("engine.spider", "engine.games.spider"),
    _row(
        "net.errands",
        "api.handlers.queries",
        ROOMS_ON_A_PAGE="lobby.live_list:ROOMS_ON_A_PAGE",
        run="compat.retired:run_query",
        settle_terms="compat.daily:settle_terms",
    ),
    _row("net.frames", "api.codec", refuse=_now(arguments={"link": "peer"})),
    _row("net.framing", "net.fast_frames"),
    _row("net.gate", "net.admission", Gate="Admission"),
    _row(
        "net.guest",
        "api.player_session",
        Guest=_now(
            "PlayerSession",
            members={"play": "compat.retired:handle", "obey": "compat.retired:handle"},
            arguments={"services": "app", "link": "peer", "quota": "limits"},
        ),
    ),
    _row("net.limits", Allowance="TokenBucket", Quota=_now("AddressLimits", fields={"limits": "rates"})),
    _row("net.node", "node", Node=_now(fields={"services": "app"}, members={"hall": "registry"})),
    _row(
        "net.post",
        "net.write_scheduler",
        Post=_now("WriteScheduler", members={"hurry": "schedule", "queue": "schedule_low_priority"}),
    ),
    _row("net.routes", Routes=_now(arguments={"gate": "admission"})),
    _row(
        "net.services",
        "app",
        Services=_now(
            "App",
            members={"house": "context", "hall": "registry", "ledger": "history", "watch_list": "live_list"},
            arguments={"chance": "rng"},
        ),
    ),
    _row("net.session", "api.session", Session=_now(arguments={"services": "app", "link": "peer", "quota": "limits"})),
    _row(
        "net.sockets",
        PULSE="PING_INTERVAL",
        Port=_now("Listener", fields={"post": "writes"}),
        Socket=_now(arguments={"port": "listener"}),
    ),
    _row(
        "players.daily",
        "lobby.daily",
        LISTED="lobby.daily_list:LISTED",
        Published="lobby.daily_deals:Published",
        Attempt="lobby.daily_migration:Attempt",
        Dailies=_now(members={"is_first_attempt": "compat.daily:is_first_attempt", "count": "compat.daily:count"}),
        days_won="compat.players:days_won",
    ),
    _row("players.identity", SHELF="COLLECTION", enrol=_now(arguments={"chance": "rng"})),
    _row(
        "players.ledger",
        "players.history",
        Filed="players.games:StoredGame",
        Ledger="compat.players:Ledger",
        GameHistory=_now(members={"settle": "reconcile", "forget": "compat.players:forget"}),
    ),
    _row(
        "players.matchmaking",
        "lobby.quick_match",
        SHELF="compat.lobby:QUEUES",
        POLL="compat.lobby:POLL",
        TICKET_LIFE="compat.lobby:TICKET_TTL",
        MATCH_LIFE="compat.lobby:MATCH_TTL",
        Ticket="compat.lobby:Ticket",
        Match="compat.lobby:Match",
        Queue="compat.lobby:Queue",
        Matchmaker=_now(members={"seek": "compat.lobby:seek"}, arguments={"house": "context"}),
    ),
    _row("players.names", guest_name=_now(arguments={"chance": "rng"})),
    _row(
        "players.ratings",
        LEADERS="lobby.leaderboard:LEADERS",
        SHELF="compat.players:RATINGS",
        Standing="compat.players:Standing",
        Leaderboard=_now("lobby.leaderboard:Leaderboard", members={"enter": "compat.players:enter"}),
        skill_after="compat.players:skill_after",
    ),
    _row(
        "players.recent",
        "lobby.ttl_cache",
        SLOW="compat.lobby:SLOW",
        REST="compat.lobby:BACKOFF",
        LONGEST_REST="compat.lobby:LONGEST_BACKOFF",
        Recent=_now("TtlCache", members={"forget": "invalidate"}),
    ),
    _row(
        "players.statistics",
        "players.totals",
        summarise="compat.players:summarise",
        summarise_races="compat.players:summarise_races",
    ),
    _row(
        "players.watch",
        "lobby.live_list",
        SHELF="compat.lobby:LISTED",
        Posted="StoredListing",
        WatchList=_now("LiveList", members={"rooms": "compat.lobby:rooms"}),
    ),
    _row(
        "rooms.attendance",
        "runtime.presence",
        FRONT_ROW="FEW_SPECTATORS",
        Link="Peer",
        Member=_now(fields={"link": "peer", "shown_out": "eviction"}),
        Note="NodePresence",
        Attendance=_now(
            "PresenceTracker",
            members={
                "tell": "broadcast",
                "note": "local",
                "read_notes": "read_remote",
                "forgive": "reset_absences",
                "presence": "frame",
            },
            arguments={"notes": "presences"},
        ),
    ),
    _row(
        "rooms.deadlines",
        STALL_AFTER="rooms.modes.race:STALL_AFTER",
        STALL_WARNING="rooms.modes.race:STALL_WARNING",
        next_deadline=_now(arguments={"moment": "context"}),
    ),
    _row(
        "rooms.decide",
        "rooms.commands",
        REPLACED="compat.retired:REPLACED",
        decide=_now(arguments={"moment": "context"}),
    ),
    _row("rooms.duties", "runtime.hooks", Duty=_now("RoomHook", members={"attend": "on_update"})),
    _row(
        "rooms.entry",
        "rooms.entries",
        Skill="rooms.config:Skill",
        Terms="rooms.config:RoomConfig",
        to_json="rooms.view:to_json",
    ),
    _row(
        "rooms.hall",
        "runtime.registry",
        Hall=_now(
            "RoomRegistry",
            fields={"house": "context"},
            members={"stewards": "runners", "lead_on": "redirect_spectators"},
            arguments={"terms": "config", "duties": "hooks"},
        ),
    ),
    _row(
        "rooms.house",
        "runtime.context",
        Scorer="ResultSink",
        House=_now("RoomContext", fields={"chance": "rng", "scorer": "results"}),
        replay="runtime.rebuild:rebuild_room",
    ),
    _row(
        "rooms.manners",
        "rooms.social",
        rematch_agreed="rooms.rematch:rematch_agreed",
        may_lead_on="rooms.rematch:may_redirect_spectators",
        open_rematch=_now("rooms.rematch:open_rematch", arguments={"chance": "rng"}),
    ),
    _row("rooms.race", "rooms.modes.race", decide="compat.retired:decide_in_race"),
    _row(
        "rooms.replays",
        "replays.verify",
        STEP_ACTIONS="replays.steps:STEP_ACTIONS",
        Untrue="InvalidReplay",
        publish="replays.export:export_replay",
        verify="verify_replay",
    ),
    _row(
        "rooms.replica",
        "runtime.replica",
        Replica=_now(
            fields={"house": "context"},
            members={
                "attendance": "presence",
                "stirred": "on_change",
                "is_host": "is_leader",
                "pass_time": "fire_deadlines",
            },
        ),
    ),
    _row("rooms.room", "rooms.state", Moment="DecisionContext", Room=_now(members={"terms": "config"})),
    _row(
        "rooms.seating",
        create=_now(arguments={"terms": "config", "chance": "rng"}),
        open_room=_now(arguments={"terms": "config", "chance": "rng"}),
        first_entry=_now(arguments={"terms": "config"}),
    ),
    _row(
        "rooms.solo",
        "rooms.modes.solo",
        decide="compat.retired:decide_in_solo",
        admit_solver="rooms.commands:admit_solver",
    ),
    _row(
        "rooms.steward",
        "runtime.runner",
        BEAT="STAGGER",
        NOTE_LIFE="PRESENCE_TTL",
        Steward=_now(
            "RoomRunner",
            members={"want": "keep_alive", "ring": "notify", "take_over": "detect_interruption"},
            arguments={"news": "change", "duties": "hooks"},
        ),
    ),
    _row(
        "rooms.terms",
        "rooms.options",
        SEATS="compat.retired:SEATS",
        terms_for=_now("config_for", arguments={"chance": "rng"}),
    ),
    _row(
        "rooms.turns",
        "rooms.modes.turns",
        decide="compat.retired:decide_in_turns",
        first_turn="compat.retired:first_turn",
        wound="with_turn_deadline",
    ),
    _row(
        "store",
        Doorbell="ChangeListener",
        News="Change",
        Roll="Heartbeat",
        Inventory="StoreReader",
        open_inventory="open_reader",
    ),
    _row("store.backup", Seal="Trailer"),
    _row(
        "store.base",
        Doorbell="ChangeListener",
        News="Change",
        Roll=_now("Heartbeat", fields={"notes": "presences"}),
        Store=_now(arguments={"shelf": "collection", "note": "presence", "doorbell": "listener"}),
    ),
    _row(
        "store.batch",
        Batcher=_now(
            members={"set_out": "send_batch", "turn_back": "abort_batch", "arrive": "complete"},
            arguments={"patience": "timeout"},
        ),
    ),
    _row(
        "store.inventory",
        "store.reader",
        Inventory=_now("StoreReader", members={"shelves": "collections"}, arguments={"shelf": "collection"}),
    ),
    _row("store.redis", RedisInventory="compat.redis:RedisInventory"),
    _row("store.redis.address", PATIENCE="TIMEOUT"),
    _row("store.redis.bell", "store.redis.subscriber", Bell=_now("Subscriber", arguments={"doorbell": "listener"})),
    _row("store.redis.inventory", "store.redis.reader", RedisInventory="compat.redis:RedisInventory"),
    _row(
        "store.redis.scripts",
        BELL="store.redis.keys:CHANNEL_PREFIX",
        FORMAT_KEY="store.redis.keys:FORMAT_KEY",
        log_key="store.redis.keys:log_key",
        presence_key="store.redis.keys:presence_key",
        shelf_key=_now("store.redis.keys:collection_key", arguments={"shelf": "collection"}),
        APPEND="compat.redis:APPEND",
        CHECK_IN="compat.redis:CHECK_IN",
        CHECK_OUT="compat.redis:CHECK_OUT",
    ),
    _row(
        "store.redis.sentinel",
        "compat.redis",
        PATIENCE="store.redis.address:SENTINEL_TIMEOUT",
        Place="store.redis.address:Place",
    ),
    _row(
        "store.redis.store",
        line_of="store.redis.logs:line_of",
        RedisStore=_now(arguments={"shelf": "collection", "note": "presence", "doorbell": "listener"}),
    ),
    _row("store.sqlite", SqliteInventory="SqliteReader"),
    _row(
        "store.sqlite.inventory",
        "store.sqlite.reader",
        SqliteInventory=_now("SqliteReader", arguments={"shelf": "collection"}),
    ),
    _row(
        "store.sqlite.store",
        SqliteStore=_now(arguments={"shelf": "collection", "note": "presence", "doorbell": "listener"}),
    ),
    _row("store.sqlite.transactions", PATIENCE="TIMEOUT"),
    _row(
        "store.transfer",
        saved_log=_now(arguments={"inventory": "reader"}),
        saved_shelf=_now("saved_collection", arguments={"shelf": "collection", "inventory": "reader"}),
    ),
    _row(
        "stored",
        "formats",
        Record=_now(
            "store.records:Record", members={"read_shelf": "read_collection"}, arguments={"shelf": "collection"}
        ),
        put=_now("store.records:put", arguments={"shelf": "collection"}),
    ),
    _row("timekeeper", "time_source", Alarm="Timer", Timekeeper=_now("TimeSource", arguments={"ring": "callback"})),
]
