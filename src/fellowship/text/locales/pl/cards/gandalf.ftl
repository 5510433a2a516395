name-gandalf = Gandalf
    .gen = Gandalfa
    .acc = Gandalfa
    .dat = Gandalfowi
    .ins = Gandalfem
name-mithrandir = Mithrandir
name-shadowfax = Gryf
name-light_and_flame = Światło i płomień
card-gandalf =
    .mithrandir = Jednym wezwaniem sojuszników umieszcza do { $musters_up_to } oddziałów.
    .shadowfax = Podróżując samotnie, może jedną akcją przebyć dwa pola, omijając szlaki z kosztem.
    .light_and_flame = W bitwie na jego polu wydaj { COUNT($cost) }, by ustawić kość na dowolnej ściance. Możesz to powtarzać.

move-shadowfax = Pędź na Gryfie { TO($location) }
move-light_and_flame = Wydaj Waleczność i ustaw kości: { NAME($faces) }
obstacle-no_options-shadowfax = Żadne pole nie leży o dwa bezpłatne kroki stąd.
event-travelled-shadowfax = Gandalf pędzi na Gryfie { FROM($origin) } { TO($destination) }

rule-asked-gandalf = czarodziej, magia, koń Gandalfa, Cienistogrzywy
