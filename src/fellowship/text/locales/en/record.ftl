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

## Today's deal

daily-title = Today’s deal
daily-of = The deal of { $day }
daily-what = Everyone gets this set-up and the same luck today. Play both seats, then see how the computer did. Deals get harder as the week goes on.
daily-play = Play
daily-resume = Continue
daily-again = Try again
daily-again-what = You know the luck now, so another try is marked as a repeat.
daily-next = A new deal comes at midnight.
daily-state =
    .under-way = Under way
    .won = Won today
    .lost = Played today
daily-streak = { $count } { $count ->
        [one] day
       *[other] days
    } in a row
daily-no-streak = Finish a deal, won or lost, to start a streak
daily-longest = Longest: { $count }
daily-week = This week
daily-results = Results on this deal
daily-you = You
daily-repeat = try { $number }
daily-hinted = with hints
daily-won = Won in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
    .more = hope { $hope }
daily-lost = Lost in turn { $turns }
    .more = objectives { $done }/{ $all }
daily-thinking = Still playing…
daily-no-computer = No result just now
daily-standing =
    .ahead = Ahead of the computer
    .level = Level with the computer
    .behind = Behind the computer
    .unlike = Another version dealt this try differently
daily-share = Share
daily-lines = Lines to paste to friends
daily-copy = Copy for friends
daily-hint-ask = Take the computer’s advice?
    .what = Your result on this deal will be marked “with hints”.
    .yes = Take it
    .no = Play unaided
