## The computer in a seat

partner-name = Computer
partner-plays-seat = The computer plays seat { $number }
partner-hand-over = Let the computer play
partner-hand-over-ask = { $name } is still here. Hand the seat to the computer?
partner-stands-in = The computer is playing for you.
partner-take-back = Take my seat back
partner-seats = Seats that the computer plays
partner-pace = The computer’s pace
partner-thinking = { $name } is thinking…
partner-plan = { $name }’s plan
partner-paused = { $name } is paused
partner-pause = Pause the computer
partner-resume = Let the computer go on
partner-objects = { $name } thinks that this would cost the game dearly. Make the move again to insist.
partner-reasons = Why
    .progress = Progress
    .danger = Defence
    .risk = Risk

## Hints

partner-hint = Hint
page-key-hint = Show or hide a hint
partner-hint-thinking = Looking for a good turn…
partner-hint-chance = About { $chance } to win
    .title = The planner's estimate, if this is followed and it played on from there
partner-hint-follow = Play this step
partner-hint-pass = Keep what you hold: there is nothing worth playing now.
partner-hint-luck = What comes next depends on how this turns out.
partner-hint-retry = Try again
partner-hints-on = Every turn
