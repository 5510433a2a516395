name-legolas = Legolas
    .gen = Legolasa
    .acc = Legolasa
    .dat = Legolasowi
    .ins = Legolasem
name-walk_silently = Bezszelestny krok
name-sure_shot = Celny strzał
name-sure_shot_at_nazgul = Celny strzał w Nazgûla
name-keen_sight = Bystry wzrok
card-legolas =
    .walk_silently = Akcja, raz na turę: weź żeton Ostrożności.
    .sure_shot = W dowolnej chwili: wydaj { COUNT($cost) }, by usunąć oddział cienia z jego lub sąsiedniego pola albo odesłać Nazgûla z jego krainy do Mordoru.
    .keen_sight = Raz na turę: gdy czyni przygotowania, możesz podejrzeć wierzchnią kartę cienia.

prompt-keen_sight = Legolas może podejrzeć wierzchnią kartę cienia.
move-walk_silently = Weź żeton Ostrożności
move-sure_shot = Ustrzel oddział cienia { AT($location) }
move-sure_shot_at_nazgul = Strzel w Nazgûla i odeślij go do Mordoru
move-look = Podejrzyj wierzchnią kartę cienia
move-keen_sight-decline = Nie podglądaj

rule-asked-legolas = łucznik, łuk, strzelać, strzała, atak na odległość
