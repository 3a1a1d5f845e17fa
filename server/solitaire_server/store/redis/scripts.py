"""The keys in Redis, and the Lua scripts that change them.

A script touches one room or one shelf. It checks first and writes last, because a script that
fails keeps what it has written.
"""

from hashlib import sha1

FORMAT = 1
FORMAT_KEY = "solitaire:format"
CHANNEL_PREFIX = "solitaire:bell:"
"""Followed by a node's name: the channel on which that node hears "log ROOM" or "presence ROOM"."""

SOURCES: list[str] = []


def log_key(room: str) -> str:
    """A list of "TAG TEXT". The braces keep a room's keys in one slot of a cluster."""
    return f"solitaire:{{{room}}}:log"


def presence_key(room: str) -> str:
    """A hash from each node's name to "UNTIL NOTE"."""
    return f"solitaire:{{{room}}}:presence"


def collection_key(collection: str) -> str:
    return f"solitaire:shelf:{collection}"


def _script(*parts: str) -> str:
    """Register a script, and return the digest by which Redis knows it."""
    source = "".join(parts)
    SOURCES.append(source)
    return sha1(source.encode(), usedforsecurity=False).hexdigest()


_IN_A_ROOM = f"""
local log, presence, room, me = KEYS[1], KEYS[2], ARGV[1], ARGV[2]

local function head()
  local length = redis.call('LLEN', log)
  if length == 0 then return 0, '' end
  return length, string.match(redis.call('LINDEX', log, -1), '^[^ ]*')
end

-- A ring is only a hint, so it must not fail a write that has happened.
local function ring(nodes, news)
  for _, node in ipairs(nodes) do
    if node ~= me then redis.pcall('PUBLISH', '{CHANNEL_PREFIX}' .. node, news .. ' ' .. room) end
  end
end
"""

APPEND = _script(
    _IN_A_ROOM,
    """
local expected_length, expected_tag, keep, start = string.match(ARGV[3], '^(%d+) ([^ ]*) (%S+) ()')
local length, tag = head()
if length ~= tonumber(expected_length) or tag ~= expected_tag then return 0 end
local nodes = redis.call('HKEYS', presence)
redis.call('RPUSH', log, string.sub(ARGV[3], start))
redis.call('EXPIRE', log, keep)
ring(nodes, 'log')
return 1
""",
)

CHECK_IN = _script(
    _IN_A_ROOM,
    """
local note, now, ends = ARGV[3], tonumber(ARGV[4]), ARGV[5]
local length, tag = head()
local found = redis.call('HGETALL', presence)
local notes, others, ended, changed, last = {}, {}, {}, true, math.max(now, tonumber(ends))
for i = 1, #found, 2 do
  local node, instant, text = found[i], string.match(found[i + 1], '^(%S+) (.*)$')
  instant = tonumber(instant)
  if node == me then
    changed = instant <= now or text ~= note
  elseif instant <= now then
    table.insert(ended, node)
  else
    table.insert(others, node)
    table.insert(notes, {node, text})
    last = math.max(last, instant)
  end
end
redis.call('HSET', presence, me, ends .. ' ' .. note)
for _, node in ipairs(ended) do redis.call('HDEL', presence, node) end
-- The hash outlives its last note by a minute, which allows for nodes whose clocks differ.
redis.call('EXPIRE', presence, math.ceil((last - now) / 1000) + 60)
if changed then ring(others, 'presence') end
return {length, tag, notes}
""",
)

CHECK_OUT = _script(
    _IN_A_ROOM,
    """
local nodes = redis.call('HKEYS', presence)
if redis.call('HDEL', presence, me) == 1 then ring(nodes, 'presence') end
""",
)

SWAP = _script(
    """
-- A record comes behind one character, so that an empty record differs from none.
local shelf, key, old, new = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
local found = redis.call('HGET', shelf, key)
if old ~= (found and '=' .. found or '') then return 0 end
if new == '' then redis.call('HDEL', shelf, key) else redis.call('HSET', shelf, key, string.sub(new, 2)) end
return 1
"""
)
