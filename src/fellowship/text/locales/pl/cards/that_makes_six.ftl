name-that_makes_six = „Jest sześciu!”
card-that_makes_six =
    .goal = Na tej karcie leży { COUNT("shadow", $count) }.
    .rule = Każdy oddział cienia usunięty Celnym strzałem może trafić na tę kartę.
    .reward = Wracają one do zasobów.

part-shot = Oddziały cienia ustrzelone przez Legolasa: { $have } z { $need }
