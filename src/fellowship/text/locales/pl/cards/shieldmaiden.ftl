name-shieldmaiden = „Już nie tarczowniczka”
name-face_the_nazgul = Wyzwanie dla Nazgûla
card-shieldmaiden =
    .goal = Éowina usunęła z gry { $count } Nazgûle, a w Rohanie nie ma oddziałów ani twierdz cienia.
    .rule = W bitwie na jej polu jej gracz może wydać { COUNT($face_the_nazgul) }, by zmienić wynik kości na Nazgûla.

move-face_the_nazgul = Wydaj { COUNT($face_the_nazgul) } i zmień wynik „{ NAME($face) }” na Nazgûla
part-nazgul_slain = Nazgûle zabite przez Éowinę: { $have } z { $need }
