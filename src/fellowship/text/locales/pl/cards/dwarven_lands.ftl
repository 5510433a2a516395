name-dwarven_lands = Niech cień zniknie z ziem krasnoludów
card-dwarven_lands =
    .goal = W Górach Błękitnych stoją co najmniej { COUNT($troops) } i nie ma oddziałów cienia, a w Dale nie ma oddziałów ani twierdz cienia.
