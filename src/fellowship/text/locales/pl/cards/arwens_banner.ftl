name-arwens_banner = Sztandar utkany przez Arwenę
card-arwens_banner =
    .goal = Akcja Arweny { AT($location) }, gdy jest to przystań z oddziałem każdej z czterech armii: wydaj { COUNT($cost) }.

move-arwens_banner = Rozwiń sztandar
event-ability_used-arwens_banner = Arwena rozwija sztandar
