name-rohan_lends_horses = Rohan użycza koni
card-rohan_lends_horses = Wszyscy bohaterowie z jednego pola podróżują razem najwyżej { $travels } razy, bez oddziałów i omijając szlaki z kosztem. Z Frodem każdy krok kończy się poszukiwaniem, któremu nie zapobiega Ostrożność.

prompt-first_rider = Skąd rusza jazda? Jadą wszyscy, którzy tam stoją.
prompt-gallop = Dokąd { AGREE($characters, "jedzie", "jadą") } { NAME($characters) }?
move-first_rider-pick_location = Konie dla wszystkich { AT($location) }
move-first_rider-pick_location-riders = Konie dla { GEN($characters) } { AT($location) }
move-gallop-pick_location = Jedź { TO($location) }
move-gallop-done = Zatrzymaj się tutaj
