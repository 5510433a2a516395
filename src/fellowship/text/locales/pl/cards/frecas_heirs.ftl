name-frecas_heirs = Rozprawcie się z potomkami Freki
card-frecas_heirs =
    .goal = Dunland jest przystanią i ma co najmniej { COUNT($troops) }.
    .rule = Dunland można zdobyć jak twierdzę, za { COUNT($capture) } albo { COUNT($other_price) }.
    .reward = Możesz umieścić oddział Rohirrimów w Dunlandzie.
