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
partner-likewise = For the same reason.
partner-outlook = The turns to come
partner-harder = Think harder
    .title = Look at about four times as many positions, which takes longer
partner-effort = The computer’s thinking
    .usual = Usual
    .harder = Think harder
partner-plans = Plans
    .chance = { $chance } to win
    .first = Plan { $number }
    .equal = Plan { $number } · equal
    .worse = Plan { $number } · worse
    .first-title = The planner's own choice, with its estimate of winning from there
    .equal-title = As good as plan 1: the difference is within the estimate's noise
    .worse-title = Worse than plan 1, by more than the estimate's noise

## Checking a turn, and trying one again

partner-check = Check my turn
    .short = Check
    .first = Check my turn first
    .go = Play it
    .hint = Show the hint
    .keep = Keep my turn
    .redo = Undo and show the hint
    .spoil = Show the better turn
    .again = Try again
page-key-check = Check my turn
partner-rating = Against the best turn found
    .same = This is the best turn found.
    .equal = As good as the best turn found: the difference is within the estimate's noise.
    .better = Better than the best that the planner found!
    .so-far = Nothing is lost so far.
    .worse = There is a better turn.
partner-chances = The planner's estimates of winning, before the next die or card.
    .unfinished = Yours is not finished, so it is rated with the planner's best way to go on.
    .former = In the game
    .yours = Yours
    .best = Best found
partner-overlooks = What the best turn does and yours does not:
partner-former = Against what was played
    .same = This is what was played in the game.
    .equal = This try is no better than what was played.
    .better = But this try is better than what was played.
    .worse = This try is worse than what was played.
partner-retry = Find the better turn
    .task = Turn { $turn } had a better way on from here. Play as far as the next die or card, and you will be told how you did.
    .over = This try ends here, before any die or card.
    .verdict = How you did
