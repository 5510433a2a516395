## The page "How to win". It states no finding of its own: those come from the measurements.

guide-title = How to win
guide-lead = What the computer’s own games show, { $games } in all. It plays well but not perfectly, and your company may find other ways.
guide-command = The command behind these figures
guide-keys = In its output, see: { $keys }.
guide-which = Set-up
guide-choose = Losses, pace and openings for
guide-setup = { home-player-count } · { $level }
guide-rates = How often it wins
    .how = With random objectives and characters, but for the first game. Here and below, the line round a dot is its 95% interval: how far off the luck of these games may have put it.
    .won = Won
    .of = { $wins } of { $games }

## Losing

guide-losses = The usual ways to lose
    .how = It lost { $lost } of { $games }. A game ends with its last hope, but the hope lost earlier counts as much.
    .cause = Cause
    .ended = Took the last hope
    .hope = Hope lost a game
guide-cause-haven_fell = A haven falls
    .remedy = Each costs 3 hope. Follow the shadow lines to see where a host is bound, and Muster there or Attack before it arrives.
guide-cause-search = Frodo is searched for
    .remedy = Spend Stealth on the steps that would roll most dice, and let him wait in a haven, where Exposed costs nothing.
guide-cause-empty_supply = The shadow supply runs out
    .remedy = Each troop that cannot be added costs 1 hope. Attack to send some back, even where no haven is in danger.
guide-cause-empty_deck = The player deck runs out
    .remedy = Each missing card costs 1 hope. Pass Resistance to Frodo’s player early, and keep to the pace below.
guide-cause-skies_darken = Skies Darken with the Eye on Frodo
    .remedy = It costs 2 hope. An Attack in another region draws the Eye away.
guide-cause-final_search = The last throw
    .remedy = It has a die more for each missing hope. Regain hope first, and keep Friendship for Sam’s Aid.
guide-cause-other = Ordeals, the Ring and other cards

## Pace

guide-pace = The pace of a win
    .how = Half of the won games had come so far by this turn. A turn is one player’s.
    .stage = Stage
    .turn = Turn, in wins
    .lost = Lost games that got there
guide-milestone = Stage
    .first_objective = A first objective is complete
    .other_objectives = Only the Ring is left
    .resistance = Frodo’s player has 5 Resistance
    .mordor = Frodo is in Mordor
    .last_throw = The last throw

## Openings

guide-openings = Openings
    .how = What it does with each character in the first round, in which every player has a turn, and in what share of its games. For the best opening of your own deal, ask for a hint.
    .who = Character
    .does = Most often does, besides Travel
    .ends = Ends the round in

## Cards

guide-card = Card
guide-points = Points
guide-worse-better = worse · better
guide-between = { $low } to { $high }
guide-needs = needs { NAME($who) }
guide-untold = too few games
guide-none-stand-out = None stands out from the luck of these games.
guide-characters = Characters
    .helps = Stronger than most: { $names }.
    .hurts = Weaker than most, in the computer’s hands: { $names }.
    .how = The change in win rate, in percentage points, when the character replaces an average one. It is fitted to all { $games } games with random cards, apart from the objectives that need them. A grey one may make no difference.
guide-objectives = Objectives
    .helps = Easier than most: { $names }.
    .hurts = Harder than most: { $names }.
    .how = The same for each objective, apart from the character that it needs, from the same { $games } games.
