-- The first page of one deal after another, from the number given.
function init(args)
  deal = tonumber(args[1])
end

function request()
  deal = deal + 1
  return wrk.format("GET", "/en/spit/" .. deal .. "/0")
end
