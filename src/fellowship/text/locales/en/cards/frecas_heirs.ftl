name-frecas_heirs = Deal with Freca's Heirs
card-frecas_heirs =
    .goal = Dunland is a haven with at least { COUNT($troops) }.
    .rule = Dunland may be Captured like a stronghold, for { COUNT($capture) } or for { COUNT($other_price) }.
    .reward = You may add a Rohirrim troop to Dunland.
