# Each `Complaint` of the code, by its key. `str(error)` says these too, with ids for names,
# and so they may call no function but NAME and COUNT.

error-located = { $place }: { $complaint }
error-kind = { $name }
error-unknown = unknown { $kind } { $value }
error-did-you-mean = { $said }; did you mean { $meant }?
error-choose-from = { $said }; choose from { $ids }

## Moves

error-over = the game is over: it was { $end }
error-illegal = { $move } is not a legal move now
error-nearest = { $said }; the nearest is { $move }

## Set-up

error-seed = the seed must be a whole number, not { $seed }
error-seed-range = the seed must be a whole number within ±{ $most }, not { $seed }
error-players = players must be from 1 to { $most }, not { $players }
error-no-ids = { $kind }s must be a list of ids, not { $value }
error-chosen-twice = the { $kind } { NAME($id) } is chosen twice
error-seats = characters must be one list for each of the { $players } player(s)
error-no-frodo = every game needs { NAME($who) } among its characters
error-seat-size = player { $number } needs { $need } characters, not { $have }
error-too-many-needed = these objectives need { $count } characters ({ NAME($ids) }), but a game for { $players } has only { $room }
error-needed = the objective { NAME($id) } needs { NAME($who) } among the characters
error-not-with-frodo = with the objective { NAME($id) }, Frodo's player may not have { NAME($who) }
error-too-many-names = { $count } names are too many for { $players } player(s)

## A field of a position or a save

error-missing = is missing
error-must-be = must be { $what }, not { $value }
error-a-table = a table
error-a-list = a list
error-a-text = text
error-an-id = an id
error-an-id-of = the id of a { $kind }
error-a-number = a whole number from { $least } to { $most }
error-a-flag = true or false
error-too-long = has more than { $most } entries
error-length = must have { $count } entries

## Positions

error-duplicate = duplicate { NAME($id) }, which is already in { $field }
error-player-count = must list from 1 to { $most } players, not { $count }
error-same-players = must still list { $count }
error-frodo-unseated = one of them must have { NAME($who) }
error-character-count = must list from 1 to { $most } characters
error-unseated = { NAME($who) } is not among the players' characters
error-not-away = { NAME($who) } is also on the board, in characters
error-never-away = { NAME($who) } never leaves the board
error-not-in-play = { NAME($id) } is not among the objectives
error-too-many-nazgul = { $count } Nazgûl, but the box has { $most }
error-too-many-dice = { $count } dice, but the box has { $most }
error-too-many-pieces =
    { $what ->
        [tokens] { $count } { NAME($piece) } tokens
       *[troops] { COUNT($piece, $count) }
    }, counting any on objectives, but the box has { $most }
error-too-many-darkenings = { $count } Skies Darken cards, but only { $most } are unseen
error-too-many-cards = { $count } region cards and events, but only { $most } are unseen
error-too-few-shadow-cards = too few shadow cards are left to play with
error-marker = the marker is only for a solo game, and never on Frodo
error-endless-roll = no pending step would ever end it
error-pending = the action, card or roll in hand cannot be finished on this board; drop it, or finish it first

## Positions that no game reaches

error-never-stronghold = { NAME($location) } can never be a stronghold
error-never-haven = no objective of this game can make { NAME($location) } a haven
error-fallen = { NAME($location) } has shadow troops and no defenders, so it cannot still be a haven
error-darkenings =
    { $to_come ->
        [0] { $gone } Skies Darken drawn
       *[other] { $gone } Skies Darken drawn and { $to_come } to come
    }, but a game at { NAME($difficulty) } has { $most } in all
error-threat-lags = each Skies Darken moves the marker a space: { $count } drawn, but { $threat } moved
error-deck-too-small = too few cards to hold the { $least } Skies Darken still to come
error-deck-too-large = { $count } cards, but with those in the hands and discards at most { $most } are left
error-too-many-events = { $count } events have been drawn, but this game's deck has only { $most }
error-hand-limit = { $count } cards, but the limit is { $most }
error-not-their-turn = this turn is not for { NAME($who) }
error-solo-actions = a solo game gives { NAME($who) } only { $side } action a turn
error-too-many-actions = { $taken }, but a turn allows { $main } with one character and { $side } with the other
error-ring-too-soon = the Ring cannot be destroyed before every other objective is complete; still open: { NAME($ids) }
error-ring-elsewhere = the Ring can be destroyed only with Frodo at { NAME($location) }
error-away-too-soon = { NAME($who) } leaves the board only when his own objective is complete
error-marked-twice = { NAME($id) } has the same thing marked twice
error-removed = only the reward of { NAME($id) } removes shadow cards, and at most { $most }
error-over-rate = { $count }, but the threat rate is { $most }
error-too-few-nazgul = only { $count } of the { $most } are on the board, and without { NAME($who) } none can have been slain

## A position's fields, as the editor calls them

error-field =
    { $key ->
        [actions] Actions taken
        [away] Off the board
        [characters] Characters
        [flipped] Shadow cards of this turn
        [hope] Hope
        [nazgul] Nazgûl
        [objectives] Objectives
        [pending] Turn
        [player_deck] Player deck
        [player_deck_top] Top of the player deck
        [player_discard] Player discards
        [players] Players
        [progress] Objectives
        [shadow] Shadow troops
        [shadow_cards_left] Shadow cards to come
        [shadow_deck] Shadow deck
        [shadow_discard] Shadow discards
        [shadow_removed] Shadow cards out of the game
        [sites] Map
        [skies_darken_seen] Decks
        [solo] Whose turn
        [threat] Threat
        [troops] Troops
       *[other] Position
    }
error-field-at = { $label } ({ NAME($at) })
error-players-field =
    Player { $number }'s { $key ->
        [hand] hand
        [tokens] tokens
       *[characters] characters
    }

## Saves

error-no-save = this is not a Fellowship save
error-newer-save = the save is from a newer Fellowship (format { $format }; this one reads up to { $most }): upgrade to open it
error-save-too-large = the save is too large: the limit is { $most } MB
error-save-too-long = the save is too long: { $limit }
error-history-full = this move cannot be kept: { $limit }
error-most-moves = a game holds at most { $most } moves
error-most-events = a game holds at most { $most } events
error-most-events-at-once = a move holds at most { $most } events
error-most-megabytes = a game holds at most { $most } MB
error-save-too-deep = the save is nested more than { $most } levels deep
error-damaged-save = the save is damaged: { $cause }
error-format = its format is { $format }
error-not-utf8 = it is not UTF-8 text
error-not-json = it is not JSON ({ $error })
error-endless-number = a number in it has thousands of digits
error-luck = must be { $count } numbers of 16 hexadecimal digits
error-other-players = differs from the position in the number of players

## Typed positions

error-file-too-large = the file is too large: the limit is { $most } MB
error-file-too-deep = the file is nested more than { $most } levels deep
error-position-too-large = the position is too large: the limit is { $most } characters
error-not-unicode = the file is not Unicode text: save it as UTF-8
error-empty-file = the file is empty
error-syntax = this is not valid { $language }: { $error }
error-in-line = { $said } in { $line }
error-repeated = { $said }: something is named twice
error-unquoted = { $said }; names go in straight quotes, as in "Helm's Deep" = 2
error-braces = { $said }; a table in braces stays on one line, with commas between its entries and none after the last
error-key-twice = { $key } is named twice in one table
error-a-region = { $typed } is a region; name one of its locations: { $places }
error-a-location = { $typed } is a location; name its region: { $region }
error-named-twice = { $id } is named twice, as { $first } and as { $second }
error-null = is null: give a number, or leave the key out

## A real table

error-no-chance = no die or card is awaited
error-no-dice = no dice are awaited
error-own-luck = this game rolls its own dice (it has no manual_chance)
