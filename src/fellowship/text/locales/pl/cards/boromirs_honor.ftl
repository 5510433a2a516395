name-boromirs_honor = Boromir odzyskuje honor
card-boromirs_honor =
    .goal = Bitwa usuwa ostatni oddział sojuszniczy z pola, na którym Boromir stoi z innym bohaterem.
    .reward = Usuń stamtąd do { $removed } oddziałów cienia. Boromir odchodzi z gry. Po nagrodzie za następne zadanie jego gracz dostaje losowego nieużywanego bohatera.

prompt-last_stand = Ile oddziałów cienia { AT($location) } ginie wraz z Boromirem?
prompt-replace_boromir = Który bohater zajmuje miejsce Boromira?
part-last_stand = Ostatni oddział ginie u boku Boromira i jego towarzysza

rule-boromirs_honor =
    .start = Nowy bohater zaczyna na swoim polu początkowym.
    .ruling = Warunek sprawdza się przed upadkiem przystani.
rule-asked-boromirs_honor = Boromir ginie, następca Boromira
