# The game with no server.

pocket-connecting = Pobieranie gry…
pocket-downloading = Pobieranie: { $done } z { $all } MB
pocket-starting = Uruchamianie: krok { $step } z 2
pocket-failed = Gra nie uruchomiła się lub przestała działać. Zapisane gry są nienaruszone. Pierwsza wizyta wymaga połączenia z siecią i aktualnej przeglądarki. ({ $cause })
pocket-not-kept = Nie udało się zachować gry na tym urządzeniu, więc za każdym razem będzie potrzebna sieć. Przeglądarce może brakować miejsca, może działać w trybie prywatnym albo adres nie używa https.
pocket-may-be-cleared = Ta przeglądarka nie gwarantuje, że zachowa twoje gry: może je usunąć, gdy zabraknie miejsca lub po długiej przerwie. Co jakiś czas użyj „Eksportuj wszystkie” w „Zapisanych grach”. Gry uruchamiane z ekranu głównego są bezpieczniejsze.
pocket-reload = Odśwież
pocket-understood = Rozumiem
pocket-needs-server = Gra przez sieć wymaga serwera
    .why = Tutaj gra działa wyłącznie w twojej przeglądarce, więc inne urządzenia nie mogą do niej dołączyć. Nadal możecie podawać sobie to urządzenie albo grać z komputerem.
    .how = Aby mieć serwer, jedna osoba pobiera Fellowship na komputer z Pythonem i uruchamia „make play” w jego folderze. Pozostałym wystarczy link. Poradnik to plik docs/hosting.md w tym folderze.
    .move = Aby przenieść grę, wyeksportuj ją w „Zapisanych grach” i zaimportuj na serwerze.

server-needs-server = Gra przez sieć wymaga serwera: uruchom „make play” w folderze Fellowship na komputerze z Pythonem.
server-browser-full = W przeglądarce zabrakło miejsca, więc nic nie zmieniono. Zwolnij miejsce na urządzeniu i spróbuj ponownie. Gry nadal można wyeksportować.
server-browser-refused = Ta przeglądarka nie pozwala grze niczego zapisać, więc nie da się grać. Zezwól tej stronie na pliki cookie i dane witryny albo wyjdź z trybu prywatnego.
server-browser-unreadable = Nie można odczytać gier w tej przeglądarce; pozostały bez zmian. Jeśli zapisała je nowsza wersja, zamknij karty z grą i otwórz ją ponownie. ({ $cause })
