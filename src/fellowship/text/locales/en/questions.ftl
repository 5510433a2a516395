## What players type into the search of the reference (model-written). None of it is shown.
## `rule-asked-<entry>` has their names and questions for an entry, and its attributes those for the
## paragraphs of the same name. In `rule-words`, small words are ignored, and the words on one line of
## `alike` count as one, in any form.

rule-words =
    .small =
        a able about actually again allowed already also always am an and any anybody anymore anyone
        anything anyway are aren arent as at basically be because been being between both but by can
        cannot cant could couldn currently d did didn didnt difference do does doesn doesnt doing
        don dont each else even ever exactly explain for from get gets getting got had happen
        happened happens has have having he her here hey hi him his how hows i if im in into is isn
        isnt it its ive just know let like ll m made make makes many may me mean meaning means might
        mine much must my need needed needs no not now of ok okay on or our ours please possible re
        really right s shall she should shouldn so some somebody someone something sort still stuff
        such supposed t tell than thanks that thats the their them then there theres these they
        thing things this those to too us ve versus very vs want was we well were what whats when
        where wheres whether which while who whom whos whose why will with wont work works would
        wouldn yet you your yours
    .alike =
        win won victory victorious triumph winning
        lose lost loss losing loses
        battle combat fight fought fighting clash skirmish melee
        attack assault
        travel move movement walk moving travelling traveling
        troop army armies soldier unit warrior force meeple infantry
        shadow enemy enemies orc evil foe baddies monster goblin uruk opponent
        friendly ally allies allied
        character hero heroes pawn protagonist guy dude mini
        objective quest mission goal task  achievement
        location space city cities town spot site square
        region area territory zone province
        rout routed
        path route road trail connection
        haven sanctuary refuge
        stronghold fortress fort castle citadel
        capture conquer seize retake recapture reclaim liberate reconquer capturing
        muster recruit summon hire enlist mustering recruiting
        nazgul nazguls ringwraith wraith
        dice die
        roll throw
        reroll rethrow
        face result outcome
        symbol icon resource
        token chit chip
        valor valour courage bravery
        hope morale
        give gave given trade swap share transfer sharing giving swapping trading
        remove kill killed slay eliminate rid wipe
        gain regain recover restore heal replenish
        increase raise rise
        reduce decrease lower
        limit maximum max cap most
        spend spent pay paid
        cost price fee toll
        start begin began beginning initial
        end finish
        draw drew drawn
        hold held keep kept
        turn round
        ability power skill
        adjacent neighbour neighbor neighbouring neighboring
        complete fulfil fulfill achieve accomplish
        hide hid hidden conceal sneak
        defend defence defense protect guard
        avoid prevent evade
        fall fell fallen
        choose chose chosen pick select choice
        player people person teammate
        elf elves elven elvish
        dwarf dwarves dwarven dwarvish
        map board
        shuffle reshuffle
        empty exhausted depleted
        supply reserve stock
        reward bonus prize
        other another
        colour color coloured colored
        honor honour
        gollum smeagol
        aragorn strider
        take took taken grab
        find found spotted
        bring brought carry drag
        friend partner buddy
        discard ditch dump
        hurt harm wound injure damage
        go goes going went gone
        defeat beat beaten vanquish
        buy purchase
        see view look inspect
        tell talk discuss communicate
        enter arrive reach invade
        stop halt block
        spawn respawn appear
        back return
        extra additional
        skip forfeit
        danger dangerous risk risky
        1 one
        2 two twice
        3 three
        4 four
        5 five
        6 six
        7 seven
        8 eight
        0 zero

rule-asked-overview = how to play, rules, basics, summary, overview, quick start, I am new, beginner, how do you play, how does the game work, play, introduction, rulebook, manual, instructions
    .aim = what is the game about, the point of the game, aim of the game, is it cooperative, co-op, do we play against each other, is there a traitor, does someone play Sauron
    .advice = strategy, tips, advice, tactics, what should I do first, best opening, why do we keep losing, keep Frodo safe, protect Frodo, best character, play better, slow down the enemy, priorities
rule-asked-winning = end of the game, when does the game end, game over
    .team = how do I win, win the game, victory conditions, beat the game, goal of the game, how many players, how many people can play, player count, do we win together, points, score, defeat Sauron, number of players, what do we have to do, requirements to win, succeed
    .loss = how do we lose, lose the game, defeat, losing conditions, hope reaches zero, hope runs out, out of hope, fail, what ends the game, have we lost, surrender, give up, resign, how can we die, Sauron wins
    .only = how long is a game, how many rounds, time limit, turn limit, ways to lose, game length, duration, playing time, how many turns are there
rule-asked-hope = hope track, hope marker, health, life, lives, hit points, hp, despair, corruption, why does hope matter, hope meter, stars
    .track = starting hope, maximum hope, can hope go above 8
    .lost = why did I lose hope, what lowers hope, hope went down, hope dropped, what costs hope, stop losing hope, hope disappears, penalty
    .gained = how do I get hope back, gain hope, more hope, raise hope, restore health, hope go up
rule-asked-map = how to read the board, legend, what is shown on the map
    .places = difference between a region and a location, what is a region, what is a location
    .paths = what counts as adjacent, next to, connected locations, white lines, white paths, can I walk along battle lines, against the arrows, backwards, can I go from here to there, which spaces connect, one-way paths, direction of travel
    .tolls = symbols on the map, do shadow troops use special paths
    .lines = battle lines, coloured lines, coloured arrows on the map, coloured paths
rule-asked-atlas = list of regions, list of locations, places, which region is it in, which regions border each other
rule-asked-special_path = toll
    .toll = symbols on a path, icons between locations, path cost, pay to cross, who pays the toll, dotted lines, shortcut, mountain pass, boat, ship, sea route, river, how do I get into Mordor, enter Mordor, way to Mount Doom, get Frodo to Mordor, get Frodo to Mount Doom, cross the mountains, can't take this path
rule-asked-character = list of characters
    .two = how many characters do I control, characters per player, do my characters share cards, separate hands, can Frodo and Sam split up, which characters are mine, who do I play, two heroes, party, team
    .abilities = special abilities, does an ability cost an action, what does present mean, once per turn, card contradicts the rules, character powers, character cards, use an ability twice
    .optional = are abilities optional, do I have to use an ability, mandatory, passive
    .safe = can characters die, can a hero be killed, can Frodo die, can Frodo be captured, death, dead, wounded, hurt, damage, injured, do enemies attack characters, character alone with enemies, characters in the same space, Nazgûl kill a hero, eliminated, knocked out, revive
rule-asked-symbol = symbols, tokens, what do the icons mean
    .uses = what is Friendship for, what is Valor for, what is Stealth for, what is Resistance for, use Valor, use Stealth, use Resistance, use Friendship
    .looks = heart, sword, shield, moon, cloak, ring symbol, diamond, what do the icons look like
    .spending = how do I pay, spend a symbol, use cards, play a card, pay for another player, pool our cards, combine cards and tokens, be in the region to use a card, difference between cards and tokens, where do used cards go, spend cards from any region, not enough symbols, can't afford, use a teammate's tokens, does spending take an action
    .getting = how do I get tokens, get Stealth, get Resistance, get Valor, get Friendship, more symbols, token limit, keep tokens between turns, earn tokens, collect resources, gather symbols
    .cards = region cards, what are cards for, number on a card, types of cards, player cards, card colours
    .open = can I show my cards, see other players' cards, are hands secret, hidden information, look through the discard pile, can we talk, communicate, tell others what I hold, reveal my hand, open hands, table talk
rule-asked-troops = pieces, figures, cubes
    .armies = friendly troops, our troops, how do I move troops, can armies move on their own, troops without a character, kinds of troops, leave troops behind, Rohirrim, Gondor troops
    .alike = difference between armies, troop colours, mix armies, who controls troops, where do dead troops go, do troops come back, do troops heal, are elves stronger, troop strength, who owns the armies, use another player's troops, do orcs have hit points
    .shadow = enemy troops, orcs, how many troops in one location, stacking limit, troop limit
rule-asked-supply = components, what is in the box, how many pieces, how many Nazgûl are there, how many troops are there
    .ours = run out of tokens, no tokens left, run out of troops, no troops left, supply is empty
    .theirs = run out of shadow troops, no shadow troops left to place, not enough enemies
rule-asked-haven = safe haven, haven, stronghold, list of havens
    .shelter = what are havens for, benefit of a haven, safe place, is Frodo safe in a haven
    .falling = lose a haven, haven falls, haven is overrun, enemies enter a haven, enemy captures a haven, orcs reach a city, undefended haven, empty haven, siege, haven is taken, lose Minas Tirith, Rivendell falls, Helm's Deep is taken, orcs in the Shire, lose a city, why did the haven turn into a stronghold, penalty for a lost haven, only a character in the haven, haven with no troops, all havens fall
    .holding = defend a haven, protect a city, garrison, can characters defend a haven, enter a stronghold, what do strongholds do, troops in a stronghold, stand in a stronghold, move through a stronghold
rule-asked-nazgul = Nazgûl, black riders, Witch-king
    .nazgul = what do Nazgûl do, Nazgûl in my region, do Nazgûl attack, are Nazgûl dangerous, Nazgûl and Frodo
    .moving = how do Nazgûl move, do Nazgûl block
    .rid = kill a Nazgûl, get rid of Nazgûl, attack a Nazgûl, fight the Nazgûl, defeat a Nazgûl, send Nazgûl away, beat a Nazgûl, escape the Nazgûl, deal with Nazgûl
    .eye = Eye of Sauron, what does the Eye do, move the Eye, draw the Eye away from Frodo, distract Sauron, Eye is on Frodo, Sauron, lure the Eye, does the Eye hurt, Eye in my region, get the Eye off Frodo, red eye
rule-asked-choices = decisions
    .current = who decides, who chooses, tie, break a tie, equally close, same time, simultaneous effects, we disagree, active player, two things happen at once, which comes first, several options, leader
    .consent = move another player's character, permission, consent, agree, refuse, control someone else's hero
    .full = what does up to mean, do part of an effect
rule-asked-setup = setup, set up the game, start a new game, prepare the game, before the game, getting started, setting up, preparation, how do we begin
    .board = set up the board, starting position, where do pieces start, starting troops
    .objectives = choose objectives, random objectives
    .characters = choose characters, deal characters, who gets which character, who plays Frodo
    .deck = starting hand, how many cards do we start with, cards dealt, build the player deck, how many events in the deck, piles, 2 player game, 3 players, 4 players, 5 players, opening hand
    .first = who goes first, who starts, first player, starting player, who plays first, who takes the first turn, turn order, who has the first move, who is first, player order
rule-asked-difficulty = difficulty levels
    .levels = easy, easier, easiest, hard, harder, hardest, too difficult, make the game easier, make the game harder, normal mode, expert, level for beginners, how many objectives, how many Skies Darken cards
rule-asked-scenario = list of scenarios
    .sets = which scenario, first game, recommended objectives, campaign, variants, game modes
rule-asked-solo = solo, solo mode, solitaire, single player, one player, play alone, by myself, on my own
    .row = how many characters in solo, solo marker
    .turn = solo turn, solo actions
    .actions = what is different in solo
rule-asked-turn = my turn
    .phases = turn order, turn structure, phases, steps of a turn, sequence of play, what do I do on my turn, after my actions, end of turn, who is next, turn summary, what happens in a turn, whose turn, clockwise, order of play, next player, what comes after drawing
    .actions = how many actions, actions per turn, number of actions, action points, 4 + 1, split actions between characters, switch characters, alternate, use both characters, second character, go back to the first character, how many moves per turn, what can I do on my go, can both characters move, each character, only one action, why can't my other character act, 5 actions, split my moves, 2 and 2, 3 and 2, divide actions, out of actions, no actions left, main character, act twice
    .unused = pass, skip my turn, do nothing, end my turn early, use all my actions, same action twice, repeat an action, save actions, carry over, leftover actions, wait, stay where I am, roll over, must I move
    .ruling-free = free action
rule-asked-any_time = event cards, events, any time, anytime
    .when = when can I play an event, does an event cost an action, are events free, play on another player's turn, out of turn, interrupt, event during a battle, timing, special cards, one-off cards, instant, react, play several events, event before a shadow card, cancel a shadow card
    .who = use an event card, reuse an event
rule-asked-hand_limit = hand size, hand
    .limit = how many cards can I have in my hand, how many cards can I hold, card limit, too many cards, more than 7 cards, 8 cards, full hand, discard, why must I discard, do tokens count, do events count toward the limit, throw away cards, 9 cards, 10 cards, maximum number of cards, limit per character, over the limit, exceed the limit, get rid of cards
rule-asked-draw = player deck, draw phase, draw pile
    .two = how many cards do I draw, when do I draw, get more cards, new cards, deck runs out, empty deck, no cards left, run out of cards, pick up cards, cards each turn, refill my hand, draw back up, last card, deck is finished, draw extra cards, skip drawing
    .deck = reshuffle the player deck, reshuffle the discard pile, what is in the deck
    .darkening = draw two Skies Darken cards, replacement card
rule-asked-peek = peek
    .backs = look at the top card, see the next card, look at the deck, rearrange the deck, reorder cards
rule-asked-six_actions = actions
    .list = what actions can I take, list of actions, available actions, basic actions, my options, what can I do on my turn, what can a character do, types of actions, what counts as an action, what moves are there
    .more = special actions
rule-asked-travel = how do I move, go somewhere
    .move = move my character, how far can I move, take troops with me, bring an army, move troops, lead troops, carry another character, move together, escort, group, move through enemies, do enemies block, enter a space with enemies, leave a battle, retreat, flee, run away, how many spaces can I go, distance, range, steps, get past the orcs, go around enemies, pass through, run, ride, pick up troops, drop off troops, how many troops can follow, passengers, take a friend along
    .toll = cost of moving
    .frodo = how do I move Frodo, hide Frodo, avoid a search, move Frodo safely, spend Stealth, move Frodo without Stealth, bring Frodo along, keep Frodo hidden, sneak Frodo, Frodo unseen, protect Frodo, is Stealth required, someone else moves Frodo
rule-asked-fellowship = Fellowship action
    .pass = trade cards, give a card to another player, give a card to a friend, pass a card, exchange cards, take a card from another player, hand over a card, give tokens, trade tokens, give an event, trading, share knowledge, lend a card, borrow a card, donate, gift a card, swap with a teammate, same location to trade, why can't I give this card
rule-asked-prepare = Prepare action
    .token = get a token, turn a card into a token, exchange cards for tokens, convert a card, trade a card for a token, buy tokens, bank a card, does the card have to match the region, why prepare, where can I prepare, make a token, store a card
rule-asked-muster = Muster action
    .troop = get more troops, add troops, new troops, build an army, raise an army, buy units, place troops, where can I recruit, friendly reinforcements, cost of troops, train soldiers, get elves, get dwarves, mustering locations, muster symbol on the map, bigger army, create troops, deploy our troops, reinforce a haven, call for help
    .free = muster for free, who musters without Friendship
rule-asked-attack = Attack action
    .battle = how do I attack, start a fight, kill orcs, remove enemy troops, get rid of enemies, defeat enemies, clear enemies, how many dice when attacking, attack an adjacent location, does attacking move the Eye, difference between attack and battle, destroy orcs, beat the orcs, hit the enemy, strike, can I choose fewer dice
    .choice = attack without troops, fight alone, does attacking cost anything, do I have to fight, forced to fight, can characters fight, can Frodo fight, same place as orcs
    .optional = optional battle
rule-asked-capture = Capture action
    .haven = take a stronghold, capture a fortress, take over, destroy a stronghold, take back a haven, get a lost haven back, make a new haven, cost to capture, capture Moria, capture Isengard, win back a city, stronghold is empty, conquer a location, flip a stronghold, do I need troops to capture, requirements to capture, why capture, reward for capturing, occupy
rule-asked-search = search roll, search dice, search die faces, hunt for Frodo, Frodo is spotted, Frodo is found, caught, detected, discovered, how does Sauron find Frodo, Nazgûl find Frodo, Nazgûl catch Frodo, being searched, stealth roll, stealth check, Frodo roll, Frodo is seen, fail a search
    .dice = how many search dice, how many dice for Frodo, maximum dice, fewer dice
    .when = when is there a search, what triggers a search, why was there a search, do other characters get searched
rule-asked-battle = combat, battle dice, battle die faces, dice symbols, dice, how do I win a battle, resolve a battle, war, how does fighting work, battle rules, battle results, skull
    .dice = how many dice in a battle, enemy attacks, when the shadow attacks, defending, who rolls, when does a battle happen, do battles start automatically, troops meet enemies
    .nazgul = Nazgûl face, Nazgûl in a battle
    .losses = casualties, which troops die, who chooses losses, battle is a tie, after a battle, both sides survive, how are troops killed, lose troops, how are hits counted
rule-asked-roll = modify dice, change the dice
    .reroll = reroll, roll again, re-roll the dice, bad roll, bad luck, how many rerolls, who can reroll, spend Resistance, help with a roll, second chance, ignore a die, improve a roll, mitigate luck
    .valor = Valor in a battle, spend Valor, extra hits, help in a battle
rule-asked-ordeal = boss fight
rule-asked-skies_darken = epidemic, dark sky, darkening, dark skies card, I drew Skies Darken, bad card in the player deck, storm cloud, darkness, prevent Skies Darken, steps of Skies Darken
    .shuffle = why do the same shadow cards come back, when is the shadow deck shuffled
    .rate = threat rate, threat level, threat track, threat marker, threat goes up, lower the threat, infection rate, does the game get harder, escalation
rule-asked-shadow_card = shadow deck, enemy cards, infection cards, how to read a shadow card, bad cards, Sauron cards, flip a shadow card, resolve a shadow card
    .halves = which half, top or bottom, card backs, back of the card, flag or banner, advance or reinforce
    .count = how many shadow cards, draw shadow cards, enemy turn, shadow phase, Sauron's turn, what does the enemy do
    .ruling = shadow deck runs out, shadow deck is empty
rule-asked-advance = top half
    .march = how do enemies move, shadow troops move, orcs march, which way do orcs go, end of the battle line, where will the enemy go next, stop the enemy advancing, do friendly troops block orcs, invasion, enemy movement, orcs follow arrows
    .battles = order of battles, battles after an advance
rule-asked-reinforce = reinforcements, bottom half
    .troop = where do enemies come from, enemies spawn, new enemies appear, add shadow troops, stop orcs spawning, red locations, does a captured stronghold get troops, more orcs keep coming, why was an orc added
rule-asked-orders = special orders, order on a shadow card
    .eye = when does the Eye move
    .hunt = how do Nazgûl move, Nazgûl chase Frodo, follow Frodo, closest Nazgûl
    .deploy = Nazgûl leave Mordor, Nazgûl fly to the Eye
rule-asked-objective = objective cards, what are quests for, side quests, list of objectives
    .completing = complete an objective, rewards, who gets the reward, can an objective be undone, does completing take an action
    .order = order of objectives, do we need all objectives, skip an objective, who can complete an objective, how many objectives to win, fail an objective, objectives at the same time
    .held = troops on an objective card
rule-asked-outpost = capture Dunland, capture Osgiliath
rule-asked-edition = help, app
    .learning = tutorial, learn to play, lessons, hint, suggest a move, I am stuck, odds, chances, probability, forecast
    .undo = undo, take back a move, mistake, misclick, cancel a move, go back, redo
    .saving = save the game, load a game, resume, continue later, quit, pause
    .company = play online, multiplayer, invite a friend, play with friends, hot seat, bot, AI, computer player
rule-asked-disputed = errata, FAQ, sources, my card says something different, who made the game, designer, author, publisher, is this official
