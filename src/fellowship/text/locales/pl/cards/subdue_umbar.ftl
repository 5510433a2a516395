name-subdue_umbar = Ujarzmijcie Umbar
card-subdue_umbar =
    .goal = Umbar jest przystanią. Albo w Haradzie nie ma oddziałów cienia, a na każdym jego polu stoi oddział sojuszniczy.
    .reward = Przenieś dowolne oddziały sojusznicze z Haradu do Pelargiru.

rule-asked-subdue_umbar = korsarze, piraci
