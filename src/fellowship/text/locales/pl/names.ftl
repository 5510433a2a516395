## The forms of a name that has no attribute for them. In every message, "z" and "w" before a
## placeable become "ze" and "we" by themselves: see text/prepositions.py

form-gen = { NAME($id) }
form-dat = { NAME($id) }
form-acc = { NAME($id) }
form-ins = { NAME($id) }
form-loc = { NAME($id) }
form-at = w { LOC($id) }
form-to = do { GEN($id) }
form-from = z { GEN($id) }
form-list = { $first } i { $last }
form-list-with-pairs = { $first } oraz { $last }
form-player = Gracz { $number }

## Names that are made of others

title-region-card = { NAME($region) } ({ NAME($symbol) })
title-darkening = Mroczne niebo: { NAME($location) }
title-line = { NAME($colour) } szlak { FROM($start) } { TO($end) }
title-shadow-card = { NAME($start) }, { NAME($colour) } szlak ({ NAME($order) })

## So many of a thing. Polish has the nominative, which for all of these is the accusative too

count-dwarven =
    { $count } { $count ->
        [one] oddział
        [few] oddziały
       *[many] oddziałów
    } krasnoludów
count-elven =
    { $count } { $count ->
        [one] oddział
        [few] oddziały
       *[many] oddziałów
    } elfów
count-gondor =
    { $count } { $count ->
        [one] oddział
        [few] oddziały
       *[many] oddziałów
    } Gondorczyków
count-rohirrim =
    { $count } { $count ->
        [one] oddział
        [few] oddziały
       *[many] oddziałów
    } Rohirrimów
count-shadow =
    { $count } { $count ->
        [one] oddział
        [few] oddziały
       *[many] oddziałów
    } cienia
count-hope =
    { $count } { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    } nadziei
count-token =
    { $count } { $count ->
        [one] żeton
        [few] żetony
       *[many] żetonów
    }
count-friendship =
    { $count } { $count ->
        [one] symbol
        [few] symbole
       *[many] symboli
    } Przyjaźni
count-valor =
    { $count } { $count ->
        [one] symbol
        [few] symbole
       *[many] symboli
    } Waleczności
count-stealth =
    { $count } { $count ->
        [one] symbol
        [few] symbole
       *[many] symboli
    } Ostrożności
count-resistance =
    { $count } { $count ->
        [one] symbol
        [few] symbole
       *[many] symboli
    } Odporności

## Regions

name-eriador = Eriador
    .gen = Eriadoru
    .loc = Eriadorze
name-rhudaur = Rhudaur
    .gen = Rhudauru
    .loc = Rhudaurze
name-enedwaith = Enedwaith
name-misty_mountains = Góry Mgliste
    .gen = Gór Mglistych
    .loc = Górach Mglistych
    .to = w Góry Mgliste
name-mirkwood = Mroczna Puszcza
    .gen = Mrocznej Puszczy
    .loc = Mrocznej Puszczy
    .acc = Mroczną Puszczę
name-dale = Dale
name-rhovanion = Rhovanion
    .gen = Rhovanionu
    .loc = Rhovanionie
name-rohan = Rohan
    .gen = Rohanu
    .loc = Rohanie
name-gondor = Gondor
    .gen = Gondoru
    .loc = Gondorze
name-ithilien = Ithilien
name-mordor = Mordor
    .gen = Mordoru
    .loc = Mordorze
name-haradwaith = Harad
    .gen = Haradu
    .loc = Haradzie

## Locations

name-ered_luin = Góry Błękitne
    .gen = Gór Błękitnych
    .loc = Górach Błękitnych
    .to = w Góry Błękitne
name-grey_havens = Szara Przystań
    .gen = Szarej Przystani
    .loc = Szarej Przystani
    .acc = Szarą Przystań
name-the_shire = Shire
name-bree = Bree
name-sarn_ford = Bród Sarn
    .gen = Brodu Sarn
    .at = przy Brodzie Sarn
name-weather_hills = Wichrowe Wzgórza
    .gen = Wichrowych Wzgórz
    .at = na Wichrowych Wzgórzach
    .to = na Wichrowe Wzgórza
name-tharbad = Tharbad
    .gen = Tharbadu
    .loc = Tharbadzie
name-rivendell = Rivendell
name-hollin = Hollin
    .gen = Hollinu
    .loc = Hollinie
name-dunland = Dunland
    .gen = Dunlandu
    .loc = Dunlandzie
name-druwaith_iaur = Drúwaith Iaur
name-carrock = Samotna Skała
    .gen = Samotnej Skały
    .acc = Samotną Skałę
    .at = przy Samotnej Skale
name-gladden_fields = Pola Gladden
    .gen = Pól Gladden
    .at = na Polach Gladden
    .to = na Pola Gladden
name-moria = Moria
    .gen = Morii
    .loc = Morii
    .acc = Morię
name-lorien = Lórien
name-fangorn_forest = Las Fangorn
    .gen = Lasu Fangorn
    .loc = Lesie Fangorn
name-isengard = Isengard
    .gen = Isengardu
    .loc = Isengardzie
name-woodland_realm = Leśne Królestwo
    .gen = Leśnego Królestwa
    .loc = Leśnym Królestwie
name-old_forest_road = Stara Droga Leśna
    .gen = Starej Drogi Leśnej
    .acc = Starą Drogę Leśną
    .at = na Starej Drodze Leśnej
    .to = na Starą Drogę Leśną
name-southern_mirkwood = Południe Puszczy
    .gen = Południa Puszczy
    .at = na Południu Puszczy
    .to = na Południe Puszczy
name-dol_guldur = Dol Guldur
name-erebor = Erebor
    .gen = Ereboru
    .loc = Ereborze
name-lake_town = Miasto na Jeziorze
    .gen = Miasta na Jeziorze
    .loc = Mieście na Jeziorze
name-iron_hills = Żelazne Wzgórza
    .gen = Żelaznych Wzgórz
    .loc = Żelaznych Wzgórzach
name-dorwinion = Dorwinion
    .gen = Dorwinionu
    .loc = Dorwinionie
name-rhun = Rhûn
name-brown_lands = Brunatne Pola
    .gen = Brunatnych Pól
    .at = na Brunatnych Polach
    .to = na Brunatne Pola
name-dagorlad = Dagorlad
    .gen = Dagorladu
    .at = na Dagorladzie
    .to = na Dagorlad
name-emyn_muil = Emyn Muil
name-fords_of_isen = Brody na Isenie
    .gen = Brodów na Isenie
    .at = u Brodów na Isenie
name-helms_deep = Helmowy Jar
    .gen = Helmowego Jaru
    .loc = Helmowym Jarze
name-edoras = Edoras
name-eastemnet = Wschodni Emnet
    .gen = Wschodniego Emnetu
    .loc = Wschodnim Emnecie
name-pinnath_gelin = Pinnath Gelin
name-erech = Erech
name-lamedon = Lamedon
    .gen = Lamedonu
    .loc = Lamedonie
name-dol_amroth = Dol Amroth
name-druadan_forest = Las Drúadan
    .gen = Lasu Drúadan
    .loc = Lesie Drúadan
name-minas_tirith = Minas Tirith
name-pelargir = Pelargir
    .gen = Pelargiru
    .loc = Pelargirze
name-north_ithilien = Północne Ithilien
    .gen = Północnego Ithilien
    .loc = Północnym Ithilien
name-osgiliath = Osgiliath
name-south_ithilien = Południowe Ithilien
    .gen = Południowego Ithilien
    .loc = Południowym Ithilien
name-udun = Udûn
name-barad_dur = Barad-dûr
name-mount_doom = Góra Przeznaczenia
    .gen = Góry Przeznaczenia
    .acc = Górę Przeznaczenia
    .at = na Górze Przeznaczenia
    .to = na Górę Przeznaczenia
name-minas_morgul = Minas Morgul
name-plateau_of_gorgoroth = Płaskowyż Gorgoroth
    .gen = Płaskowyżu Gorgoroth
    .at = na Płaskowyżu Gorgoroth
    .to = na Płaskowyż Gorgoroth
name-nurn = Nurn
name-harondor = Harondor
    .gen = Harondoru
    .loc = Harondorze
name-umbar = Umbar
    .gen = Umbaru
    .loc = Umbarze
name-near_harad = Bliski Harad
    .gen = Bliskiego Haradu
    .loc = Bliskim Haradzie

## Pieces, symbols and terms. Gondor's army goes by the region's name

name-dwarven = Krasnoludowie
    .gen = krasnoludów
name-elven = Elfowie
    .gen = elfów
name-rohirrim = Rohirrimowie
    .gen = Rohirrimów
name-shadow = Oddziały cienia
name-nazgul = Nazgûl
name-eye = Oko Saurona
name-haven = Bezpieczna przystań
name-stronghold = Twierdza cienia
name-hope = Nadzieja
name-threat = Zagrożenie
name-friendship = Przyjaźń
    .gen = Przyjaźni
name-valor = Waleczność
    .gen = Waleczności
name-stealth = Ostrożność
    .gen = Ostrożności
name-resistance = Odporność
    .gen = Odporności
name-search = Poszukiwanie
name-battle = Bitwa
name-ordeal = Próba
name-slip = Umknięcie
name-weary = Zmęczenie
name-exposed = Ujawnienie
name-recall = Przywołanie
name-rout = Triumf
name-exchange = Cios za cios
name-overrun = Osłabienie
name-flag = Czerwona chorągiew
name-banner = Czarny sztandar
name-advance = Marsz
name-reinforce = Posiłki
name-hunt = Pościg
name-deploy = Wystawienie
name-skies_darken = Mroczne niebo
name-won = Zwycięstwo
name-lost = Porażka

## Line colours

name-lime = jasnozielony
name-green = zielony
name-purple = fioletowy
name-orange = pomarańczowy
name-pink = różowy
name-teal = turkusowy
name-yellow = żółty

## Causes that are no card or ability

name-setup = Przygotowanie gry
name-toll = Koszt szlaku
name-sneak = Ukrycie Froda
name-hand_limit = Limit kart na ręce
name-haven_fell = Utrata bezpiecznej przystani
name-empty_deck = Pusta talia gry
name-empty_supply = Brak oddziałów cienia w zasobach
name-empty_shadow_deck = Pusta talia cienia

## What every character can do

name-travel = Podróż
name-fellowship = Więź drużyny
name-prepare = Przygotowania
name-muster = Wezwanie sojuszników
name-attack = Atak
name-capture = Zdobycie twierdzy
name-reroll = Przerzut
name-show_valor = Akt waleczności

## Difficulties and scenarios

name-introductory = Początkujący
name-standard = Standardowy
name-heroic = Heroiczny
name-epic = Epicki
name-legendary = Legendarny
name-first_game = Pierwsza rozgrywka
name-darkness_at_bay = Nie dopuśćcie złego
name-riders_of_rohan = Jeźdźcy Rohanu
name-fate_of_the_elves = Los elfów
name-sons_of_the_steward = Synowie namiestnika
name-no_hero_too_small = Mali wielcy bohaterowie
