-- A random step of deals 1, 2, 3... The arguments are each deal's number of steps.
function init(args)
  lengths = args
end

function request()
  local deal = math.random(#lengths)
  return wrk.format("GET", "/en/spit/" .. deal .. "/" .. math.random(0, lengths[deal] - 1))
end
