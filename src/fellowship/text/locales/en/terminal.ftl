## Coming and going

terminal-players =
    { $count ->
        [1] Solo
       *[other] { $count } players
    }
terminal-welcome = Complete the objectives, then destroy the Ring before hope runs out. Type a number to choose, or ? for help. Every move is saved.
terminal-resumed = Your game goes on from where you left it. Type ? for help.
terminal-saved = Your game is saved. To go on with it:
terminal-play-again = For another game: fellowship play --new (--help lists the set-ups)
terminal-more = [Enter: more]
terminal-ending = The end
    .won = The Ring is destroyed, and Middle-earth is free.
    .lost = Hope has run out, and the Shadow covers Middle-earth.
    .figures =
        The game took { $turns } { $turns ->
            [one] turn
           *[other] turns
        } and ended with { $hope } hope.
    .chart = Hope, turn by turn:

## The panels

terminal-heading = Headings
    .board = Middle-earth
    .hands = Cards and tokens
    .objectives = Objectives
    .forecast = What may come
    .hint = Hint
    .help = What you can type
# The letter that stands for each army. N is taken by the Nazgûl.
terminal-army = Armies
    .dwarven = D
    .elven = E
    .gondor = G
    .rohirrim = R
terminal-track = Tracks
    .threat = Threat { $rate }
    .deck = Deck { $count }
    .supply = Shadow supply { $count }
terminal-hand = Hand
terminal-no-cards = no cards
terminal-tokens =
    { $count } { NAME($symbol) } { $count ->
        [one] token
       *[other] tokens
    }
terminal-whereabouts = { NAME($who) } { AT($location) }
terminal-away = { NAME($who) } off the board
terminal-or = or
terminal-forecast = Forecast
    .darkens = Skies Darken in the next draw: { $chance }
    .cards = Shadow cards to come this turn: { $count }
    .search = A search where Frodo stands:
    .falls = ! The next shadow card may take { ACC($haven) }: { $chance }
    .later = The shadow could take { ACC($haven) } this turn. Shadow cards needed: { $count }
    .after-darkening = After Skies Darken, it could take { ACC($haven) }. Shadow cards needed: { $count }
    .likeliest = The likeliest next shadow cards, of { $count }:
terminal-odds = Odds
    .battle = average losses: { $shadow }●, yours { $own }
    .losses = losses: { $shadow }●, yours { $own }
    .hope = { $chance } to lose hope (avg { $mean })
    .certain = costs { $count } hope in all
    .range = costs { $least } to { $most } hope in all (avg { $mean })
    .haven_falls = { $chance } the haven falls
    .game_lost = { $chance } to lose the game
    .safe = no hope at risk
    .no-dice = no dice
terminal-place = A place
    .musters = Musters: { NAME($army) }
    .paths = Paths lead to:
    .line = Shadow troops march { TO($next) } on the { NAME($line) }.
terminal-ruling = Ruling
terminal-edited = The position was edited
terminal-log-empty = Nothing has happened yet.

## Choosing

terminal-actions-left =
    { $count ->
        [0] no actions left
        [one] 1 action left
       *[other] up to { $count } actions
    }
terminal-free-travel = a free Travel
terminal-besides = Otherwise
terminal-toll = toll: { COUNT($cost) }
terminal-if-searched = search:
    .alone = search, if alone:
terminal-back = Enter: back · ? and a number: explain
terminal-keys = b board · c cards · o objectives · f forecast · h hint · u undo · ? help
terminal-unknown = “{ $answer }” is not a choice. Type a number from 1 to { $count }, or ? for help.
terminal-nearest = Did you mean “{ $nearest }”?
terminal-not-found = No card, place or rule matches “{ $query }”. Try other words.
terminal-save = The save
    .taken = { $path } already holds a game: resume it with --save alone, or choose another file
    .changed = { $path } was changed by something else, so this move is not saved: is the game open in another terminal?
    .failed =
        This move was not saved, as { $code ->
            [ENOSPC] the disk is full
            [EDQUOT] the disk quota is used up
            [EACCES] the file or its folder is read-only
           *[other] writing failed ({ $cause })
        }. The game as it was before the move is in { $path }
terminal-sure = Are you sure?
    .better = Go on with your own turn?
    .unused = You have actions left. End them all the same?
    .loses = This loses the game. Do it all the same?
    .choices = {"  "}1 Yes    2 No
    .yes = 1 y yes
    .no = 2 n no
    .objects = The computer thinks that this would cost the game dearly. Do it all the same?
terminal-computer = The computer
    .seats =
        The computer plays { $count ->
            [one] seat
           *[other] seats
        } { $seats }.
    .paused = The computer was paused in this game. Press Enter to let it go on.
    .no-seat =
        --computer takes none, or { $count ->
            [one] 1, this game's only seat
           *[other] seats from 1 to { $count } with commas between them
        }, not “{ $seats }”
terminal-hint = Hint
    .follow = Type n to take the next step, which the choices mark with ★. Or go your own way, and type k to check your turn.
    .more =
        { $count ->
            [one] hint harder thinks for longer.
           *[other] hint 2 shows and follows that plan instead; hint harder thinks for longer.
        }
    .no-plan = There is no such plan: the last is number { $count }.
    .none = No step is left to follow. Type h for a hint.
terminal-harder = harder
terminal-check = Check
    .more = The last action can lead straight to the draw: check 3 judges choice 3 before you make it, and check always does so by itself.
    .always = Every turn is now checked before its last action is made. Type check never to stop that.
    .never = A turn is now checked only when you ask.
    .list = That choice opens a list: open it, and check one of its choices.
terminal-review = Review
    .start = Judging the game turn by turn…
    .mistake =
        Turn { $turn }: the chance of winning is { $points ->
            [one] a point
           *[other] { $points } points
        } lower than after the planner's moves.
    .try = Find the better turn? You play as far as the next die or card.
    .again = Try again? If not, you are shown the better turn.
    .end =
        { $count ->
            [0] No mistakes: nothing rates below the planner's moves by more than the estimate's noise.
           *[other] Mistakes found: { $count }.
        }
terminal-undo = Undo
    .done = Taken back: { $move }
    .seen = Nothing can be taken back: a die or a card has just been seen.
    .nothing = There is nothing to take back.
terminal-stop = Stopping
    .always = Play waits before every card, if anyone could act first.
    .danger = Play waits before a dangerous card, if anyone could act first.
    .never = Play waits only for dice that someone can alter.
    .change = To change this: stop always, stop danger, stop never
terminal-stop-word = Settings
    .always = always
    .danger = danger
    .never = never

## Commands: the ways to type each, and what it does. An underscore is shown as a space.

terminal-command-number = 3
    .help = Make that choice. A move's text works too: travel frodo_sam bree
terminal-command-enter = Enter
    .help = Show the choices again, or leave a list
terminal-command-explain = ?_3
    .help = The card or the rule behind that choice
terminal-command-look-up = ?_words
    .help = A question, card, rule or place: ? how do I win, ? gandalf, ? bree
terminal-command-board = b board
    .help = The board, region by region
terminal-command-cards = c cards
    .help = Everyone's cards, tokens and characters
terminal-command-objectives = o objectives
    .help = How far along each objective is
terminal-command-forecast = f forecast
    .help = What the shadow may do this turn
terminal-command-log = l log
    .help = What happened since the last turn began; log 3 goes further
terminal-command-hint = h hint
    .help = Up to three plans, and why. Add a plan's number, or harder
terminal-command-next = n next
    .help = Take the hint's next step
terminal-command-check = k check
    .help = Your turn against the best. Add a choice, harder or always
terminal-command-undo = u undo
    .help = Take an action back, as far as the last die or card seen
terminal-command-stop = s stop
    .help = When play waits for events: always, danger or never
terminal-command-help = help
    .help = This list
terminal-command-quit = q quit
    .help = Leave. The game is saved, as it is after Ctrl-C
