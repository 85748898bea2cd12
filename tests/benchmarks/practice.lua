-- One learner for each thread, who always takes the first choice. The arguments are their cookies.
local threads = {}

function setup(thread)
  table.insert(threads, thread)
  thread:set("seat", #threads)
end

function init(args)
  cookies, sitting, answers = args[seat], "", 0
end

function request()
  local headers = {
    ["Cookie"] = cookies .. "; " .. sitting,
    ["Content-Type"] = "application/x-www-form-urlencoded",
  }
  return wrk.format(form and "POST" or "GET", location or "/en/practice", headers, form)
end

local function filled_in(body)
  local html = body:match('<form id="question".-</form>') or body:match('<form id="learn".-</form>')
  if not html then return nil end
  local fields = { "answer=" .. (html:match('name="answer" value="([^"&]+)"') or "x") }
  for name, value in html:gmatch('type="hidden" name="([^"]+)" value="([^"]*)"') do
    table.insert(fields, name .. "=" .. value)
  end
  return table.concat(fields, "&")
end

function response(status, headers, body)
  sitting = (headers["set-cookie"] or ""):match("^cairtean%-sitting=[^;]*") or sitting
  if status == 303 and form:find("ticket=") then answers = answers + 1 end
  location, form = headers["location"], filled_in(body)
end

function done(summary)
  local total = 0
  for _, thread in ipairs(threads) do total = total + thread:get("answers") end
  print("Answers/sec: " .. total * 1e6 / summary.duration)
end
