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
prompt-pursuit = Najbliższe Nazgûle ścigają orły { TO($destination) }. Który leci teraz?
prompt-lure = Wybierz Nazgûla, którego zwabisz { TO($destination) }.
prompt-hunt = Najbliższy Nazgûl zbliża się do Froda. Który i którędy?

## Characters

prompt-temptation = Zbliża się poszukiwanie. Założyć Pierścień? Ukryje Froda przed oddziałami cienia, ale kosztuje 1 punkt nadziei i przyciąga Oko.
prompt-send_aid = Arwena może wysłać oddział elfów do bohatera { AT($region) }.
prompt-keen_sight = Legolas może podejrzeć wierzchnią kartę cienia.
prompt-cunning = Gollum może odciągnąć oddział cienia na sąsiednie pole.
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

## Events

prompt-keep_foreseen = Możesz zatrzymać jedną z kart, które przewidział Elrond.
prompt-choose_gift =
    { $players ->
        [1] Który żeton będzie darem elfów?
       *[other] Kto otrzyma dar elfów i jaki to żeton?
    }
prompt-share_lembas = Kto zje lembasy i zyska { $extra_actions } darmowe akcje?
prompt-sing_to_the_dice = Które kości przerzuca Tom Bombadil?
prompt-council_party = Kto przybędzie na naradę do Rivendell?
prompt-council_gift =
    { $players ->
        [1] Możesz zamienić jedną kartę krainy na jej żeton.
       *[other] Narada może się zakończyć darem w postaci żetonu.
    }
prompt-eagles_rider = Kogo poniosą orły?
prompt-eagles_flight = Dokąd orły poniosą { ACC($character) }?
prompt-cloak_wearer = Kto założy płaszcz elfów?
prompt-cloaked_way = Dokąd { AGREE($character, "przemyka", "przemykają") } { NAME($character) }?
prompt-first_rider = Skąd rusza jazda? Jadą wszyscy, którzy tam stoją.
prompt-gallop = Dokąd { AGREE($characters, "jedzie", "jadą") } { NAME($characters) }?
prompt-confused_host = Gdzie oddziały cienia dostaną sprzeczne rozkazy?
prompt-scatter = Roześlij oddziały cienia { FROM($location) } na sąsiednie pola.
prompt-wake_ents = Entowie się budzą: umieść { AT($location) } najwyżej { COUNT($army, $most) }.
prompt-ents_march = Czy entowie wyruszą z Lasu Fangorn?
prompt-ent_party = Kto rusza z entami { TO($destination) }?
prompt-rallying_point = Gdzie wieści Gwaihira zgromadzą oddziały?
prompt-rally = Przesuń oddziały z sąsiednich pól { TO($destinations) }.
prompt-quarrel = Gdzie orkowie skoczą sobie do gardeł?
prompt-gaze = Do której krainy palantír przyciągnie Oko?
prompt-haven_in_need = Która przystań wzywa pomocy Czerwoną Strzałą?
prompt-relief =
    { $gone ->
        [0] Przesuń { TO($destinations) } najwyżej { $room } oddziały z jednej innej przystani.
       *[other] Z tej samej przystani możesz przesunąć { TO($destinations) } jeszcze { $room }.
    }
prompt-answer_drums = W zasobach brakuje oddziałów cienia. Która twierdza dostanie oddział?
prompt-sarumans_price = Saruman knuje. Jaką cenę zapłacicie?
prompt-disband = Wybierz oddział sojuszniczy do usunięcia (zostało: { $left }).
prompt-forfeit = { $seat } oddaje kartę albo żeton (zostało: { $left }).

## Objectives

prompt-share_blessing = Żetonów Przyjaźni nie starczy dla wszystkich. Kto weźmie jeden?
prompt-elves_meeting_place = Elfowie z Mrocznej Puszczy mogą się zebrać na jednym z jej pól.
prompt-last_stand = Ile oddziałów cienia { AT($location) } ginie wraz z Boromirem?
prompt-take_trophy = { NAME($objective) }: położyć pokonany oddział cienia na karcie?
prompt-banish_shadow_cards = Możesz usunąć z gry dowolne z tych kart cienia.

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
prompt-draw_boxed_event = Które zdarzenie spoza gry dobiera { $seat }?
prompt-replace_boromir = Który bohater zajmuje miejsce Boromira?
