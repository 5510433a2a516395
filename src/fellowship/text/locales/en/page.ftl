### The game screen.

## The frame

page-map = The map of Middle-earth. Arrow keys move between places, and Enter picks one.
page-prompt = The decision
page-home = All games
page-close = Close
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-zoom-fit = Show the whole map
page-denied = This device has no seat at that game.
page-gone = That game is no longer here.
page-out-of-touch = The server does not answer. Your game is safe, and goes on as soon as it does.
page-tab-objectives = Objectives
page-tab-forecast = Forecast
page-tab-players = Players
page-tab-log = Log

## The prompt

page-phase-actions = Actions
page-phase-draw = Player cards
page-phase-shadow = The shadow’s turn
# In the place of a question that is another player's to answer.
page-others = Deciding: “{ $question }”
    .acting = Taking actions…
page-act = Pick a lit place to travel, or take an action.
    .travel = Only a free Travel is left: pick a lit place.
page-pick-location = pick a place
page-pick-region = pick a region
page-pick-character = pick a character
page-pick-card = pick a card
page-pips = Actions left: { $main } + { $side }.
page-actions-left =
    { $count ->
        [0] no actions left
        [one] 1 action
       *[other] up to { $count } actions
    }
page-free-travel = a free Travel
page-any-time = Any time
page-undo = Undo
page-back = Back
page-skip = Skip
page-overtaken = The game moved on before your choice, so it was not made.
page-recap = Meanwhile
page-objective-complete = Objective complete
page-stage-last-throw = The last throw
page-stage-haven-falls = A haven falls
# Followed by what a tap can do, such as “Reroll”.
page-stage-tap-a-die = Tap a die:
page-stage-alter = Alter the die: { $face }
page-confirm-no = Go back
page-confirm-end = End with actions unused?
    .text = Actions are not saved for the next turn.
    .yes = End actions
page-confirm-last = { $move }?
    .text = This is the turn’s last action. The cards are drawn straight after it, so it cannot be undone.
    .yes = Do it and draw
page-confirm-loss = This loses the game
    .text = It takes the last of the hope, whatever the dice and cards.
    .yes = Do it anyway

## Travel

page-journey = { NAME($character) } { AGREE($character, "travels", "travel") } { TO($place) }
page-route = Route
page-companions = Who comes along
page-everyone = Take everyone
page-search-at = A search { AT($place) }: { page-dice }
page-sneak = Spend Stealth
page-risk = Face the search
page-avoided = No dice are rolled. This is the risk that you avoid:
page-pay-with = Pay with
page-token = Token
page-journey-halts = The journey halts { AT($place) }. Go on from there if you still can.
page-journey-actions =
    { $count ->
        [one] 1 action
       *[other] { $count } actions
    }
page-set-out = Set out
page-reach =
    { NAME($character) }: { $count ->
        [one] 1 action
       *[other] { $count } actions
    } away

## Odds and the forecast

page-roll = { NAME($roll) } { AT($place) }.
page-dice =
    { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
page-odds-hope = Hope lost
page-odds-shadow = Foes slain
page-odds-friendly = Allies lost
page-odds-haven_falls = Haven falls: { $chance }
page-odds-game_lost = Game lost: { $chance }
page-darken-chance = Skies Darken in the next draw: { $chance }
page-shadow-cards = Shadow cards to come this turn: { $count }
page-player-deck = Cards in the player deck: { $count }
page-shadow-deck = Cards in the shadow deck: { $count }. The back that a flipped card uncovers decides its half: the red flag advances, the black banner reinforces.
page-shadow-supply = Shadow troops in the supply: { $count }
page-havens = Havens that can fall this turn
page-havens-safe = None.
page-haven-next = Falls to the next shadow card: { $chance }
page-haven-later =
    { $cards ->
        [one] Can fall this turn
       *[other] Can fall to { $cards } shadow cards
    }
page-haven-darkening = Can fall if the skies darken
page-search-now = A search for Frodo now: { page-dice }
page-final-throw = The last throw at Mount Doom, were it now: { page-dice }
page-next-cards = What can come next
page-shadow-discard = Shadow discard pile: { $count }
page-forecast-over = The game is over.

## Cards and players

page-hand = cards { $count }/{ $limit }
page-hand-empty = No cards in hand.
page-tokens = Tokens
    .note = The figure counts tokens, not cards.
page-card-region = Region card
page-card-character = Character
page-card-event = Event
page-card-shadow = Shadow card
page-supply = Supply
page-player-discard = Discard pile: { $count }
page-away = off the board
page-or = or
page-turn = Turn { $number }

## What things are

page-region = region
page-musters = Musters: { NAME($army) }
page-about-red = Battle lines start here, and reinforcements arrive.
page-about-haven = Characters can Prepare here. With shadow troops and no friendly ones it falls, for 3 hope.
page-about-stronghold = Capture it to make it a haven and gain 2 hope.
page-about-eye = If it watches Frodo’s region, Skies Darken costs 2 hope and some shadow cards start a search.
page-about-nazgul = Each one in Frodo’s region adds a die to a search, and any makes battles there deadlier.
page-about-shadow = They march along the battle lines. Each that the supply cannot give costs 1 hope.
page-about-skies_darken = Threat rises, the Eye seeks Frodo, 3 shadow troops arrive, and the spent shadow cards return to the top of their deck.
page-about-hope = The game is lost the moment it reaches 0.
page-about-threat = How many shadow cards are flipped each turn. Each Skies Darken moves it one space.
page-about-gondor = Friendly troops, mustered in Gondor.
page-about-elven = Friendly troops, mustered in the Elven havens.
page-about-rohirrim = Friendly troops, mustered in Rohan.
page-about-dwarven = Friendly troops, mustered in the Dwarven halls.
page-about-friendship = Musters a troop, and opens some paths.
page-about-valor = Removes a shadow troop in a battle. Three capture a stronghold.
page-about-stealth = Moves Frodo without a search, and opens the paths of Mordor.
page-about-resistance = Rerolls a die. Five destroy the Ring.
page-about-actions = Take up to 4 actions with one character and 1 with the other, without going back to the first.
    .solo = Take up to 4 actions with this turn’s character, and 1 with Frodo before or after them all.
page-about-travel = Move to a neighbouring place, with anyone who stands with you. Frodo spends 1 Stealth or faces a search.
page-about-fellowship = Give or take a card of this region, with another player’s character in the same place.
page-about-prepare = In a haven, trade a region card for a token of its symbol.
    .solo = In a haven, trade a card of that region for a token of its symbol.
page-about-muster = Where an army musters, spend 1 Friendship to add a troop. Some characters muster their own people for free.
page-about-attack = Lead the troops here into battle, with a die for each, 3 at most. It draws the Eye.
page-about-capture = In a stronghold with a friendly troop and no shadow troops, spend 3 Valor: it becomes a haven. Some cards change the price.
page-face-slip = Nothing happens.
page-face-weary = Lose 1 hope.
page-face-exposed = Lose 1 hope, unless Frodo is in a haven.
page-face-recall = A Nazgûl in Frodo’s region returns to Mordor.
page-face-rout = Remove 1 shadow troop, or 2 with Aragorn there.
page-face-exchange = Remove 1 shadow troop and 1 friendly troop.
page-face-overrun = Remove 1 friendly troop, unless in a haven.
page-face-nazgul = If a Nazgûl is in the region, remove 2 friendly troops. With Éowyn there, remove that Nazgûl instead.

## The help sheet

page-help = How to play
page-help-turn = The aim, and a turn
page-help-aim = Complete every objective, the Ring last, before hope runs out.
page-help-draw = Then draw 2 player cards. You may hold 7.
page-help-shadow = Then flip as many shadow cards as the threat shows.
page-help-symbols = Symbols: spend a card or a token
page-help-search = The search die
page-help-battle = The battle die
page-help-losing = Losing hope
page-help-gaining = Gaining hope
page-help-map = On the map
page-help-keys = Keys
page-hope-search = 1 for each Weary of a search, and each Exposed outside a haven.
page-hope-haven = 3 when a haven falls.
page-hope-eye = 2 when the skies darken with the Eye on Frodo.
page-hope-troops = 1 for each shadow troop that the supply lacks.
page-hope-cards = 1 for each card that the player deck lacks.
page-hope-capture = 2 for capturing a stronghold.
page-hope-objective = From some objectives, abilities and events.
page-key-help = This sheet
page-key-map = To the map: arrows move, Enter picks
page-key-prompt = To the prompt: Tab moves, Enter picks
page-key-character = The other character
page-key-end = End the actions, or go on
page-key-reference = The reference, at whatever has the focus
page-key-undo = Undo
page-key-back = Back, or skip the telling

## Settings

page-settings = Settings
page-language = Language
    .en = English
    .pl = Polski
page-pace = Pace of cards and dice
    .slow = Slow
    .normal = Normal
    .fast = Fast
    .instant = Instant
page-stop = Stop for events and abilities
    .always = Always
    .danger = On danger
    .never = Never
    .note = Before the draw and before each shadow card, if you have something to play. A roll that you can alter always waits. With “Never”, the turn’s last action cannot be undone either.
page-export = Save to a file

## The ending

page-ending-won = The Ring is destroyed
    .why = Every task was done, and hope held at the Cracks of Doom. The game is won.
page-ending-lost = Hope is lost
    .why = The shadow has won.
page-ending-turns = Turns
page-ending-road = Frodo’s steps
page-hope-chart = Hope, turn by turn
    .spoken = Hope at the start and after each turn: { $hopes }
page-play-again = Play the same set-up again
page-play-harder = Play the next difficulty
