name-galadriel = Galadriela
    .gen = Galadrieli
    .acc = Galadrielę
    .dat = Galadrieli
    .ins = Galadrielą
name-lady_of_light = Pani Światła
name-mirror_of_galadriel = Zwierciadło Galadrieli
name-nenya = Nenya
card-galadriel =
    .lady_of_light = W dowolnej chwili, w przystani: wydaj { COUNT($cost) }, by dobrać losowe zdarzenie spośród niewłączonych do gry.
    .mirror_of_galadriel = Akcja: odkryj { $mirrored } wierzchnie karty gry i odłóż je w dowolnej kolejności.
    .nenya = W bitwie na jej polu z udziałem elfów możesz za darmo przerzucić jedną kość.

prompt-draw_boxed_event = Które zdarzenie spoza gry dobiera { $seat }?
move-lady_of_light = Dobierz zdarzenie spoza gry
move-mirror_of_galadriel = Spójrz w Zwierciadło
move-nenya = Przerzuć mocą Nenyi wynik „{ NAME($face) }”
obstacle-no_options-mirror_of_galadriel = Talia gry jest pusta.
obstacle-no_friendly_troops-nenya = Nie ma tu oddziału elfów.

rule-asked-galadriel = więcej zdarzeń, lustro
