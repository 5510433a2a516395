name-arwen = Arwena
    .gen = Arweny
    .acc = Arwenę
    .dat = Arwenie
    .ins = Arweną
name-evenstar = Gwiazda Wieczorna
name-send_aid = Wysłanie pomocy
name-give_counsel = Dobra rada
card-arwen =
    .evenstar = Wzywa oddziały { GEN($army) } bez wydawania Przyjaźni.
    .send_aid = Gdy czyni przygotowania, możesz przenieść oddział elfów z jej pola do dowolnego bohatera w krainie z odrzuconej karty.
    .give_counsel = Raz na turę, w przystani: jej więź drużyny może objąć kartę dowolnej krainy. W grze jednoosobowej dotyczy to jej przygotowań.
card-solo-arwen =
    .give_counsel = Raz na turę, w przystani: do jej przygotowań może posłużyć karta dowolnej krainy.

prompt-send_aid = Arwena może wysłać oddział elfów do bohatera { AT($region) }.
move-send_aid-decline = Nie wysyłaj pomocy
