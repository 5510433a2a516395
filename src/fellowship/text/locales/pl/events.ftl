## The log. A key that goes on with a cause, ability or roll is used for just that one

event-sentence = { $what }.
event-sentence-with-cause = { $what } — { NAME($cause) }.
event-turn_began = Turę zaczyna { $player }
event-turn_began-solo = Zaczyna się tura { GEN($character) }
event-actions_granted =
    { NAME($character) } { AGREE($character, "zyskuje", "zyskują") } { $count } { $count ->
        [one] darmową akcję
        [few] darmowe akcje
       *[many] darmowych akcji
    }

## Actions and abilities

event-ability_used = { NAME($character) } { AGREE($character, "używa", "używają") } zdolności „{ NAME($ability) }”
event-ability_used-fellowship = { NAME($character) } { AGREE($character, "zacieśnia", "zacieśniają") } więź drużyny
event-ability_used-prepare = { NAME($character) } { AGREE($character, "czyni", "czynią") } przygotowania
event-ability_used-muster = { NAME($character) } { AGREE($character, "wzywa", "wzywają") } sojuszników
event-ability_used-attack = { NAME($character) } { AGREE($character, "atakuje", "atakują") }
event-ability_used-reroll = { NAME($character) } { AGREE($character, "opiera", "opierają") } się losowi
event-ability_used-show_valor = { NAME($character) } { AGREE($character, "rzuca", "rzucają") } się do walki

## Characters

event-travelled = { NAME($characters) } { AGREE($characters, "podróżuje", "podróżują") } { FROM($origin) } { TO($destination) }
event-travelled-leading = { NAME($characters) } { AGREE($characters, "prowadzi", "prowadzą") } { COUNT($troops) } { FROM($origin) } { TO($destination) }
event-travelled-troops = Wolne plemiona przesuwają { COUNT($troops) } { FROM($origin) } { TO($destination) }
event-character_left = { NAME($character) } { AGREE($character, "pada", "padają") } { AT($location) } i { AGREE($character, "opuszcza", "opuszczają") } planszę
event-character_drawn = { $player } wciela się w { ACC($character) }
event-character_arrived = { NAME($character) } { AGREE($character, "zjawia", "zjawiają") } się { AT($location) }

## Troops

event-troops_added =
    { COUNT($army, $count) } { $count ->
        [one] staje
        [few] stają
       *[many] staje
    } { AT($location) }
event-troops_lost = Wolne plemiona tracą { COUNT($troops) } { AT($location) }
event-shadow_added =
    { COUNT("shadow", $count) } { $count ->
        [one] pojawia
        [few] pojawiają
       *[many] pojawia
    } się { AT($location) }
event-shadow_added-skies_darken =
    W mroku { AT($location) } { $count ->
        [one] pojawia
        [few] pojawiają
       *[many] pojawia
    } się { COUNT("shadow", $count) }
event-shadow_removed =
    { COUNT("shadow", $count) } { $count ->
        [one] ginie
        [few] giną
       *[many] ginie
    } { AT($location) }
event-shadow_moved =
    { COUNT("shadow", $count) } { $count ->
        [one] maszeruje
        [few] maszerują
       *[many] maszeruje
    } { FROM($origin) } { TO($destination) }
event-haven_fell = Bezpieczna przystań { AT($location) } wpada w ręce wroga
event-captured = { NAME($character) } { AGREE($character, "zdobywa", "zdobywają") } { ACC($location) }: to teraz bezpieczna przystań

## The Nazgûl and the Eye

event-nazgul_moved =
    { $count ->
        [one] Nazgûl leci
        [few] { $count } Nazgûle lecą
       *[many] { $count } Nazgûli leci
    } { FROM($origin) } { TO($destination) }
event-nazgul_moved-hunt = Nazgûl tropi Froda i leci { FROM($origin) } { TO($destination) }
event-nazgul_moved-deploy = Oko wzywa Nazgûla { FROM($origin) } { TO($destination) }
event-nazgul_moved-recall =
    Sauron przywołuje { $count ->
        [one] Nazgûla
        [few] { $count } Nazgûle
       *[many] { $count } Nazgûli
    } { FROM($origin) } do Mordoru
event-nazgul_slain =
    Éowina zabija { $count ->
        [one] Nazgûla
        [few] { $count } Nazgûle
       *[many] { $count } Nazgûli
    } { AT($region) }
event-eye_moved = Oko Saurona przenosi się { TO($destination) }
event-eye_moved-attack = Atak przyciąga Oko Saurona { TO($destination) }
event-eye_moved-capture = Zdobycie twierdzy przyciąga Oko Saurona { TO($destination) }
event-eye_moved-eye = Oko Saurona szuka Froda i przenosi się { TO($destination) }
event-eye_moved-skies_darken = Oko Saurona szuka Froda i przenosi się { TO($destination) }

## Hope and threat

event-hope_lost = Nadzieja spada o { $amount }, do { $hope }
event-hope_lost-search = Poszukiwanie wyczerpuje Froda: nadzieja spada o { $amount }, do { $hope }
event-hope_lost-skies_darken = Oko już spogląda na Froda: nadzieja spada o { $amount }, do { $hope }
event-hope_lost-haven_fell = Po utracie przystani nadzieja spada o { $amount }, do { $hope }
event-hope_lost-empty_deck = Talia gry się wyczerpała: nadzieja spada o { $amount }, do { $hope }
event-hope_lost-empty_supply = W zasobach brakuje oddziałów cienia: nadzieja spada o { $amount }, do { $hope }
event-hope_gained = Nadzieja rośnie o { $amount }, do { $hope }
event-hope_gained-capture = Dzięki nowej przystani nadzieja rośnie o { $amount }, do { $hope }
event-threat_rose =
    Znacznik zagrożenia idzie dalej: { $rate } { $rate ->
        [one] karta
        [few] karty
       *[many] kart
    } cienia na turę

## Cards and tokens

event-card_drawn = { $player } dobiera kartę „{ NAME($card) }”
event-card_revealed = W talii gry widać kartę „{ NAME($card) }”
event-card_taken = { $player } bierze kartę „{ NAME($card) }”
event-card_passed = { $giver } oddaje kartę „{ NAME($card) }”, a bierze ją { $receiver }
event-card_discarded = { $player } odrzuca kartę „{ NAME($card) }”
event-card_discarded-toll = { $player } opłaca szlak kartą „{ NAME($card) }”
event-card_discarded-sneak = { $player } odrzuca kartę „{ NAME($card) }”, by Frodo przemknął niepostrzeżenie
event-card_discarded-hand_limit = { $player } ma za dużo kart i odrzuca kartę „{ NAME($card) }”
event-event_played = { $player } zagrywa zdarzenie „{ NAME($card) }”
event-tokens_gained =
    { $player } bierze { $count ->
        [one] żeton
        [few] { $count } żetony
       *[many] { $count } żetonów
    } { GEN($symbol) }
event-token_spent = { $player } wydaje żeton { GEN($symbol) }
event-token_spent-toll = { $player } opłaca szlak żetonem { GEN($symbol) }
event-token_spent-sneak = { $player } wydaje żeton { GEN($symbol) }, by Frodo przemknął niepostrzeżenie
event-token_passed = { $giver } oddaje żeton { GEN($symbol) }, a bierze go { $receiver }

## The shadow's cards

event-skies_darkened = Niebo mrocznieje { AT($location) }
event-shadow_deck_shuffled = Odrzucone karty cienia wracają potasowane do talii
event-shadow_deck_shuffled-empty_shadow_deck = Talia cienia jest pusta, więc powstaje na nowo z potasowanych odrzuconych kart
event-shadow_deck_shuffled-skies_darken =
    Odrzucone karty cienia wracają potasowane na wierzch talii: { $count } { $count ->
        [one] karta
        [few] karty
       *[many] kart
    }
event-shadow_card_flipped = Karta cienia: { NAME($card) }
event-shadow_card_revealed = Odkryto kartę cienia: { NAME($card) }
event-shadow_card_removed = Karta cienia znika z gry: { NAME($card) }
event-line_advanced = Na talii widać czerwoną chorągiew: wróg maszeruje ({ NAME($line) })
event-line_reinforced = Na talii widać czarny sztandar: wróg śle posiłki { TO($location) }

## Dice

event-roll_began =
    Bitwa { AT($location) }, rzut { $dice } { $dice ->
        [one] kością
       *[other] kośćmi
    }
event-roll_began-attack =
    Zaczyna się bitwa { AT($location) }, rzut { $dice } { $dice ->
        [one] kością
       *[other] kośćmi
    }
event-roll_began-search =
    Wróg szuka Froda { AT($location) }, rzut { $dice } { $dice ->
        [one] kością
       *[other] kośćmi
    }
event-roll_began-eye =
    Oko spogląda na Froda i szuka go { AT($location) }, rzut { $dice } { $dice ->
        [one] kością
       *[other] kośćmi
    }
event-roll_began-ordeal = Próba { AT($location) }, rzut { $dice } kośćmi
event-dice_changed = { AGREE($removed, "Anulowany wynik", "Anulowane wyniki") }: { NAME($removed) }
event-dice_changed-rerolled = Przerzut: { NAME($removed) }
event-dice_changed-turned = Zamiast „{ NAME($removed) }” wypada „{ NAME($added) }”
event-roll_ended = Wynik rzutu: { NAME($faces) }
event-roll_ended-empty = Nie została żadna kość

## Objectives and the end

event-objective_advanced = Kolejny oddział cienia trafia na kartę zadania: { NAME($objective) }
event-objective_completed = Zadanie wypełnione: { NAME($objective) }
event-game_ended = Frodo stracił całą nadzieję. To porażka
event-game_ended-won = Pierścień został zniszczony, a Śródziemie jest wolne
