## The turn

prompt-actions =
    { $actions ->
        [0] Nie ma już akcji do wykonania. Zakończ akcje albo najpierw coś zagraj.
       *[other] Wybierz akcję.
    }
prompt-before_draw =
    { $lacking ->
        [0] Dobierz karty gry albo najpierw coś zagraj.
       *[other] Talia gry się kończy, więc dobieranie kosztuje { COUNT("hope", $lacking) }. Dobierz albo najpierw coś zagraj.
    }
prompt-before_shadow_card = Odkryj kolejną kartę cienia albo najpierw coś zagraj.
prompt-order_darkenings = Dwie karty mrocznego nieba! Którą rozpatrzyć najpierw?
prompt-between_darkenings = Czeka jeszcze karta „{ NAME($card) }”. Rozpatrz ją albo najpierw coś zagraj.
prompt-hand_limit =
    { $seat } ma za dużo kart: trzeba odrzucić { $excess } { $excess ->
        [one] kartę
        [few] karty
       *[many] kart
    }.{ $events ->
        [0] { "" }
       *[other] { " " }Zagranie zdarzenia też się liczy.
    }
prompt-pay = { NAME($cause) }: { $seat } wydaje { COUNT($cost) }. Którą kartą lub którym żetonem?
prompt-rewards = Wypełniono kilka zadań. Którą nagrodę odebrać teraz?

## Travel, dice and troops

prompt-travel_party = Kto rusza z { INS($leader) } { TO($destination) }?
prompt-conceal = Frodo rusza { TO($destination) }. Ukryć go czy zaryzykować poszukiwanie?
prompt-alter_roll = Przyjmij wynik rzutu albo najpierw czegoś użyj.
prompt-optional_battle = Wydać bitwę { AT($location) }? Przyciągnie to Oko Saurona.
prompt-casualties =
    Wybierz, kto ginie { AT($location) }. Do usunięcia: { $count } { $count ->
        [one] oddział
        [few] oddziały
       *[many] oddziałów
    }.
prompt-add_troops = Możesz umieścić { AT($location) } najwyżej { COUNT($army, $most) }.
prompt-send_troops = Możesz zebrać oddziały { AT($destinations) }.

## Nazgûl

prompt-summon = Wybierz Nazgûla, który poleci { TO($destination) } (zostało: { $left }).
prompt-deploy = Oko wzywa Nazgûla { TO($destination) }. Z której z największych grup?
prompt-hunt = Najbliższy Nazgûl zbliża się do Froda. Który i którędy?

## What several cards share

prompt-arrange_player_cards =
    { $depth ->
        [0] Która karta trafi na wierzch talii gry?
       *[other] Która karta trafi pod poprzednią?
    }
prompt-arrange_shadow_cards =
    { $depth ->
        [0] Która karta trafi na wierzch talii cienia?
       *[other] Która karta trafi pod poprzednią?
    }
prompt-take_trophy = { NAME($objective) }: położyć pokonany oddział cienia na karcie?

## What a real table rolled or drew

prompt-throw =
    { $dice ->
        [one] Co wypadło na kości?
       *[other] Kości do wprowadzenia: { $dice }. Co wypadło na kolejnej?
    }
prompt-seed_shadow = Przygotowanie gry: którą kartę cienia odkryto?
prompt-deal_card = Którą kartę dostaje { $seat }?
prompt-draw_card = Którą kartę gry dobrano?
prompt-flip_shadow_card = Którą kartę cienia odkryto?
prompt-show_back = Który rewers widać teraz na talii cienia?
prompt-reveal_player_card = Którą kartę gry podejrzano?
prompt-reveal_shadow_card = Którą kartę cienia podejrzano?
