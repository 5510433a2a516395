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

## What several cards share

move-put_next = Połóż jako następną kartę „{ NAME($card) }”
move-take_token = { $player } bierze żeton { GEN($symbol) }
move-put_on_card = Połóż oddział na karcie
move-take_trophy-decline = Zostaw go w zasobach
