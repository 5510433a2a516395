name-avenge_balin = Avenge Balin!
card-avenge_balin =
    .goal = Moria is a haven with at least { COUNT($troops) }.
    .reward = Move any Dwarven troops on the board to Moria. If it then has { $host } or more, the current player takes { $tokens } Valor tokens.
