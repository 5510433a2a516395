name-light_to_mirkwood = Przynieście światło do Mrocznej Puszczy
card-light_to_mirkwood =
    .goal = W Mrocznej Puszczy nie ma oddziałów cienia, a na każdym jej polu stoi oddział elfów.
    .reward = Przenieś dowolne oddziały elfów z Mrocznej Puszczy na jedno z jej pól.

prompt-elves_meeting_place = Elfowie z Mrocznej Puszczy mogą się zebrać na jednym z jej pól.
move-elves_meeting_place-pick_location = Zbierz elfów { AT($location) }
move-elves_meeting_place-decline = Zostaw ich na miejscu
