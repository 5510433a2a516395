name-secure_the_anduin = Secure the Crossing of the Anduin
card-secure_the_anduin =
    .goal = Osgiliath is a haven.
    .rule = Faramir may Capture it like a stronghold, for { COUNT($capture) } or for { COUNT($other_price) }.
    .reward = You may add a Gondor troop to Osgiliath.
