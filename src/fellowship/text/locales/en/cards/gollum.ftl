name-gollum = Gollum
name-outcast = Outcast
name-they_tricks_us = They Tricks Us!
name-guide = Guide
name-slinker = Slinker
name-cunning = Cunning
card-gollum =
    .outcast = He cannot Muster, Attack or Capture, or bring troops when he Travels.
    .they_tricks_us = Lose { COUNT("hope", $tricked_hope) } whenever he, Frodo or friendly troops arrive in a location that then holds all three.
    .guide = A search in his location has { $dice_spared } dice fewer.
    .slinker = Action, once a turn: take any Stealth card from the discard pile.
    .cunning = He may Prepare outside a haven. When he Prepares, you may move a shadow troop from his location to an adjacent one, with no battle.

prompt-cunning = Gollum may lead a shadow troop away to an adjacent location.
move-slinker = Take back { NAME($card) }
move-cunning-decline = Leave them be
obstacle-no_options-slinker = The discard pile has no Stealth card.
event-hope_lost-they_tricks_us = Gollum, finding Frodo among soldiers, cries betrayal: hope falls by { $amount }, to { $hope }

rule-gollum =
    .guide = His { $dice_spared } dice come off before the limit of { $search_dice }.
    .ruling = They Tricks Us! is not optional. It costs hope once for each move or addition, before any search.
rule-asked-gollum = drawback, betray, take a card from the discard pile
