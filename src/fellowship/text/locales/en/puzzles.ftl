## The puzzles' page

puzzle-title = Puzzles
puzzle-lead = One turn, a goal, and no luck. Any way that gets there counts.
puzzle-all-solved = You have solved every one. Sauron has nothing left to ask.
puzzle-open = Play puzzle { $number }
puzzle-progress = { $done } of { $all } solved
puzzle-tier =
    .shire = The Shire
    .wild = The Wild
    .mordor = Mordor
puzzle-level =
    .shire = a few steps
    .wild = a whole turn
    .mordor = every trick
puzzle-mark =
    .solved = Solved
    .shown = Solution seen

## Goals, what they mean, and what keeps a try from them

puzzle-goal =
    .ring = Destroy the Ring, whatever the dice show
    .objective = Complete “{ NAME($subject) }”
    .capture = Capture { NAME($subject) }
    .havens = Make every haven safe from the next card
    .frodo = Bring Frodo { TO($subject) } with no search dice
    .hidden = Hide Frodo from any search
puzzle-about =
    .ring = The last throw must be unable to take all your hope.
    .havens = A red tag marks each haven that can fall to it.
    .hidden = A search for him must be left with no dice.
puzzle-lack =
    .parts = Not met: { $parts }
    .deed = All is ready for its action, which is still to be taken.
    .throw =
        The last throw has { $count } { $count ->
            [one] die
           *[other] dice
        }, and could take all your hope.
    .held = Still there: { COUNT("shadow", $count) }.
    .no-troops = No friendly troops are { AT($places) }.
    .untaken = Your troops are there, but nobody has taken the Capture action.
    .fallen = You have lost { NAME($places) }.
    .exposed = The next card can still take { NAME($places) }.
    .away = Frodo is not yet { AT($places) }.
    .hunted =
        A search { AT($places) } would roll { $count } { $count ->
            [one] die
           *[other] dice
        }.
puzzle-where = Show on the map
puzzle-met = Met.

## On the game screen

puzzle-heading = Puzzle { $number }
puzzle-terms = This turn, with no luck
puzzle-all = All puzzles
puzzle-restart = Start again
puzzle-next = Next puzzle
puzzle-end =
    .solved = Solved
    .spent = Not yet
    .dice = That takes luck
    .card = That takes luck
    .lost = Hope is lost
puzzle-why =
    .ring = No throw can stop Frodo now.
    .shown = With the solution. Come back another day and find it alone.
    .spent = The turn's actions are over.
    .dice = This move rolls dice. There is a way without them.
    .card = This move turns up an unknown card. There is a way without it.
    .lost = This move loses the game.
puzzle-nudge = It can be done in { $steps } steps.
    .button = Nudge
    .lead = { NAME($lead) } { AGREE($lead, "does", "do") } the most.
    .means = Think of { NAME($means) }.
    .travel = Think of the road, and of who goes along.
puzzle-show = Show the solution
puzzle-strayed = You have gone another way than this solution.
