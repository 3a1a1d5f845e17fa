"""The Lua scripts that change Redis.

A script touches one room or one partition, except that on a single Redis an append may also set a score. It checks
first and writes last, because a script that fails keeps what it has written.
"""

from hashlib import sha1
from typing import NamedTuple

from .keys import CHANNEL_PREFIX

FORMAT = 2
IS_PACKED = ""
"""The reply of an append that has not been made because the log is packed. Like the 0 of a conflict, it is false."""
WAS_PACKED = 2
"""The reply of a rewrite that has replaced a packed log."""

SOURCES: list[str] = []
SOURCE_OF: dict[str, str] = {}
"""By digest."""


def _script(*parts: str) -> str:
    """Register a script, and return the digest by which Redis knows it."""
    SOURCES.append(source := "".join(parts))
    SOURCE_OF[digest := sha1(source.encode(), usedforsecurity=False).hexdigest()] = source
    return digest


_IN_A_ROOM = """
local log, presence, room, me = KEYS[1], KEYS[2], ARGV[1], ARGV[2]

-- A packed log is one item: its last tag, a byte that UTF-8 never has, and its length come first.
local function head()
  local length = redis.call('LLEN', log)
  if length == 0 then return 0, '' end
  local last = redis.call('LINDEX', log, -1)
  local packed = length == 1 and string.match(last, '^[^ ]* \\255(%d+)')
  return tonumber(packed or length), string.match(last, '^[^ ]*'), packed
end
"""

_PUBLISHING = f"""
-- A notification may be lost anyway, so it must not fail a write that has happened.
local function done(reply, nodes, change)
  for _, node in ipairs(nodes) do
    if node ~= me then redis.pcall('PUBLISH', '{CHANNEL_PREFIX}' .. node, change .. ' ' .. room) end
  end
  return reply
end
"""

_NAMING_NODES = """
-- PUBLISH would go to every shard, and SPUBLISH only to the room's own slot. So the caller notifies the others.
local function done(reply, nodes, change)
  local answer = {reply, change or ''}
  for _, node in ipairs(nodes) do
    if node ~= me then table.insert(answer, node) end
  end
  return answer
end
"""

_APPEND = f"""
local expected_length, expected_tag, keep, start = string.match(ARGV[3], '^(%d+) ([^ ]*) (%S+) ()')
local length, tag, packed = head()
if length ~= tonumber(expected_length) or tag ~= expected_tag then return done(0, {{}}) end
if packed then return done('{IS_PACKED}', {{}}) end
local nodes = redis.call('HKEYS', presence)
redis.call('RPUSH', log, string.sub(ARGV[3], start))
redis.call('EXPIRE', log, keep)
if KEYS[3] then redis.call('ZADD', KEYS[3], ARGV[4], ARGV[5]) end
return done(1, nodes, 'log')
"""

_REWRITE = f"""
local keep = ARGV[5]
local length, tag, packed = head()
if length ~= tonumber(ARGV[3]) or tag ~= ARGV[4] or (length == 0 and keep == '') then return done(0, {{}}) end
local nodes = redis.call('HKEYS', presence)
for i = 6, #ARGV do redis.call('RPUSH', log, ARGV[i]) end
redis.call('LTRIM', log, packed and 1 or length, -1)
if keep ~= '' then redis.call('EXPIRE', log, keep) end
return done(packed and {WAS_PACKED} or 1, nodes, 'log')
"""

_CHECK_IN = """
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
return done({length, tag, reports}, changed and others or {}, 'presence')
"""

_CHECK_OUT = """
local nodes = redis.call('HKEYS', presence)
return done(1, redis.call('HDEL', presence, me) == 1 and nodes or {}, 'presence')
"""


class RoomScripts(NamedTuple):
    append: str
    rewrite: str
    check_in: str
    check_out: str


ON_ONE_REDIS, ON_A_CLUSTER = (
    RoomScripts(*(_script(_IN_A_ROOM, ending, body) for body in (_APPEND, _REWRITE, _CHECK_IN, _CHECK_OUT)))
    for ending in (_PUBLISHING, _NAMING_NODES)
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
