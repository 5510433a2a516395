name-oathbreakers = Wiarołomcy dotrzymują przysięgi
name-ride_to_erech = Jazda do Erech
card-oathbreakers =
    .goal = Aragorn odbył jazdę do Erech, a w Gondorze nie ma oddziałów ani twierdz cienia.
    .rule = Jazda, raz w grze: Aragorn podróżuje z Edoras do Erech bez kosztu. Potem dołóż { COUNT("shadow", $corsairs) } w Pelargirze, przenieś tam wszystkie z Umbaru i umieść w Erech do { $added } oddziałów Gondorczyków.

move-ride_to_erech = Jedź do Erech i wezwij Umarłych; korsarze wylądują w Pelargirze
obstacle-used-ride_to_erech = Tę drogę można przebyć tylko raz w rozgrywce.
obstacle-wrong_place-ride_to_erech = Trzeba wyruszyć z Edoras.
part-ride = Aragorn jedzie z Edoras do Erech
event-ability_used-ride_to_erech = Aragorn wkracza na Ścieżkę Umarłych
event-objective_advanced-oathbreakers = Umarli odpowiadają na wezwanie Aragorna

rule-oathbreakers =
    .search = Jeśli jedzie też Frodo, poszukiwanie poprzedza dołożenie oddziałów.
rule-asked-oathbreakers = armia umarłych, ścieżka umarłych, duchy
