name-conflicting_orders = Sprzeczne rozkazy
card-conflicting_orders = Przesuń wszystkie oddziały cienia z jednego pola na sąsiednie, dzieląc je dowolnie. Nie ma bitew, ale przystanie mogą upaść.

prompt-confused_host = Gdzie oddziały cienia dostaną sprzeczne rozkazy?
prompt-scatter = Roześlij oddziały cienia { FROM($location) } na sąsiednie pola.
move-confused_host-pick_location = Rozprosz oddziały cienia { AT($location) }
