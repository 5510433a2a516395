name-eomer = Éomer
    .gen = Éomera
    .acc = Éomera
    .dat = Éomerowi
    .ins = Éomerem
name-rider_of_rohan = Jeździec Rohanu
name-marshal_of_the_mark = Marszałek Marchii
card-eomer =
    .rider_of_rohan = Raz na turę, podczas jego akcji: jedna podróż nie zużywa akcji.
    .marshal_of_the_mark = W bitwie na jego polu z udziałem Rohirrimów kości usuwają o 1 oddział sojuszniczy mniej.

rule-eomer =
    .travel = Darmowa podróż przysługuje mu zarówno przy 4 akcjach, jak i przy 1.
    .losses = Stratę zmniejsza się, zanim ograniczy ją liczba oddziałów na polu.
rule-asked-eomer = koń, konnica, darmowy ruch
