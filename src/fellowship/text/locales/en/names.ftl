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

## Characters. A pair has the attribute "plural", which AGREE looks for

name-frodo_sam = Frodo & Sam
    .plural = yes
name-merry_pippin = Merry & Pippin
    .plural = yes
name-aragorn = Aragorn
name-arwen = Arwen
name-boromir = Boromir
name-eomer = Éomer
name-eowyn = Éowyn
name-faramir = Faramir
name-galadriel = Galadriel
name-gandalf = Gandalf
name-gimli = Gimli
name-gollum = Gollum
name-legolas = Legolas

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

## Actions and abilities

name-travel = Travel
name-fellowship = Fellowship
name-prepare = Prepare
name-muster = Muster
name-attack = Attack
name-capture = Capture
name-reroll = Reroll
name-show_valor = Show Valor
name-elronds_support = Elrond's Support
name-sams_aid = Sam's Aid
name-put_on_the_ring = Put on the Ring
name-loyal_friend = Loyal Friend
name-distract = Distract
name-give_us_a_song = Give Us a Song!
name-ranger_of_the_north = Ranger of the North
name-captain_of_the_west = Captain of the West
name-anduril = Andúril
name-evenstar = Evenstar
name-send_aid = Send Aid
name-give_counsel = Give Counsel
name-heir_to_the_steward = Heir to the Steward
name-hero_of_gondor = Hero of Gondor
name-tempted_by_power = Tempted by Power
name-rider_of_rohan = Rider of Rohan
name-marshal_of_the_mark = Marshal of the Mark
name-shield_maiden_of_rohan = Shield Maiden of Rohan
name-no_living_man_am_i = No Living Man Am I
name-ambush = Ambush
name-stealthy = Stealthy
name-wisdom_of_the_eldar = Wisdom of the Eldar
name-lady_of_light = Lady of Light
name-mirror_of_galadriel = Mirror of Galadriel
name-nenya = Nenya
name-mithrandir = Mithrandir
name-shadowfax = Shadowfax
name-light_and_flame = Light and Flame
name-son_of_gloin = Son of Glóin
name-dwarven_craft = Dwarven Craft
name-outcast = Outcast
name-they_tricks_us = They Tricks Us!
name-guide = Guide
name-slinker = Slinker
name-cunning = Cunning
name-walk_silently = Walk Silently
name-sure_shot = Sure Shot
name-sure_shot_at_nazgul = Sure Shot at a Nazgûl
name-keen_sight = Keen Sight
name-ride_to_erech = Ride to Erech
name-pledge = Pledge
name-face_the_nazgul = Face the Nazgûl
name-resist_the_balrog = Resist the Balrog
name-defy_the_balrog = Defy the Balrog
name-strike_shelob = Strike Shelob
name-endure_shelob = Endure Shelob

## Events and special shadow cards

name-conflicting_orders = Conflicting Orders
name-council_of_elrond = The Council of Elrond
name-eagles = Eagles
name-elronds_foresight = Elrond's Foresight
name-elven_cloaks = Elven Cloaks and Rope
name-entmoot = Entmoot
name-gifts_from_the_elves = Gifts from the Elves
name-gwaihir = Gwaihir Brings News
name-lembas = Lembas
name-orc_infighting = Orc Infighting
name-palantir = Gaze into a Palantír
name-red_arrow = The Red Arrow
name-rohan_lends_horses = Rohan Lends Horses
name-tom_bombadil = Tom Bombadil
name-drums_of_war = The Drums of War
name-wheels_of_saruman = The Wheels of Saruman

## Objectives

name-destroy_the_ring = Destroy the One Ring
name-blessing_of_the_elves = Attain the Blessing of the Elves
name-staff_is_broken = “Saruman, Your Staff Is Broken”
name-challenge_sauron = Challenge Sauron
name-confront_the_balrog = Confront the Balrog
name-oathbreakers = Oathbreakers Fulfill Their Duty
name-subdue_umbar = Subdue Umbar
name-ride_with_the_eored = Ride with the Éored
name-free_theoden = Free Théoden's Mind
name-frecas_heirs = Deal with Freca's Heirs
name-shieldmaiden = “Shieldmaiden No Longer”
name-that_makes_six = “That Makes Six!”
name-arwens_banner = Arwen Unfurls the Banner
name-lay_bare_the_pits = Lay Bare the Pits
name-light_to_mirkwood = Bring Light to Mirkwood
name-boromirs_honor = Boromir Reclaims His Honor
name-secure_the_anduin = Secure the Crossing of the Anduin
name-unseat_denethor = Unseat Denethor
name-infiltrate_morgul = Infiltrate Minas Morgul
name-avenge_balin = Avenge Balin!
name-dwarven_lands = Lift Shadow from Dwarven Lands
name-rangers_secure_eriador = Rangers Secure Eriador
name-hobbits_pledge = Hobbits Pledge Their Loyalty
name-shelobs_lair = Shelob's Lair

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
