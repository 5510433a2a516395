name-rangers_secure_eriador = Strażnicy strzegą Eriadoru
card-rangers_secure_eriador =
    .goal = W Eriadorze nie ma oddziałów ani twierdz cienia, a na każdym jego polu stoi oddział sojuszniczy.
    .reward = Przenieś dowolne oddziały sojusznicze z Eriadoru na Wichrowe Wzgórza lub do Tharbadu, dzieląc je dowolnie.
