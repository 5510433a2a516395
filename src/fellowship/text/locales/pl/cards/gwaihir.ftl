name-gwaihir = Gwaihir przynosi wieści
card-gwaihir = Przesuń na jedno pole co najmniej 1 oddział sojuszniczy z pól sąsiednich, omijając szlaki z kosztem. Możesz potem wydać tam bitwę, co przyciąga Oko.

prompt-rallying_point = Gdzie wieści Gwaihira zgromadzą oddziały?
prompt-rally = Przesuń oddziały z sąsiednich pól { TO($destinations) }.
move-rallying_point-pick_location = Zbierz oddziały { AT($location) }
