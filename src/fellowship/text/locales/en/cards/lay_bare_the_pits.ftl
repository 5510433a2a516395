name-lay_bare_the_pits = Lay Bare the Pits
card-lay_bare_the_pits =
    .goal = Dol Guldur is a haven with at least { COUNT($troops) }.
    .rule = Galadriel may Capture it for { COUNT($other_price) } instead.
    .reward = If Galadriel is there, gain { COUNT("hope", $her_hope) }.
