name-subdue_umbar = Subdue Umbar
card-subdue_umbar =
    .goal = Umbar is a haven. Or Haradwaith has no shadow troops, and a friendly troop in every location.
    .reward = Move any friendly troops from Haradwaith to Pelargir.

rule-asked-subdue_umbar = corsairs, pirates
