name-lay_bare_the_pits = Otwórzcie lochy
card-lay_bare_the_pits =
    .goal = Dol Guldur jest przystanią i ma co najmniej { COUNT($troops) }.
    .rule = Galadriela może je zdobyć także za { COUNT($other_price) }.
    .reward = Jeśli jest tam Galadriela, zyskujecie { COUNT("hope", $her_hope) }.
