## The record

record-total = { $games ->
        [0] Nothing won yet: it is all still ahead. Choose one to set it up.
        [one] You have won { $wins } of 1 finished game. Choose anything here to set it up.
       *[other] You have won { $wins } of { $games } finished games. Choose anything here to set it up.
    }
record-scenarios = Scenarios
record-objectives = Objectives won with
record-characters = Characters won with
record-other-objectives = Any other objectives
record-won = Won
record-best = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, hope { $hope }
record-tried = { $count ->
        [one] Tried once
       *[other] Tried { $count } times
    }
record-wins = Won { $wins } of { $games }
record-what = A game counts if it was dealt here and you played it to its end, so imported, played-on and real-table games do not. The best win is the hardest, and then the quickest.
