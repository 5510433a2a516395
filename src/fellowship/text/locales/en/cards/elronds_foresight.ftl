name-elronds_foresight = Elrond's Foresight
card-elronds_foresight = The current player reveals the top { $revealed } player cards, may keep one that is not Skies Darken, and puts the rest back in any order.
card-solo-elronds_foresight = Reveal the top { $revealed } player cards. You may keep one that is not Skies Darken. Put the rest back in any order.

prompt-keep_foreseen = You may keep one of the cards that Elrond foresaw.
move-keep = Keep { NAME($card) }
move-keep_foreseen-decline = Keep none

rule-elronds_foresight =
    .ruling = The current player makes its choices, whoever played it.
