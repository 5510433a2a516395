## The forms of a name that has no attribute for them

form-gen = { NAME($id) }
form-dat = { NAME($id) }
form-acc = { NAME($id) }
form-ins = { NAME($id) }
form-loc = { NAME($id) }
form-at = in { ACC($id) }
form-to = to { ACC($id) }
form-from = from { ACC($id) }
form-list = { $first } and { $last }
form-list-with-pairs = { $first } and { $last }
form-player = Player { $number }

## Names that are made of others

title-region-card = { NAME($region) } ({ NAME($symbol) })
title-darkening = Skies Darken: { NAME($location) }
title-line = { NAME($colour) } line { FROM($start) } { TO($end) }
title-shadow-card = { NAME($start) }, { NAME($colour) } line ({ NAME($order) })

## So many of a thing. Polish has the nominative, which for all of these is the accusative too

count-dwarven =
    { $count } Dwarven { $count ->
        [one] troop
       *[other] troops
    }
count-elven =
    { $count } Elven { $count ->
        [one] troop
       *[other] troops
    }
count-gondor =
    { $count } Gondor { $count ->
        [one] troop
       *[other] troops
    }
count-rohirrim =
    { $count } Rohirrim { $count ->
        [one] troop
       *[other] troops
    }
count-shadow =
    { $count } shadow { $count ->
        [one] troop
       *[other] troops
    }
count-hope = { $count } hope
count-token =
    { $count } { $count ->
        [one] token
       *[other] tokens
    }
count-friendship = { $count } Friendship
count-valor = { $count } Valor
count-stealth = { $count } Stealth
count-resistance = { $count } Resistance

## Regions

name-eriador = Eriador
name-rhudaur = Rhudaur
name-enedwaith = Enedwaith
name-misty_mountains = Misty Mountains
    .acc = the Misty Mountains
name-mirkwood = Mirkwood
name-dale = Dale
name-rhovanion = Rhovanion
name-rohan = Rohan
name-gondor = Gondor
name-ithilien = Ithilien
name-mordor = Mordor
name-haradwaith = Haradwaith

## Locations

name-ered_luin = Ered Luin
name-grey_havens = Grey Havens
    .acc = the Grey Havens
name-the_shire = The Shire
    .acc = the Shire
name-bree = Bree
name-sarn_ford = Sarn Ford
    .at = at Sarn Ford
name-weather_hills = Weather Hills
    .acc = the Weather Hills
name-tharbad = Tharbad
name-rivendell = Rivendell
name-hollin = Hollin
name-dunland = Dunland
name-druwaith_iaur = Drúwaith Iaur
name-carrock = Carrock
    .acc = the Carrock
    .at = at the Carrock
name-gladden_fields = Gladden Fields
    .acc = the Gladden Fields
name-moria = Moria
name-lorien = Lórien
name-fangorn_forest = Fangorn Forest
name-isengard = Isengard
name-woodland_realm = Woodland Realm
    .acc = the Woodland Realm
name-old_forest_road = Old Forest Road
    .acc = the Old Forest Road
    .at = on the Old Forest Road
name-southern_mirkwood = Southern Mirkwood
name-dol_guldur = Dol Guldur
name-erebor = Erebor
name-lake_town = Lake-town
name-iron_hills = Iron Hills
    .acc = the Iron Hills
name-dorwinion = Dorwinion
name-rhun = Rhûn
name-brown_lands = Brown Lands
    .acc = the Brown Lands
name-dagorlad = Dagorlad
name-emyn_muil = Emyn Muil
name-fords_of_isen = Fords of Isen
    .acc = the Fords of Isen
    .at = at the Fords of Isen
name-helms_deep = Helm's Deep
name-edoras = Edoras
name-eastemnet = Eastemnet
name-pinnath_gelin = Pinnath Gelin
name-erech = Erech
name-lamedon = Lamedon
name-dol_amroth = Dol Amroth
name-druadan_forest = Drúadan Forest
name-minas_tirith = Minas Tirith
name-pelargir = Pelargir
name-north_ithilien = North Ithilien
name-osgiliath = Osgiliath
name-south_ithilien = South Ithilien
name-udun = Udûn
name-barad_dur = Barad-dûr
name-mount_doom = Mount Doom
    .at = at Mount Doom
name-minas_morgul = Minas Morgul
name-plateau_of_gorgoroth = Plateau of Gorgoroth
    .acc = the Plateau of Gorgoroth
    .at = on the Plateau of Gorgoroth
name-nurn = Nurn
name-harondor = Harondor
name-umbar = Umbar
name-near_harad = Near Harad

## Pieces, symbols and terms. Gondor's army goes by the region's name

name-dwarven = Dwarves
name-elven = Elves
name-rohirrim = Rohirrim
name-shadow = Shadow troops
name-nazgul = Nazgûl
name-eye = The Eye
name-haven = Haven
name-stronghold = Stronghold
name-hope = Hope
name-threat = Threat
name-friendship = Friendship
name-valor = Valor
name-stealth = Stealth
name-resistance = Resistance
name-search = Search
name-battle = Battle
name-ordeal = Ordeal
name-slip = Slip By
name-weary = Weary
name-exposed = Exposed
name-recall = Recall
name-rout = Rout
name-exchange = Exchange
name-overrun = Overrun
name-flag = Red flag
name-banner = Black banner
name-advance = Advance
name-reinforce = Reinforce
name-hunt = Hunt
name-deploy = Deploy
name-skies_darken = Skies Darken
name-won = Victory
name-lost = Defeat

## Line colours

name-lime = lime
name-green = green
name-purple = purple
name-orange = orange
name-pink = pink
name-teal = teal
name-yellow = yellow

## Causes that are no card or ability

name-setup = Set-up
name-toll = Toll
name-sneak = Hiding Frodo
name-hand_limit = Hand limit
name-haven_fell = A haven fell
name-empty_deck = No player cards left
name-empty_supply = No shadow troops left in the supply
name-empty_shadow_deck = No shadow cards left

## What every character can do

name-travel = Travel
name-fellowship = Fellowship
name-prepare = Prepare
name-muster = Muster
name-attack = Attack
name-capture = Capture
name-reroll = Reroll
name-show_valor = Show Valor

## Difficulties and scenarios

name-introductory = Introductory
name-standard = Standard
name-heroic = Heroic
name-epic = Epic
name-legendary = Legendary
name-first_game = Your First Game
name-darkness_at_bay = Keep the Darkness at Bay
name-riders_of_rohan = Riders of Rohan
name-fate_of_the_elves = Fate of the Elves
name-sons_of_the_steward = Sons of the Steward
name-no_hero_too_small = No Hero Too Small
