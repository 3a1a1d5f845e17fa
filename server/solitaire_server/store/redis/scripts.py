"""The keys in Redis, and the Lua scripts that change them.

A script touches one room or one partition, except that an append may also set a score. It checks first and writes last,
because a script that fails keeps what it has written.
"""

from hashlib import sha1

FORMAT = 2
FORMAT_KEY = "solitaire:format"
CHANNEL_PREFIX = "solitaire:bell:"
"""Followed by a node's name: the channel on which that node hears "log ROOM", "presence ROOM" or "signal TEXT"."""
CLOCK_KEY = "solitaire:clock"

SOURCES: list[str] = []


def log_key(room: str) -> str:
    """A list of "TAG TEXT". The braces keep a room's keys in one slot of a cluster."""
    return f"solitaire:{{{room}}}:log"


def presence_key(room: str) -> str:
    """A hash from each node's name to "UNTIL PRESENCE"."""
    return f"solitaire:{{{room}}}:presence"


def collection_key(collection: str) -> str:
    return f"solitaire:shelf:{collection}"


def ranked_set_key(ranked_set: str) -> str:
    return f"solitaire:ranked:{ranked_set}"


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

-- A notification may be lost anyway, so it must not fail a write that has happened.
local function notify(nodes, change)
  for _, node in ipairs(nodes) do
    if node ~= me then redis.pcall('PUBLISH', '{CHANNEL_PREFIX}' .. node, change .. ' ' .. room) end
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
if KEYS[3] then redis.call('ZADD', KEYS[3], ARGV[4], ARGV[5]) end
notify(nodes, 'log')
return 1
""",
)

REWRITE = _script(
    _IN_A_ROOM,
    """
local length, tag = head()
if length == 0 or length ~= tonumber(ARGV[3]) or tag ~= ARGV[4] then return 0 end
local nodes = redis.call('HKEYS', presence)
for i = 5, #ARGV do redis.call('RPUSH', log, ARGV[i]) end
redis.call('LTRIM', log, length, -1)
notify(nodes, 'log')
return 1
""",
)

CHECK_IN = _script(
    _IN_A_ROOM,
    """
local report, now, ends = ARGV[3], tonumber(ARGV[4]), ARGV[5]
local length, tag = head()
local found = redis.call('HGETALL', presence)
local reports, others, ended, changed, last = {}, {}, {}, true, math.max(now, tonumber(ends))
for i = 1, #found, 2 do
  local node, instant, text = found[i], string.match(found[i + 1], '^(%S+) (.*)$')
  instant = tonumber(instant)
  if node == me then
    changed = instant <= now or text ~= report
  elseif instant <= now then
    table.insert(ended, node)
  else
    table.insert(others, node)
    table.insert(reports, {node, text})
    last = math.max(last, instant)
  end
end
redis.call('HSET', presence, me, ends .. ' ' .. report)
for _, node in ipairs(ended) do redis.call('HDEL', presence, node) end
-- The hash outlives its last field by a minute, which allows for nodes whose clocks differ.
redis.call('EXPIRE', presence, math.ceil((last - now) / 1000) + 60)
if changed then notify(others, 'presence') end
return {length, tag, reports}
""",
)

CHECK_OUT = _script(
    _IN_A_ROOM,
    """
local nodes = redis.call('HKEYS', presence)
if redis.call('HDEL', presence, me) == 1 then notify(nodes, 'presence') end
""",
)

SWAP = _script(
    """
-- A record comes behind one character, so that an empty record differs from none.
local collection, key, old, new = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
local found = redis.call('HGET', collection, key)
if old ~= (found and '=' .. found or '') then return 0 end
if new == '' then redis.call('HDEL', collection, key) else redis.call('HSET', collection, key, string.sub(new, 2)) end
return 1
"""
)

WRITE = _script(
    """
-- Each key has four arguments: its kind, a field, and the old and new values. A value comes behind '=', so that an
-- empty one differs from none. An old value of '*' matches any.
for i, key in ipairs(KEYS) do
  local kind, field, old = unpack(ARGV, 4 * i - 3, 4 * i - 1)
  if old ~= '*' then
    local found = redis.call(kind == 'score' and 'ZSCORE' or 'HGET', key, field)
    if found and kind == 'score' then found = string.format('%.0f', found) end
    if old ~= (found and '=' .. found or '') then return 0 end
  end
end
for i, key in ipairs(KEYS) do
  local kind, field, _, new = unpack(ARGV, 4 * i - 3, 4 * i)
  if new == '' then
    redis.call(kind == 'score' and 'ZREM' or 'HDEL', key, field)
  elseif kind == 'score' then
    redis.call('ZADD', key, string.sub(new, 2), field)
  else
    redis.call('HSET', key, field, string.sub(new, 2))
  end
end
return 1
"""
)

NOW = _script(
    """
-- TIME is in none of the ACL categories that a node is granted, so the time is read off a key's expiry.
local far = 2 ^ 45
redis.call('SET', KEYS[1], '')
redis.call('PEXPIREAT', KEYS[1], string.format('%.0f', far))
local left = redis.call('PTTL', KEYS[1])
redis.call('DEL', KEYS[1])
return far - left
"""
)
