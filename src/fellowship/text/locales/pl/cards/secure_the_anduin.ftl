name-secure_the_anduin = Strzeżcie przejścia przez Anduinę
card-secure_the_anduin =
    .goal = Osgiliath jest przystanią.
    .rule = Faramir może je zdobyć jak twierdzę, za { COUNT($capture) } albo za { COUNT($other_price) }.
    .reward = Możesz umieścić oddział Gondorczyków w Osgiliath.
