-- An online game in the middle of a roll, as version 2 of the schema stores it. Never edit.
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE chat (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (game, number)
    );
INSERT INTO "chat" VALUES('f04d2af6be334c5a',1,'{"id":1,"member":1,"name":"Guest","text":"one moment","at":1798214046.0048676}');
CREATE TABLE entries (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        version INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (game, number)
    );
INSERT INTO "entries" VALUES('f04d2af6be334c5a',0,1,'{"text":"attack legolas 1","seat":0,"verb":"attack","fields":{"character":"legolas","dice":1},"events":[{"kind":"ability_used","character":"legolas","ability":"attack"},{"kind":"eye_moved","origin":"mordor","destination":"misty_mountains","cause":"attack"},{"kind":"roll_began","roll":"battle","location":"moria","dice":1,"cause":"attack"},{"kind":"die_rolled","face":"rout"}],"reveals":true,"opens":true,"before":{"eye":"mordor","turn":{"player":0,"phase":"actions","actions":{}},"roll":null,"pending":null}}');
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        created REAL NOT NULL,
        updated REAL NOT NULL,
        version INTEGER NOT NULL,
        writes INTEGER NOT NULL,
        summary TEXT NOT NULL,
        company TEXT NOT NULL,
        setup TEXT NOT NULL,
        luck TEXT NOT NULL,
        position TEXT NOT NULL
    );
INSERT INTO "games" VALUES('f04d2af6be334c5a',1.79821404597574520107e+09,1.79821404599109482772e+09,1,3,'{"id":"f04d2af6be334c5a","title":"","created":1798214045.9757452,"updated":1798214045.9910948,"players":2,"names":["Host","Guest"],"difficulty":"introductory","scenario":null,"characters":[["frodo_sam","legolas"],["merry_pippin","eowyn"]],"objectives":{"destroy_the_ring":"open"},"outcome":null,"turn":1,"hope":6,"online":true,"manual_chance":false,"seed":1}','{"online":true,"started":true,"seats":[{"member":0,"computer":null},{"member":1,"computer":null}],"members":[{"id":0,"name":"Host","stop":"danger","agrees":false,"tokens":{"d85e62ac5701269a7edaa331c652ea0f41023252ebf28b80f7b6254a174776e4":"4eed3388d2c826fbb08bec504cd60d8e3d9e5ce6eec6d2bb1ce55a0f3541b426"},"handover":null},{"id":1,"name":"Guest","stop":"danger","agrees":false,"tokens":{"4a0defb2b8d700ffd5b9a66578bfbd3f99c8ce1db9cfb52742916f5c9d904490":null},"handover":null}],"members_ever":2,"invitations_renewed":0,"request":{"id":1,"kind":"wait","by":0,"seat":0,"moves":["accept_roll"],"steps":0,"seats":[0,1],"agreed":[],"asked":1798214045.9979422},"requests_ever":1,"passed":[],"passed_at":null}','{"players":2,"difficulty":"introductory","scenario":null,"seed":1,"objectives":null,"characters":null,"manual_chance":false,"secret_seed":false,"from_position":true}','[5384006558580446004,10523196478351195239,9952458834329108818,9225495631197495267]','{"hope":6,"threat":0,"difficulty":"introductory","eye":"misty_mountains","nazgul":{},"shadow":{"moria":2},"troops":{"moria":{"elven":2}},"sites":{},"characters":{"frodo_sam":"the_shire","legolas":"moria","merry_pippin":"the_shire","eowyn":"moria"},"away":[],"objectives":{"destroy_the_ring":"open"},"player_discard":[],"shadow_discard":[],"player_deck":[{"cards":14,"skies_darken":true},{"cards":14,"skies_darken":true},{"cards":14,"skies_darken":true},{"cards":14,"skies_darken":true}],"players":[{"characters":["frodo_sam","legolas"],"hand":["eriador_valor"],"tokens":{}},{"characters":["merry_pippin","eowyn"],"hand":["elven_cloaks"],"tokens":{"resistance":1}}],"turn":{"player":0,"phase":"actions","actions":{"legolas":1},"acting":"legolas"},"events_in_deck":5,"roll":{"kind":"battle","location":"moria","cause":"attack","faces":["rout"],"leader":"legolas","troops":["elven","elven"],"used":[],"slain":0,"spared":0},"pending":[{"step":"alter_roll"},{"step":"apply_battle"},{"step":"aftermath"}]}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE INDEX games_by_date ON games (
        CASE WHEN json_valid(summary) THEN json_extract(summary, '$.lesson') END IS NULL, updated
    );
COMMIT;
