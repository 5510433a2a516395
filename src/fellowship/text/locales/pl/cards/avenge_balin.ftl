name-avenge_balin = Pomścijcie Balina!
card-avenge_balin =
    .goal = Moria jest przystanią i ma co najmniej { COUNT($troops) }.
    .reward = Przenieś do Morii dowolne oddziały krasnoludów z planszy. Jeśli są tam wtedy co najmniej { $host }, aktywny gracz bierze { COUNT("token", $tokens) } Waleczności.
