## Looking back on a game

review-title = Review
review-back = Back to the game
review-unfinished = In play
review-chart = Chance of winning
    .told = The estimated chance of winning went from { $first } to { $last }. The tab “This turn” has each turn’s figures.
review-progress = Judged { $done } of { $all } turns
review-again = Try again
review-decisions = Decisions
    .note = Percentage points gained or lost against what the planner would have played.
review-luck = Dice and cards
    .note = Percentage points by which the dice and cards came out better or worse than expected.
review-unsplit = Not judged
    .note = Turns in which the position was edited, or with a move that today’s rules do not allow.

## Stepping

review-moment = Moment of the game
    .value = { $turn }, move { $moment } of { $last }
review-turn-back = A turn back
review-step-back = A step back
review-step-on = A step on
review-turn-on = A turn on
review-start = The start. Step on, drag along the chart, or pick a turning point.
review-deal = Setting up
review-branch = Play on from here
    .note = A new game from this moment, with new luck. This game stays as it is.

## The verdict

review-tab-points = Turning points
review-tab-mistakes = Mistakes
review-mistakes = A mistake is a run of moves that rates below the planner’s by more than the estimate’s noise.
    .none = No mistakes: nothing that was played rates below the planner’s moves by more than the estimate’s noise.
    .wait = Mistakes are listed as the turns are judged.
review-tab-turn = This turn
review-wait = The turning points are named once every turn is judged. You can step through the game meanwhile.
review-wait-turn = This turn is still to be judged.
review-unplayed = No move has been made yet.
review-no-choice = There was no decision to judge in this turn.
review-points =
    { $count ->
        [one] point
       *[other] points
    }
review-points-key = Points are percentage points of the chance of winning. What the decisions did and what the dice and cards did add up to the turn’s change.
review-point-decisions = Decisions
    .ill = A costly decision
    .well = A fine decision
review-point-luck = Luck
    .ill = Bad luck
    .well = Good luck
review-point-quiet = A quiet turn
review-rating = Against the planner
    .even = Where it mattered most, the moves played were about as good as the planner’s.
    .worse =
        Where it mattered most, the moves played rate { $points ->
            [one] a point
           *[other] { $points } points
        } below the planner’s.
    .better =
        Where it mattered most, the moves played rate { $points ->
            [one] a point
           *[other] { $points } points
        } above the planner’s.
    .others = The turn’s other decisions come to { $others }, which makes { $all }.
review-played = What was played
review-planned = What the planner would play
review-agreed = The planner would play the same
review-on-map = On the map

## What the estimate rests on

review-how = How is it estimated?
review-basis = What the estimate rests on
review-basis-chance = The line
    .text = The chance that the planner, the computer player, would win if it took over every seat at the start of that turn. It plans the turn, and a small neural network that learned from computer play rates the result. It knows only what the players knew.
review-basis-decisions = Decisions
    .text = Each run of moves is compared with the planner’s from the same position, both stopped before the next die or card. So a sound risk that went wrong is no mistake, and a rash one that came off is no merit.
review-basis-luck = Dice and cards
    .text = The rest of the turn’s change: how much better or worse things came out than was expected. The estimate’s own error ends up here too.
review-basis-limits = How far to trust it
    .text = It is the planner’s chance, not yours, and the planner looks one turn ahead: it may underrate a long plan. An event that is kept for later is charged in each turn in which the planner would play it, and comes back as luck, so the turns are not added up. Differences of a few points mean little.
review-basis-keys = Keys
    .text = ← and → step, Page Up and Page Down go by turns, Home and End go to either end.
