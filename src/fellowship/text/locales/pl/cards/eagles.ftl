name-eagles = Orły
card-eagles = Przenieś jednego bohatera na dowolne pole. Jeśli to Frodo, do jego nowej krainy trafia Oko i { $pursuers } najbliższych Nazgûli, a potem następuje poszukiwanie.

prompt-pursuit = Najbliższe Nazgûle ścigają orły { TO($destination) }. Który leci teraz?
prompt-eagles_rider = Kogo poniosą orły?
prompt-eagles_flight = Dokąd orły poniosą { ACC($character) }?
move-eagles_rider-pick_character = Niech orły poniosą { ACC($character) }
move-eagles_flight-pick_location = Leć { TO($location) }
event-travelled-eagles = Orły niosą { ACC($characters) } { FROM($origin) } { TO($destination) }

rule-eagles =
    .ruling = Chodzi o { $pursuers } najbliższych Nazgûli spoza nowej krainy Froda.
rule-asked-eagles = latać, polecieć Frodem do Mordoru, lot na Górę Przeznaczenia, teleport
