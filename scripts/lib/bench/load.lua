-- Sends the lines of a file at random: a path, or a path, a tab and a body to POST. Prints the outcome as JSON.
-- A line may start with a key or a session's token, and a space.
local requests = {}

function init(arguments)
  for line in io.lines(arguments[1]) do
    local token, target = line:match("^([^/ ]*) ?(.*)$")
    local path, body = target:match("^([^\t]*)\t(.*)$")
    local headers = {
      ["Authorization"] = token ~= "" and "Bearer " .. token or nil,
      ["Content-Type"] = body and "application/json",
    }
    for name, value in pairs(wrk.headers) do headers[name] = value end
    requests[#requests + 1] = wrk.format(body and "POST" or "GET", path or target, headers, body)
  end
  math.randomseed(tonumber(arguments[2]))
end

function request()
  return requests[math.random(#requests)]
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format('{"rate": %f, "median": %f, "p99": %f, "errors": %d}',
    summary.requests / summary.duration * 1e6, latency:percentile(50) / 1000, latency:percentile(99) / 1000,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
