## Buttons. "move-<prompt>-<verb>" is used, where there is one, instead of "move-<verb>".
## A further part of a key is a variant, which `insight.label_fields` picks

move-by = { NAME($character) }: { $label }
move-told = { $player } — { $label }
move-chance = { NAME($result) }
move-decline = Zrezygnuj
move-done = Gotowe
move-pick_character = { NAME($character) }
move-pick_location = { NAME($location) }
move-pick_region = { NAME($region) }

## The turn

move-end_actions = Zakończ akcje
move-draw = Dobierz karty gry
move-flip = Odkryj kartę cienia
move-go_on = Dalej
move-resolve_first = Zacznij od karty „{ NAME($card) }”
move-play = Zagraj kartę „{ NAME($card) }”
move-play-hope = Zagraj kartę „{ NAME($card) }”, by dodać nadziei
move-play-reroll = Zagraj kartę „{ NAME($card) }”, by przerzucić kości
move-discard = Odrzuć kartę „{ NAME($card) }”
move-spend_token = Wydaj żeton { GEN($symbol) }
move-spend_card = Wydaj kartę „{ NAME($card) }”
move-reward = Odbierz nagrodę: { NAME($objective) }

## The six actions

move-travel = Podróżuj { TO($location) }
move-fellowship = Przekaż lub weź kartę „{ NAME($card) }” (więź z { INS($partner) })
move-fellowship-give = Oddaj kartę „{ NAME($card) }” { DAT($partner) }
move-fellowship-take = Weź kartę „{ NAME($card) }” od { GEN($partner) }
move-prepare = Zamień kartę „{ NAME($card) }” na żeton
move-muster =
    Wezwij { $count } { $count ->
        [one] oddział
        [few] oddziały
       *[many] oddziałów
    }
move-muster-army = Wezwij { COUNT($troops, $count) }
move-attack =
    Atakuj { $dice } { $dice ->
        [one] kością
       *[other] kośćmi
    }
move-capture = Zdobądź twierdzę za { COUNT($cost) }
move-bring = Zabierz { ACC($character) }
move-bring_troops = Zabierz { COUNT($army, $count) }
move-bring_all = Zabierz wszystkich
move-bring_all-characters = Zabierz wszystkich: { ACC($characters) }
move-bring_all-troops = Zabierz wszystkich: { COUNT($troops) }
move-bring_all-both = Zabierz wszystkich: { ACC($characters) }, a także { COUNT($troops) }
move-set_out = Wyrusz
move-sneak = Wydaj 1 symbol Ostrożności i przemknij
move-risk_search = Zaryzykuj poszukiwanie
move-risk_search-safe = Idź jawnie, bo nikt tam nie szuka

## Dice

move-accept_roll = Przyjmij wynik
move-reroll = Wydaj Odporność i przerzuć wynik „{ NAME($face) }”
move-show_valor = Wydaj Waleczność i usuń oddział cienia
move-reroll_dice = Przerzuć: { NAME($faces) }
move-give_battle =
    Wydaj bitwę, rzucając { $dice } { $dice ->
        [one] kością
       *[other] kośćmi
    }
move-optional_battle-decline = Nie wydawaj bitwy
move-lose_troop = Usuń { COUNT($army) } { AT($location) }

## Troops and Nazgûl

move-add_troops =
    { $count ->
        [0] Nie umieszczaj oddziałów
       *[other] Umieść { COUNT($army, $count) } { AT($location) }
    }
move-send_troops = Przesuń { COUNT($army, $count) } { FROM($origin) } { TO($destination) }
move-send_shadow = Przesuń { COUNT("shadow", $count) } { TO($destination) }
move-remove_shadow =
    { $count ->
        [0] Nie usuwaj oddziałów
       *[other] Usuń { COUNT("shadow", $count) } { AT($location) }
    }
move-fly = Przesuń Nazgûla { FROM($origin) } { TO($destination) }

## Characters' abilities

move-sams_aid = Wydaj Przyjaźń i anuluj wynik „{ NAME($face) }”
move-put_on_the_ring = Załóż Pierścień, ściągając Oko
move-temptation-decline = Nie zakładaj Pierścienia
move-loyal_friend = Weź żeton Przyjaźni
move-distract = Odwróć uwagę Nazgûli
move-distract-region = Odwróć uwagę Nazgûli, zwabiając je { TO($lured_to) }
move-lure-done = Nie zwabiaj więcej
move-give_us_a_song = Zaśpiewaj, by dodać nadziei
move-ranger_of_the_north = Przerzuć za darmo wynik „{ NAME($face) }”
move-anduril = Powal Andúrilem oddział cienia
move-send_aid-decline = Nie wysyłaj pomocy
move-ambush = Wydaj Ostrożność i zmień wynik „{ NAME($face) }” na Triumf
move-wisdom_of_the_eldar = Odzyskaj kartę „{ NAME($card) }”
move-lady_of_light = Dobierz zdarzenie spoza gry
move-mirror_of_galadriel = Spójrz w Zwierciadło
move-nenya = Przerzuć mocą Nenyi wynik „{ NAME($face) }”
move-shadowfax = Pędź na Gryfie { TO($location) }
move-light_and_flame = Wydaj Waleczność i ustaw kości: { NAME($faces) }
move-dwarven_craft = Weź żeton Waleczności
move-slinker = Odzyskaj kartę „{ NAME($card) }”
move-cunning-decline = Zostaw je w spokoju
move-walk_silently = Weź żeton Ostrożności
move-sure_shot = Ustrzel oddział cienia { AT($location) }
move-sure_shot_at_nazgul = Strzel w Nazgûla i odeślij go do Mordoru
move-look = Podejrzyj wierzchnią kartę cienia
move-keen_sight-decline = Nie podglądaj

## Events and special shadow cards

move-put_next = Połóż jako następną kartę „{ NAME($card) }”
move-keep = Zatrzymaj kartę „{ NAME($card) }”
move-keep_foreseen-decline = Nie zatrzymuj żadnej
move-take_token = { $player } bierze żeton { GEN($symbol) }
move-give_token = { $giver } oddaje żeton { GEN($symbol) }, a bierze go { $receiver }
move-turn_into_token = Zamień kartę „{ NAME($card) }” na żeton
move-council_gift-decline = Niczego nie zmieniaj
move-council_party-bring = Wezwij { ACC($character) }
move-council_party-bring_all = Wezwij wszystkich
move-council_party-bring_all-characters = Wezwij wszystkich: { ACC($characters) }
move-council_party-set_out = Rozpocznij naradę
move-share_lembas-pick_character = Daj lembasy { DAT($character) }
move-eagles_rider-pick_character = Niech orły poniosą { ACC($character) }
move-eagles_flight-pick_location = Leć { TO($location) }
move-cloak_wearer-pick_character = Okryj płaszczem { ACC($character) }
move-cloaked_way-pick_location = Podróżuj { TO($location) }
move-cloaked_way-pick_location-toll = Podróżuj { TO($location) }, płacąc { COUNT($cost) }
move-cloaked_way-done = Zatrzymaj się tutaj
move-first_rider-pick_location = Konie dla wszystkich { AT($location) }
move-first_rider-pick_location-riders = Konie dla { GEN($characters) } { AT($location) }
move-gallop-pick_location = Jedź { TO($location) }
move-gallop-done = Zatrzymaj się tutaj
move-ents_march-pick_location = Maszeruj { TO($location) }
move-ents_march-decline = Zostań w Lesie Fangorn
move-confused_host-pick_location = Rozprosz oddziały cienia { AT($location) }
move-rallying_point-pick_location = Zbierz oddziały { AT($location) }
move-haven_in_need-pick_location = Wyślij pomoc { TO($location) }
move-gaze-pick_region = Ściągnij Oko i Nazgûle { TO($region) }
move-answer_drums-pick_location = Umieść oddział cienia { AT($location) }
move-give_up_troops = Usuń { $tribute } oddziały sojusznicze
move-give_up_goods = { $player } oddaje { $tribute } karty lub żetony
move-give_up_hope = Strać 1 punkt nadziei
move-forfeit-spend_token = Oddaj żeton { GEN($symbol) }

## Objectives

move-destroy_the_ring = Zniszcz Jedyny Pierścień
move-blessing_of_the_elves = Zdobądź błogosławieństwo elfów
move-challenge_sauron = Rzuć wyzwanie Sauronowi
move-confront_the_balrog = Stań do walki z Balrogiem i spadnij z nim w otchłań
move-free_theoden = Uwolnij umysł Théodena
move-arwens_banner = Rozwiń sztandar
move-unseat_denethor = Obal Denethora
move-shelobs_lair = Wejdź do jaskini Szeloby
move-ride_to_erech = Jedź do Erech i wezwij Umarłych; korsarze wylądują w Pelargirze
move-pledge = Ślubuj wierność
move-pledge-card = Ślubuj wierność, odrzucając kartę „{ NAME($pledged) }”
move-face_the_nazgul = Wydaj { COUNT($face_the_nazgul) } i zmień wynik „{ NAME($face) }” na Nazgûla
move-resist_the_balrog = Wydaj Odporność i anuluj wynik „{ NAME($face) }”
move-defy_the_balrog = Wydaj Waleczność i ocal 1 punkt nadziei
move-strike_shelob = Wydaj Waleczność i anuluj wynik „{ NAME($face) }”
move-endure_shelob = Wydaj Przyjaźń i ocal 1 punkt nadziei
move-put_on_card = Połóż oddział na karcie
move-take_trophy-decline = Zostaw go w zasobach
move-banish = Usuń z gry kartę „{ NAME($card) }”
move-banish_shadow_cards-done = Odłóż resztę na talię
move-elves_meeting_place-pick_location = Zbierz elfów { AT($location) }
move-elves_meeting_place-decline = Zostaw ich na miejscu
