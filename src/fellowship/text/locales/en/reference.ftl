## The reference. An entry's value is its title and its attributes are its paragraphs; one whose
## name begins with "ruling" settles what the rulebook and the cards leave open

rule-section-basics = The basics
rule-section-setup = Setting up
rule-section-turn = A turn
rule-section-actions = The six actions
rule-section-dice = Dice
rule-section-shadow = The shadow
rule-section-quest = The quest
rule-section-sources = This edition
rule-section-characters = Characters
rule-section-events = Events
rule-section-objectives = Objectives
rule-section-special = Special shadow cards
rule-row-setup =
    { $players } { $players ->
        [one] player
       *[other] players
    }: { $events } events in the deck, and { $hand } cards in each hand.
rule-row-difficulty = { $skies_darken } Skies Darken cards and { $objectives } objectives.
rule-row-atlas = { NAME($locations) }. Borders: { NAME($borders) }.
rule-row-special_path = { NAME($origin) } – { NAME($destination) }: { COUNT($cost) }.
rule-row-haven =
    { $site ->
        [haven] The havens
       *[stronghold] The strongholds
    } at the start: { NAME($locations) }.
rule-row-muster = { NAME($locations) }.
rule-row-supply = The box has { COUNT($troops) }; { $tokens } tokens of each symbol; and { $nazgul } Nazgûl.
rule-row-scenario = { NAME($objectives) }. Meant for: { NAME($difficulties) }.

## The basics

rule-overview = The game in brief
    .aim = You play together against the game. Complete the objectives, then bring Frodo to Mount Doom and destroy the Ring, before hope runs out.
    .turn = On your turn, act with your two characters and draw 2 player cards. Then shadow cards move Sauron's troops and Nazgûl.
    .advice = Keep troops in the havens that the shadow is nearing, save Stealth for Frodo's journey and Resistance for the Ring, and draw the Eye away from him by attacking elsewhere.
rule-winning = Winning and losing
    .team = One to five players win or lose together. You win by completing every objective, with Destroy the One Ring last.
    .loss = You lose the moment that hope reaches 0, even halfway through an effect.
    .only = There is no other way to lose, and no limit of turns. But once the player deck is empty, each turn costs hope.
rule-hope = Hope
    .track = Hope starts at { $start_hope } and never rises above { $most_hope }.
    .lost = Searches wear it down. So does a haven that falls ({ $fallen }), Skies Darken with the Eye on Frodo ({ $seen }), each shadow troop that the supply lacks (1) and each card that the player deck lacks (1).
    .gained = A Capture restores { $capture_hope }. Many objectives and a few cards restore some too.
rule-map = The map
    .places = Characters and troops stand in locations. Locations lie in regions, where the Eye and the Nazgûl stand.
    .paths = Two locations are adjacent if a white path or a step of a coloured battle line joins them. Characters use either, in both directions.
    .tolls = A special path shows symbols, which are its toll. Shadow troops pay no tolls.
    .lines = A battle line is a coloured route along which shadow troops march, from its first location to its last. Each shadow card but the special ones names one.
rule-atlas = Regions and locations
    .list = These are the regions, each with its locations and the regions that it borders.
rule-special_path = Special paths
    .toll = To Travel a special path, in either direction, the acting player spends the symbols that it shows, once for the whole party.
rule-character = Characters
    .two = Each player has two characters, who share one hand and one pool of tokens. Frodo & Sam are one character, called Frodo in the rules; so are Merry & Pippin.
    .abilities = An ability marked as an action uses one of that character's actions. Present means in the same location. Where a card and a rule differ, the card wins.
    .optional = Hope, tokens, discounts and passive effects on dice simply happen. An ability that costs something, moves pieces, reveals a card or puts a troop on a card is its player's choice.
    .safe = Characters are never hurt: battles remove only troops, and a search costs hope. Only an objective takes a character off the board, as two do with Gandalf and Boromir. Any number may share a location.
rule-symbol = Symbols, cards and tokens
    .uses = Friendship musters troops. Valor removes shadow troops in battle and captures strongholds. Stealth hides Frodo as he travels. Resistance rerolls dice, and destroys the Ring.
    .looks = Here Friendship is drawn as a heart, Valor as a sword on a shield, Stealth as a moon and Resistance as a ring.
    .spending = To spend a symbol, discard a region card that bears it, wherever you stand, or return a token. You pick which. Nobody pays for another player.
    .getting = Symbols come from the region cards that you draw, and tokens from Prepare, abilities, events and rewards. You keep tokens until you spend them, and may hold any number.
    .cards = Each region has one card of each symbol. Its region matters for Fellowship, for some abilities and for Prepare in a solo game; its number only picks who starts.
    .open = Hands and both discard piles are open to all.
rule-troops = Troops
    .armies = Friendly troops belong to four armies: Dwarves, Elves, Gondor and the Rohirrim. They move only with a character, or by a card.
    .alike = The armies fight alike, may stand together and belong to no player. Muster adds troops, and those that fall return to the supply.
    .shadow = Shadow troops march along the battle lines towards the havens. A location holds any number of troops, of both sides.
rule-supply = The supply
    .ours = Tokens and friendly troops are limited: what is not in the supply is not gained.
    .theirs = Each shadow troop that must be added while the supply has none costs 1 hope instead.
rule-haven = Havens and strongholds
    .shelter = In a haven you may Prepare, and the Exposed and Overrun faces do no harm.
    .falling = A haven falls whenever an action, battle or effect ends with shadow troops and no friendly troops in it. It becomes a stronghold, and you lose { COUNT("hope", $fallen) }. Characters alone do not hold it.
    .holding = So keep friendly troops in a haven to defend it. Anyone may enter a stronghold, and Capture turns it into a haven.
    .ruling = Any number of sites may change hands: the six tokens in the box are no limit.
rule-nazgul = The Nazgûl and the Eye
    .nazgul = A Nazgûl is present in every location of its region. Each in Frodo's region adds a die to a search, and one is enough to make a battle's Nazgûl face count.
    .moving = Nazgûl move from region to region by Sauron's orders, and block nobody.
    .rid = They cannot be attacked. A search's Recall and Legolas send them to Mordor, Merry & Pippin lure them away, and only Éowyn removes them from the game.
    .eye = The Eye shows where Sauron looks. On Frodo's region it makes Skies Darken cost hope and some shadow cards search for him. An Attack or a Capture draws it to that region.
rule-choices = Who decides
    .current = The current player settles every tie, the order of effects that happen together, and every choice that no rule gives to someone else.
    .consent = Moving another player's character, or spending their cards or tokens, needs their agreement.
    .full = What an event, reward or shadow card says is done in full, except where it says may, any or up to.
    .ruling = Up to means at least one for Distract, Elven Cloaks and Rope, Orc Infighting and Rohan Lends Horses. The Red Arrow may move no troop if its battle can be fought.

## Setting up

rule-setup = Set-up
    .board = Place the starting troops, the Nazgûl and the Eye. The two special shadow cards begin in the discard pile. Draw { $seeded } of the others, add a shadow troop to each one's red location, and discard them.
    .objectives = Take Destroy the One Ring and a scenario's objectives, or random ones up to the difficulty's count. Redraw a random set that needs more characters than the game has. Do each objective's set-up.
    .characters = Take the characters that the objectives need, then random ones, and deal two to each player. Your First Game has its own fixed pairs.
    .deck = Shuffle unseen events with the region cards and deal the hands, as listed below. Split the rest into one near-equal pile for each Skies Darken card, shuffle one into each, and stack them with the larger piles on top.
    .first = Whoever holds the region card with the lowest number starts. In Your First Game, Frodo's player does.
    .ruling = If nobody holds a region card, the first seat starts.
rule-difficulty = Difficulty
    .levels = The difficulty sets the number of Skies Darken cards, and of objectives when they are random. The count includes Destroy the One Ring.
rule-scenario = Scenarios
    .sets = A scenario is a set of objectives, to which Destroy the One Ring is added. It is used as it stands at any difficulty, as is a set that you choose.
rule-solo = Playing solo
    .row = You have Frodo & Sam and a row of four other characters, with one hand and one pool of tokens. A marker starts on the first in the row.
    .turn = Each turn the marked character takes up to 4 actions, and Frodo up to 1, before or after them all. Then the marker moves to the next in the row, and from the last to the first.
    .actions = There is no Fellowship action, and Prepare needs a card of the region that the character stands in.
    .ruling = The marker skips a character who is off the board.

## A turn

rule-turn = The turn, and 4 + 1
    .phases = Take your actions, draw 2 player cards, then resolve as many shadow cards as the threat rate. The next player follows.
    .actions = One of your characters takes up to 4 actions and the other up to 1, in either order. Once the second has acted, the first is done. So after a single action by the first, the second may still take 4. With one character, you take up to 4.
    .unused = You may repeat an action, and may take fewer or none. Unused actions are not saved for later.
    .ruling-free = A free action is used before counted ones, and still counts as acting for the order of the two characters.
    .ruling-leaving = A character who leaves in mid-turn keeps their count of actions, and Boromir's replacement takes his place.
rule-any_time = Events and any-time play
    .when = Events, and abilities marked any time, cost no action and may be used on anyone's turn: before or after an action, before the player cards are drawn, and before each shadow card. Never inside a roll, a card or an ability, unless the card says so.
    .who = Whoever plays an event makes its choices, and then discards it.
    .ruling-windows = They may be used between two Skies Darken cards, but not halfway through an action.
    .ruling-idle = An event with nothing to work on cannot be played, though it can be discarded.
    .ruling-travel = Travel granted by an event triggers neither Shadowfax, Ambush nor Aragorn's ride. Stealthy does apply.
rule-hand_limit = The hand limit
    .limit = With more than { $hand } cards, discard or play events down to { $hand } before anything else. After a draw, that waits until any Skies Darken cards are resolved. Tokens do not count.
rule-draw = Drawing player cards
    .two = Draw both cards together. Each that the empty deck cannot supply costs 1 hope.
    .deck = The player deck holds region cards, events and Skies Darken cards. Its discard pile is never shuffled back in.
    .darkening = A Skies Darken card is resolved at once and in full, before an event drawn with it can be played. It then leaves the game and is not replaced. If you draw two, you pick their order.
    .ruling-region = A region card drawn with Skies Darken is in the hand at once, and may be spent in that card's battle.
    .ruling-last = If Skies Darken is the deck's last card, the hope for the missing card is lost first.
rule-peek = Looking at a deck
    .backs = Of the shadow deck, only the top card's back is visible. Some cards let you see more of a deck, and put what you saw in a new order.
    .ruling = Looking at a deck never reshuffles it. Lifting shadow cards shows the back of the next one.

## The six actions

rule-six_actions = The actions in brief
    .list = Each of these takes one action: Travel to an adjacent location, pass a card by Fellowship, Prepare a token, Muster a troop, Attack shadow troops, or Capture a stronghold.
    .more = Some characters and objectives offer actions of their own. Playing an event takes none.
rule-travel = Travel
    .move = Move to an adjacent location, bringing any of the friendly troops and other characters that stand with you. Shadow troops neither block you nor start a battle.
    .toll = On a special path the acting player pays its toll, once for the whole party.
    .frodo = If Frodo moves, the acting player also spends 1 Stealth, or else a search is rolled where he arrives.
    .ruling = The Stealth may be spent even when the search would have no dice.
rule-fellowship = Fellowship
    .pass = With another player's character in your location, give that player, or take from them, one region card of the region that you stand in. They must agree. Tokens and events cannot be passed.
rule-prepare = Prepare
    .token = In a haven, discard a region card and take a token of its symbol, if the supply has one. Tokens do not count towards the hand limit.
rule-muster = Muster
    .troop = In a location that musters, spend 1 Friendship to add one troop of its army, if the supply has one.
    .free = Arwen, Boromir, Éowyn and Gimli each muster their own people without Friendship.
    .ruling = A fallen haven still musters.
rule-attack = Attack
    .battle = Where there are friendly and shadow troops, move the Eye to this region and battle. Roll as many dice as you choose, from 1 up to the number of friendly troops, and { $battle_dice } at most.
    .choice = Attacking is your choice and costs no symbols. Characters add no dice, so they cannot attack without troops. Sharing a location with shadow troops starts no battle by itself.
    .optional = A battle that an event offers needs both sides there, draws the Eye and rolls in the same way, but is not an Attack.
rule-capture = Capture
    .haven = In a stronghold with a friendly troop and no shadow troops, spend { COUNT($capture) }. It becomes a haven, the Eye moves to this region, and you gain { COUNT("hope", $capture_hope) }. A fallen haven is retaken in the same way.

## Dice

rule-search = A search
    .dice = Roll a die for each Nazgûl in Frodo's region and each shadow troop in his location, { $search_dice } at most. With no dice, there is no roll. After any rerolls, apply every die.
    .when = Frodo is searched for when he Travels with no Stealth spent, when a shadow card orders the Eye to his region and it is there already, and when he tries to destroy the Ring. Other characters never are.
    .slip = Slip By (2 faces): nothing.
    .weary = Weary (2 faces): lose 1 hope.
    .exposed = Exposed (1 face): lose 1 hope, unless Frodo is in a haven.
    .recall = Recall (1 face): one Nazgûl in Frodo's region, if there is one, goes to Mordor.
rule-battle = A battle
    .dice = A battle needs both sides. One that the shadow starts rolls a die for each shadow troop there, { $battle_dice } at most, and does not move the Eye.
    .rout = Rout (2 faces): remove 1 shadow troop.
    .exchange = Exchange (2 faces): remove 1 shadow troop and 1 friendly troop.
    .overrun = Overrun (1 face): remove 1 friendly troop, unless in a haven.
    .nazgul = Nazgûl (1 face): if a Nazgûl is in the region, remove 2 friendly troops.
    .losses = All the dice apply together, even if Valor has removed the last shadow troop. Losses beyond the troops there are ignored, and the current player picks which friendly troops fall. Both sides may remain; a haven left undefended falls.
rule-roll = Changing a roll
    .reroll = After a search or battle roll, any player with a character in that location may spend 1 Resistance to reroll one die, as often as they like.
    .valor = In a battle they may also spend 1 Valor to remove a shadow troop, as often as they like.
rule-ordeal = An ordeal
    .dice = Facing the Balrog or Shelob rolls { $dice } battle dice, but is no battle and allows no Resistance rerolls. Rout costs nothing, Overrun { $overrun } hope, Exchange { $exchange } and Nazgûl { $nazgul }.
    .relief = The acting player may pay to cancel dice or save hope, as the card says. If any hope is left, the objective is complete.

## The shadow

rule-skies_darken = Skies Darken
    .threat = First, the threat marker moves one space. Its spaces give this many shadow cards a turn: { $rates }.
    .eye = Second, if the Eye is in Frodo's region, lose { COUNT("hope", $seen) }. Otherwise it moves there.
    .troops = Third, add { COUNT("shadow", $darkening) } to the card's location, and battle if friendly troops are there.
    .shuffle = Last, shuffle the shadow discard pile and put it on top of the shadow deck.
    .rate = The number on the marker's space is the threat rate. It never goes down.
rule-shadow_card = Shadow cards
    .halves = Flip the top card. The back of the card now on top of the deck decides which half applies: the red flag advances, and the black banner reinforces. A special shadow card does what it says instead.
    .count = After drawing your player cards, resolve as many shadow cards as the threat rate, one at a time. That is the shadow's whole turn.
    .discard = The turn's shadow cards are discarded once all of them are resolved.
    .ruling = Whenever the deck is empty and a card or a back is needed, the discard pile is shuffled to form it.
rule-advance = Advance
    .march = Every shadow troop on the card's battle line moves one step along it, even away from friendly troops. Those at its end stay.
    .battles = Then, from the line's end back to its start, battle in every location that holds both sides, whether or not anything moved in. An undefended haven falls when the first of those battles ends, or at once if there is none.
rule-reinforce = Reinforce
    .troop = Add a shadow troop to the line's first location, unless it is a haven. Battle if both sides are there. Then, always, carry out the card's order.
rule-orders = Sauron's orders
    .eye = The Eye: it moves to Frodo's region. If it is there already, roll a search instead.
    .hunt = Hunt: of the Nazgûl outside Frodo's region, the nearest moves one region closer to him, and then the nearest other one does.
    .deploy = Deploy: { $deployed } times, one Nazgûl moves to the Eye's region. It comes from Mordor; if Mordor has none or the Eye is there, from the other region that then has the most.

## The quest

rule-objective = Objectives
    .completing = An objective completes, once and for good, as soon as an action, ability, card or battle ends with its condition met. Its reward is then resolved, before the rest of a shadow card; tokens go to the current player unless it says otherwise.
    .order = Objectives belong to the whole team, and may be completed in any order, but Destroy the One Ring comes last.
    .held = Troops on its card are out of the supply until it is complete, and return before the reward. What it allows lasts only while it is open. Troops added by a reward or by Aragorn's ride start no battle.
    .ruling = Objectives are checked after havens fall, unless the card says otherwise. Those met together all complete before any reward.
rule-outpost = Outposts
    .capture = Two objectives let you Capture Dunland or Osgiliath, though neither is a stronghold. The usual rule applies, hope and the Eye included. If such a haven falls, you lose { COUNT("hope", $fallen) } and it is a plain location again.
    .ruling = Dunland is not reinforced while it is a haven.

## This edition

rule-edition = Playing this edition
    .learning = Learn to play, on the home page, teaches the game in short lessons. In a game, a hint suggests what to do, and the forecast shows what the shadow may do next.
    .undo = Undo takes your moves back, but not past a roll or a card that has been seen.
    .saving = Every move is saved, so you can leave a game and go on with it later.
    .company = Several people can play at one screen, or online by an invitation link, and the computer can take a seat.
rule-disputed = Disputed facts
    .sources = The game is Matt Leacock's, published by Z-Man Games; this edition is unofficial. The rulebook prints no cards, so their facts were compared across public transcriptions, and the majority was followed. Where your printed cards differ, they are right.
    .backs = Which shadow cards bear which back: two lists differ. Ours has half of each, completing a pattern that one list follows on 44 of the 48 cards.
    .shelob = What cancels dice and saves hope in Shelob's Lair: we have Valor and Friendship, and one source has Resistance and Valor.
    .ride = Whether Aragorn's ride is free of the toll: one source says so, and two are silent. Here it is.
    .events = Whether Gwaihir may gather troops from several locations, and whether Rohan Lends Horses may leave a character behind. Here Gwaihir may, and everyone in the location rides.

## Looking things up in the terminal

terminal-other-answers = Also
