## The tutorial's page, and the coach

learn-title = Learn to play
learn-invitation = Eight short chapters · 15 minutes
learn-lead = Eight short chapters on the real board, about fifteen minutes in all. Take them in order, or only the one you need.
learn-chapters = Chapters
learn-progress = { $done } of { $all } chapters done
learn-start = Start the first chapter
learn-continue = Continue: { $title }
learn-finished = Done
learn-begun = Begun
learn-first-game = Play your first game
    .about = Then a real game, with hints on: the computer suggests a turn, and you decide.
learn-coach = Coach
learn-heading = { $number }. { $title }
learn-steps = { $done } of { $all } steps done
learn-restart = Restart this chapter
learn-show-me = Take me there
learn-next = Next: { $title }
learn-outdated = This chapter has changed since you began it. Please restart it.

## The chapters. Each beat says what has happened or why, and its task is what to do next

learn-travel = Travel and 4 + 1
    .about = Set out from the Shire.
learn-travel-step = You all win together if Frodo destroys the Ring at Mount Doom, far to the south-east. He is in the Shire, and each step takes one action.
    .task = Choose Sarn Ford on the map.
learn-travel-company = One action is spent, and its dot has gone out. Merry & Pippin are here, and whoever stands with you may come along for free.
    .task = Travel to Bree, and bring Merry & Pippin.
learn-travel-third = Any line between two places is a road, in both directions, whether it is plain or coloured.
    .task = Go on together to the Weather Hills.
learn-travel-haven = Rivendell is a haven: one of the safe places of the Free Peoples.
    .task = Spend the fourth action to reach Rivendell together.
learn-travel-other = You play two characters: up to 4 actions with one and 1 with the other, in either order. Troops travel only with a character.
    .task = Lead Legolas and his Elven troop to the Old Forest Road.
learn-travel-end = That is 4 + 1. Next turn, Legolas could be the one to take four. You just cannot go back to the first character once the second has acted.

learn-symbols = Symbols and Prepare
    .about = Pay your way with cards and tokens.
learn-symbols-prepare = Each region card bears a symbol: Friendship, Valor, Stealth or Resistance. A hand holds only 7 cards, but in a haven you can turn one into a token, which takes no room.
    .task = Prepare with the Rhudaur Stealth card.
learn-symbols-muster = You have a Stealth token. The card was of Frodo's own region, so his ability adds a Friendship token. Friendship raises troops.
    .task = Muster an Elven troop.
learn-symbols-give = You can never pay for another player. But where your characters meet, you can pass a card of that region.
    .task = Use Fellowship to give away Rhudaur Valor.
learn-symbols-toll = Some paths have a toll, drawn on the map. A card or a token pays it, once for the whole party.
    .task = Cross the mountains alone to the Carrock, for 1 Stealth.
learn-symbols-ability = Every character has abilities of their own. Point at anything, or hold a finger on it, to read about it.
    .task = Use Legolas's Walk Silently.
learn-symbols-end = Friendship musters, Valor wins battles and strongholds, Stealth hides Frodo, and Resistance rerolls dice and destroys the Ring.

learn-search = A search
    .about = Slip past the Nazgûl.
learn-search-sneak = Two Nazgûl hunt in Eriador. Whenever Frodo travels, you spend 1 Stealth or the enemy searches for him.
    .task = Travel to Bree, and spend Stealth.
learn-search-roll = Unseen! But your Stealth is gone. A search rolls a die for each Nazgûl in his region and each shadow troop in his location. You see the odds first.
    .task = Risk the road to the Weather Hills.
learn-search-reroll = Weary and Exposed each cost 1 hope, and at 0 hope you all lose. Before the dice count, Resistance buys a reroll.
    .task = Reroll the Weary die.
learn-search-accept = Slip By does nothing: much better. Sam could cancel the other die for a Friendship, but you will want that card later.
    .task = Accept the roll.
learn-search-haven = That cost 1 hope. There are Nazgûl in Rhudaur too, but in a haven Exposed does no harm.
    .task = Make for Rivendell.
learn-search-end = Exposed cost nothing here, and Recall sent a Nazgûl back to Mordor. Move Frodo where the Nazgûl are few, and keep Stealth for where they are many.

learn-battle = A battle and a capture
    .about = Take Isengard with Éowyn.
learn-battle-muster = Now you are the second player. Three shadow troops hold the stronghold of Isengard. Characters never fight alone, and Éowyn musters Rohirrim for free.
    .task = Pick Éowyn, and Muster.
learn-battle-march = Walking in on shadow troops starts no battle. You choose the moment.
    .task = Travel to Isengard with all 3 Rohirrim.
learn-battle-attack = An Attack rolls up to one die for each of your troops, 3 at most. More dice can slay more, and cost more.
    .task = Attack with 3 dice.
learn-battle-valor = Rout removes a shadow troop, Overrun one of yours, and Exchange one of each. One enemy would be left, but each Valor that you spend removes another.
    .task = Spend 1 Valor to remove a shadow troop.
learn-battle-accept = Now the dice will finish the other two. Keep your last 3 Valor.
    .task = Accept the roll.
learn-battle-capture = Isengard is cleared, and one of your troops still stands. For 3 Valor, the stronghold becomes a haven.
    .task = Capture Isengard.
learn-battle-end = A Capture gives 2 hope, and no more shadow troops are raised there. Fighting also draws the Eye of Sauron to that region, and so away from Frodo.

learn-shadow = The shadow's turn
    .about = See how the enemy moves.
learn-shadow-draw = Your actions are over. Every turn ends the same way: you draw 2 cards, and then the shadow moves.
    .task = Draw your cards.
learn-shadow-advance = The threat says how many shadow cards are flipped: 3 for now. Each names one of the coloured lines, along which shadow troops march on your havens.
    .task = Flip the first shadow card.
learn-shadow-reinforce = The back of the next card decides what a card does. It was a red flag: advance. Every shadow troop on the line took a step, and Helm's Deep won its battle.
    .task = Flip the second card.
learn-shadow-fall = A black banner: reinforce. Moria gained a troop, and the card's order turned the Eye on Frodo. Now look at the Shire: no troops, and an enemy next door.
    .task = Flip the last card.
learn-shadow-end = The Shire has fallen, and 3 hope with it. Only troops hold a haven. The map warns you of each one that could fall, so look before you end your actions.

learn-darken = Skies Darken
    .about = Weather the worst card in the deck.
learn-darken-draw = Skies Darken cards are spread through your own deck, one to each part of it. This part is nearly used up, so one is close.
    .task = Draw your cards.
learn-darken-discard = The threat rose, 3 shadow troops appeared, and the Eye found Frodo. Had it been on him already, you would have lost 2 hope. And you now hold 8 cards, one too many.
    .task = Discard Dale Valor.
learn-darken-event = Worse, the used shadow cards went back on top, so the same lines will strike again. Lórien is next on the green one. An event costs no action, on anyone's turn.
    .task = Play Orc Infighting, and remove 2 troops from the Gladden Fields.
learn-darken-again = One enemy is left where there were three.
    .task = Flip a shadow card.
learn-darken-end = The green line came round again, and Lórien held. When Skies Darken is near, draw the Eye off Frodo and guard the lines that have already moved.

learn-objectives = Objectives
    .about = Open the way to Mordor.
learn-objectives-clear = The Ring can be destroyed only once every other objective is complete. Saruman's needs Isengard, which you hold, and no enemy in Rohan.
    .task = Pick Éowyn, and Attack with 2 dice.
learn-objectives-meet = Complete, the moment that its terms were met, and it stays so. Others take an action: the Blessing of the Elves needs two characters in Rivendell.
    .task = Travel to Rivendell with Merry & Pippin.
learn-objectives-gather = Éowyn took only one action, so the hobbits may take four. The Blessing costs 3 Friendship, all from one player, and you have 2.
    .task = Use Loyal Friend for the third.
learn-objectives-deed = Every part of the objective is ticked, and its action is open.
    .task = Attain the Blessing of the Elves.
learn-objectives-end = Each objective pays a reward. One is left before the Ring: gather an army in North Ithilien and Challenge Sauron, to empty Mordor for Frodo.

learn-doom = Mount Doom
    .about = Destroy the Ring.
learn-doom-climb = Every other objective is done, and Frodo is in Mordor with 3 hope left. The last path has a toll of 2 Stealth, and a third keeps him hidden.
    .task = Travel to Mount Doom, and spend Stealth.
learn-doom-distract = One last search awaits, with a die for each Nazgûl in Mordor. Friends can help from afar, even on your turn.
    .task = Distract with Merry & Pippin, and draw off 2 Nazgûl from Mordor.
learn-doom-throw = Destroying the Ring takes an action and 5 Resistance. Its search has one more die for each hope missing from the track, and you must end it with some hope.
    .task = Destroy the One Ring.
learn-doom-resist = These dice would cost 3 hope: all that you have. But you saved one more Resistance.
    .task = Reroll a Weary die.
learn-doom-end = The Ring is destroyed, with 1 hope to spare. You know all that you need. From here on, the dice are real.

## The reference

reference-title = Rules and cards
reference-search = Search, or ask a question
reference-contents = Contents
reference-found =
    { $count ->
        [0] Nothing matches. Try other words, or the contents.
        [one] 1 entry
       *[other] { $count } entries, the best first
    }
reference-ruling = Ruling
    .about = A ruling is how this edition plays a point that the rulebook and the cards leave open.
reference-related = See also
reference-deck = Every card
reference-prompt = The rules for this decision
reference-more = Read the rule
