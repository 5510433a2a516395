## fellowship advise

cli-advise-what = name a position or a save, or a deal such as --players 3 --seed 1
    .both = { $path } has its own set-up: give the file or set-up options, not both
    .turn = --turn needs a save
    .seed = a set-up needs --seed, to say which deal is meant
cli-advise-no-more = The planner found no other turn that is really different.
cli-no-such-turn =
    { $path } has no turn { $turn }: { $last ->
        [1] it holds only turn 1
       *[other] its turns are 1 to { $last }
    }
cli-advice-summary = { $player } to play. The planner puts the chance of winning at { $chance }.
cli-advice-over =
    The game is over: it was { $outcome ->
        [won] won
       *[lost] lost
    }.
cli-advise-nothing-to-check = There are no moves to check: none was made in this turn since its last die or card. Name a turn of a save with --turn, or your own moves with --try.
cli-advice-turn = The turn
cli-advice-outlook = The turns to come
cli-advice-other =
    Plan { $number }: { $chance } to win, { $equal ->
        [1] equal to the first within the estimate's noise
       *[0] worse than the first
    }
cli-advice-risks = Risks
cli-advice-no-risks = No roll, falling haven or Skies Darken is in sight.
cli-advice-then-roll = Now roll the dice, and ask again with the new position.
cli-advice-then-draw = Now draw the cards, and ask again with the new position.
cli-advice-roll =
    { NAME($roll) } { AT($location) }, with { $dice } { $dice ->
        [one] die
       *[other] dice
    }: { $odds }
cli-advice-haven = The next shadow card may take { ACC($haven) }: { $chance }

## The page that begins a game beside the box

companion-title = At the real table
companion-lead = Play with your own box, and let this page do the bookkeeping.
companion-promise-enter = Tell it your moves, and each card or roll in two or three taps.
companion-promise-move = It says which troops march, which battles follow and where the Nazgûl fly.
companion-promise-advise = It shows the odds, warns of havens in danger, and advises if you ask.
companion-new = Set up a new game
companion-join = Join a game in progress
companion-join-again = Go on entering the position
companion-start = To the table
companion-cancel = Cancel
companion-done = Done
companion-back = Back from:

## Setting up

companion-layout = Lay out the board
companion-layout-short = Layout
companion-layout-done = All in place
companion-layout-tracks = Tracks
    .text = Hope on { $hope }, and the threat marker on space { $space }.
companion-layout-objectives = Lay these cards out, with any troops that go on them. Their extra shadow troops are counted below.
companion-layout-character = { NAME($who) } { AT($place) }
companion-layout-solo = Lay the cards beside Frodo's in this order, with the solo marker on { ACC($who) }.
companion-layout-shadow-deck = Put the two special shadow cards in the discard pile, and shuffle the rest.
companion-step-seed = Shadow card { $number } of { $count }
    .text = Draw a card, enter it here and discard it.
companion-step-back = The shadow deck
    .text = Put the rest of the deck on its space, face down.
companion-step-shuffle = Deal the hands
    .text = Shuffle { $events } unseen events with the region cards, and deal { $count } cards to each player.
companion-step-deal = Card { $number } of { $count }
    .text = Enter the hands, in any order within each.
companion-step-stack = Stack the player deck
    .text = Split it into { $count } piles ({ $sizes } cards). Shuffle an unseen Skies Darken card into each, and stack them with the larger on top. Then play!

## Entering cards and dice

companion-family-event = Event
companion-family-darkening = Skies Darken
companion-family-special = Special card
companion-line-to = { TO($end) }
companion-unexpected = (not expected)
companion-take-back = Take the last entry back
companion-roll = Roll for us
companion-clear-die = Clear this die: { NAME($face) }
companion-where-back = By the app's list of the cards, this back cannot come now.
companion-where-deck = By the app's reckoning, this card cannot come now.
companion-where-discard = The app has this card among the discards.
companion-where-gone = The app has this card out of the game.
companion-where-hand = The app has this card in the hand of { $player }.
companion-insist = If your table shows it, your table is right.
    .yes = Enter it anyway
companion-elsewhere = It cannot be in two places: take back the entry that put it there, or correct the position first.
    .yes = Correct the position

## What to do on the table

companion-chores = On the table
companion-do-shadow_added = Add { COUNT("shadow", $count) } { AT($location) }.
companion-do-shadow_removed = Remove { COUNT("shadow", $count) } { FROM($location) }.
companion-do-shadow_moved = Move { COUNT("shadow", $count) } { FROM($origin) } { TO($destination) }.
companion-do-troops_lost = Remove { COUNT($troops) } { FROM($location) }.
companion-do-nazgul_moved = Move { $count } Nazgûl { FROM($origin) } { TO($destination) }.
companion-do-eye_moved = Move the Eye { TO($destination) }.
companion-tick-off = Done on the table
companion-nothing-moves = Nothing moves.
companion-then-battle =
    Then a battle { AT($location) }, with { $dice } { $dice ->
        [one] die
       *[other] dice
    }.

## The position editor

companion-edit = Correct the position
companion-save = Use this position
companion-editor-map = The map. Pick a place to change what stands there.
companion-sections = Parts of the position
companion-section-map = Map
companion-section-players = Players
companion-section-decks = Decks
companion-section-turn = Turn
companion-plus = { $label }: one more
companion-minus = { $label }: one fewer
companion-place = Place
companion-in-region = In the region: { NAME($region) }
companion-nazgul = Nazgûl
companion-eye-here = The Eye is here
companion-who-is-here = Who stands here
companion-site = This place is
companion-no-site = Neither
companion-character = Character
companion-place-of = Place of { GEN($who) }
companion-off-the-board = Off the board
companion-hand = Hand
companion-tokens = Tokens
companion-add-card = Add a card
companion-remove-card = Remove { NAME($card) }
companion-player-deck = Player deck
companion-deck-count = Cards left in it, Skies Darken included
companion-deck-unknown = All that are not listed
companion-player_discard = Discarded
companion-skies_darken_seen = Skies Darken cards that are gone
companion-shadow-deck = Shadow deck
companion-top-back = The back on top
companion-shadow_discard = Discarded
companion-shadow-on-top = Shuffled back on top by Skies Darken
companion-shadow_removed = Out of the game
companion-threat = Threat: spaces moved
companion-whose-turn = Whose turn
companion-phase = Next comes
companion-phase-actions = Actions
companion-phase-draw = Player cards
companion-phase-shadow = Shadow cards
companion-actions-taken = Actions taken
companion-cards-left = Shadow cards to come
companion-settle = Drop the action, card or roll in hand
companion-objectives = Objectives
companion-objectives-done = Objectives: tick those completed
companion-mark-ride = Aragorn has ridden to Erech
companion-mark-unscathed = Came through unscathed
companion-add-objective = Add an objective…
companion-give-up = Throw away what you have entered?
    .yes = Throw it away
    .no = Keep editing
companion-moved-on = The game has moved on
companion-outdated = You began a correction before the latest entries, and it does not include them.
    .yes = Start afresh
    .no = Go on with it
companion-overtaken = Something has been entered since you opened the editor. Your position would replace it.
    .yes = Use my position
    .no = Keep editing
