-- Every operation on the remote store is one run of this script, and so is atomic. It sees only hashed names and
-- sealed bytes in base64, with '-' for nothing.
--
-- RECORD          list: the head, then the segments
-- RECORD:links    list of the keys of its links
-- ACCOUNT:used    sorted set: a caller's records by last use
-- ACCOUNT:bytes   hash: the bytes of each, and their total
--
-- KEYS are a record and an account for each of the vault's keys, the current one first. For 'follow' they are links.
local command, idle = ARGV[1], tonumber(ARGV[2])
local call = redis.call
local now = tonumber(call('TIME')[1])

local function find()
  for i = 1, #KEYS, 2 do
    local head = call('LINDEX', KEYS[i], 0)
    -- A stored '-' is damage, and must not read as no record.
    if head then return i, head == '-' and '?' or head end
  end
  return 1, '-'
end

local function found(i, head)
  return {'found', tostring((i - 1) / 2), head}
end

-- Links get twice the record's time, so they need renewing only once in that time.
local function use(record, account)
  call('EXPIRE', record, idle)
  call('ZADD', account .. ':used', now, record)
  call('EXPIRE', account .. ':used', idle)
  call('EXPIRE', account .. ':bytes', idle)
  if call('TTL', record .. ':links') <= idle and call('EXPIRE', record .. ':links', 2 * idle) == 1 then
    for _, link in ipairs(call('LRANGE', record .. ':links', 0, -1)) do call('EXPIRE', link, 2 * idle) end
  end
end

local function drop(record, account)
  for _, link in ipairs(call('LRANGE', record .. ':links', 0, -1)) do call('DEL', link) end
  call('DEL', record, record .. ':links')
  call('ZREM', account .. ':used', record)
  local bytes = call('HGET', account .. ':bytes', record)
  if bytes then
    call('HDEL', account .. ':bytes', record)
    call('HINCRBY', account .. ':bytes', 'total', '-' .. bytes)
  end
end

local function drop_all()
  for i = 1, #KEYS, 2 do drop(KEYS[i], KEYS[i + 1]) end
end

if command == 'follow' then
  for _, key in ipairs(KEYS) do
    local link = call('GET', key)
    if link then return {'link', link} end
  end
  return {'unlinked'}
end

if command == 'forget' then
  drop_all()
  return {'done'}
end

local i, head = find()

if command == 'head' or command == 'read' then
  local reply = found(i, head)
  if head == '-' then return reply end
  use(KEYS[i], KEYS[i + 1])
  if command == 'read' then
    local generation, skipped = ARGV[3], tonumber(ARGV[4])
    if head:sub(1, #generation) ~= generation then skipped = 0 end
    for _, segment in ipairs(call('LRANGE', KEYS[i], skipped + 1, -1)) do reply[#reply + 1] = segment end
  end
  return reply
end

-- 'begin' and 'extend' are a compare-and-swap on the head.
local expected, new_head, segment, link_key, link = unpack(ARGV, 3, 7)
local bytes, quota, in_use = tonumber(ARGV[8]), tonumber(ARGV[9]), tonumber(ARGV[10])
if head ~= expected then return found(i, head) end
if command == 'begin' then i = 1 end
local record, account = KEYS[i], KEYS[i + 1]

-- Redis enforces maxmemory on a script's first write alone, so that write must be of a kind that takes memory.
call('HINCRBY', account .. ':bytes', 'total', 0)
call('EXPIRE', account .. ':bytes', idle)
if command == 'begin' then drop_all() else use(record, account) end
while tonumber(call('HGET', account .. ':bytes', 'total')) + bytes > quota do
  local oldest = call('ZRANGEBYSCORE', account .. ':used', '-inf', '(' .. (now - in_use), 'LIMIT', 0, 1)[1]
  if not oldest then return {'full'} end
  drop(oldest, account)
end
call('HINCRBY', account .. ':bytes', 'total', bytes)
call('HINCRBY', account .. ':bytes', record, bytes)

if command == 'begin' then call('RPUSH', record, new_head) else call('LSET', record, 0, new_head) end
if segment ~= '-' then call('RPUSH', record, segment) end
if link ~= '-' then
  call('SET', link_key, link, 'EX', 2 * idle)
  call('RPUSH', record .. ':links', link_key)
end
use(record, account)
return {'done'}
