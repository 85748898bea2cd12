-- The first page of one deal after another, of the game and from the number given.
function init(args)
  game, deal = args[1], tonumber(args[2])
end

function request()
  deal = deal + 1
  return wrk.format("GET", "/en/" .. game .. "/" .. deal .. "/0")
end
