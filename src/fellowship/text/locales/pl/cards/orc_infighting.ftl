name-orc_infighting = Bójka orków
card-orc_infighting = Usuń z jednego pola do { $removed } oddziałów cienia.

prompt-quarrel = Gdzie orkowie skoczą sobie do gardeł?
